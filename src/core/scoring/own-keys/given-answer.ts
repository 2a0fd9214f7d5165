import { MARKER, NEW_TURN } from '../cues.ts';
import { dropEcho } from '../echo.ts';
import type { AnswerKey, Reply } from '../score.ts';
import { dropThinking } from '../thinking.ts';
import { plainWithDollars } from './tokens.ts';

/** The part of a reply that is offered as its answer, in plain text. */
export interface GivenAnswer {
  /** Empty if it was cut off, since any word more could have changed it. */
  whole: string;
  /** Its first sentence. Empty if that was cut off, or if the rest may take it back. */
  opening: string;
}

const LONGEST_ANSWER = 5000;
const SENTENCE_END = /[.!](?: |\n|$)|\n|,? (?=because\b)/;
/** What may stand before "Answer:" in its sentence. */
const LEAD_IN = /(?:^|[.!?:] |\n)(?:(?:so|thus|therefore|hence|the|my|final|correct|short|•),? )*$/i;
const DOUBT =
  /\?|\b(?:but|however|although|though|unless|except|if|or|only|plus|another|also|actually|wait|correction|sorry|mistake|instead|rather|maybe|perhaps|possibly|probably|might|guess|assum\w+|unclear|unsure|uncertain|depends?|answer)\b/i;

/** The reply says that it does not know, or that the documents do not. */
export const SILENCE =
  /(?:\bnot|n't|\bcannot|\bunable to|\bnever) (?:be |explicitly |clearly )?(?:say|said|tell|know|sure|determin|find|mention|specif|state|given?|provid|address|enough)|\bno (?:idea|information|mention)|\bunknown\b/i;

export function givenAnswer({ question, answerPrefix }: AnswerKey, reply: Reply): GivenAnswer {
  const lines = plainWithDollars(dropEcho(dropThinking(reply.text), { question, answerPrefix })).split('\n');
  const invented =
    reply.mode === 'direct' ? lines.findIndex((line, at) => at > 0 && NEW_TURN.test(line)) : -1;
  const said = (invented < 0 ? lines : lines.slice(0, invented)).join('\n');
  const text = afterMarker(said, reply).replace(/^[:\s]+/, '');
  if (text.length > LONGEST_ANSWER) return { whole: '', opening: '' };

  const isCutOff = reply.finish === 'length' && invented < 0;
  const end = SENTENCE_END.exec(text)?.index;
  const rest = text.slice(end ?? text.length);
  const stands = !raisesDoubt(rest) && !(isCutOff && rest.length < 2);
  return { whole: isCutOff ? '' : text, opening: stands ? text.slice(0, end) : '' };
}

export function raisesDoubt(text: string): boolean {
  return DOUBT.test(text) || SILENCE.test(text);
}

function afterMarker(said: string, { mode }: Reply): string {
  const marker = [...said.matchAll(MARKER)].at(-1);
  if (!marker) return said;
  const before = said.slice(0, marker.index);
  // It may answer a further question, which the model made up.
  const isOwn = LEAD_IN.test(before.slice(-80)) && (mode === 'reasoning' || !before.includes('?'));
  return isOwn ? said.slice(marker.index + marker[0].length) : said;
}
