import { EngineError } from '../engine-error.ts';

/** The server's count of the prompt's tokens, with these put before and after all of it. */
export type Count = (opening: string, ending: string) => Promise<number>;
export type CutCheck = (prompt: string, tokens: number, count: Count) => Promise<void>;

/** Tokenizers first split a text into about these pieces, and seldom join two of them. */
const PIECE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{1,2}|[\p{L}\p{M}]{1,12}|\d{1,3}|[^\s\p{L}\d]{1,16}/gu;
const SLICES = 32;
const SLICE_LENGTH = 2048;
/** No window is so small as to cut a prompt of fewer pieces. */
const FEWEST_PIECES = 300;
/** In tokens a piece. */
const USUAL_DENSITY = 0.8;
const DENSITY_MARGIN = 0.9;
const IMPOSSIBLE_DENSITY = 0.25;
/** Far more than a `freshOpening` adds. */
const FILLER_TOKENS = 64;
/** A prompt is checked with this share more, so that one check serves for the others of its length. */
const HEADROOM = 0.05;

interface Size {
  tokens: number;
  pieces: number;
}

/**
 * Throws `too_long` if the server read only part of the prompt. Any server may cut at any count, so each prompt
 * that is larger than those proved whole is checked. The proof of a cut is that a longer prompt counts no more,
 * which no tokenizer and no language can bring about.
 */
export function createCutCheck(): CutCheck {
  let lowestWholeDensity = USUAL_DENSITY;
  /** The server reads prompts up to these sizes whole. */
  const proofs: (Size & { density: number })[] = [];
  const cuts: Size[] = [];

  function prove({ tokens, pieces }: Size, longer: number): void {
    const density = (DENSITY_MARGIN * tokens) / pieces;
    proofs.push({ tokens: longer, pieces: (pieces * longer) / tokens, density });
    lowestWholeDensity = Math.min(lowestWholeDensity, density);
  }

  return async (prompt, tokens, count) => {
    const pieces = piecesIn(prompt);
    if (tokens === 0 || pieces < FEWEST_PIECES) return;
    const cutsHere = cuts.filter((cut) => cut.tokens === tokens);
    if (cutsHere.some((cut) => pieces >= cut.pieces)) throw cutTo(tokens);
    const isProved = proofs.some(
      (proof) => tokens < proof.tokens && pieces < proof.pieces && tokens >= proof.density * pieces,
    );
    if (isProved && cutsHere.length === 0) return;

    // More at the end costs little where the server has cached the prompt. A low count may be that cache's doing.
    if (tokens >= lowestWholeDensity * pieces) {
      const line = freshOpening();
      const ending = `\n${line.repeat(Math.ceil((HEADROOM * pieces) / piecesIn(line)))}`;
      const longer = await count('', ending).catch(roomless(tokens));
      if (longer > tokens) return prove({ tokens, pieces }, longer);
    }

    let shorter = tokens;
    let longer = await count(freshOpening(), '').catch(roomless(tokens));
    // The first count left out what was cached. A new opening defeats the cache.
    if (longer > tokens + FILLER_TOKENS) {
      shorter = longer;
      longer = await count(freshOpening() + freshOpening(), '').catch(roomless(shorter));
    }
    if (longer > shorter && longer >= IMPOSSIBLE_DENSITY * pieces)
      return prove({ tokens: shorter, pieces }, longer);
    cuts.push({ tokens: shorter, pieces });
    throw cutTo(shorter);
  };
}

function cutTo(tokens: number): EngineError {
  return new EngineError(
    'too_long',
    `The server cut the prompt to ${tokens} tokens without saying so. Give it a larger window (for Ollama, OLLAMA_CONTEXT_LENGTH).`,
  );
}

/** A server that refuses the longer prompt is not one that cuts. */
function roomless(tokens: number): (thrown: unknown) => number {
  return (thrown) => {
    if (thrown instanceof EngineError && thrown.kind === 'too_long') return tokens + 1;
    throw thrown;
  };
}

/** A first line that no prefix cache holds. */
export function freshOpening(): string {
  return `${Math.floor(1e5 + 9e5 * Math.random())} is the number of this request.\n`;
}

/** Of a long text, from slices spread over it. */
function piecesIn(text: string): number {
  const stride = Math.max(Math.ceil(text.length / SLICES), SLICE_LENGTH);
  let pieces = 0;
  let read = 0;
  for (let at = 0; at < text.length; at += stride) {
    const slice = text.slice(at, at + SLICE_LENGTH);
    pieces += slice.match(PIECE)?.length ?? 0;
    read += slice.length;
  }
  return read && (pieces * text.length) / read;
}
