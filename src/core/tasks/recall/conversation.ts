import { firstAndOthers, inThisTurn, questionCount, requireQuestions, roomFor } from '../questions.ts';
import type { Random } from '../random.ts';
import type { Diagnosis, Problem, Span, TaskRequest } from '../task.ts';
import { capitalise } from '../text/names.ts';
import { Page } from '../text/page.ts';
import { interleave, weave, type Position } from '../text/weave.ts';
import { list } from '../text/words.ts';
import {
  ERRAND_QUESTIONS,
  ERRAND_REPLIES,
  ERRANDS,
  KINDS,
  OPENERS,
  REACTIONS,
  REQUESTS,
  SPEAKERS,
  SUGGESTIONS,
  type SuggestionKind,
} from './conversation-words.ts';

const ORDINALS = list('first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth');
/** Topics with the asked kind of answer and another purpose. */
const RIVAL_TOPICS = 2;
/** Each asked topic has a kind to itself, and the padding needs some too. */
const MOST_TOPICS = KINDS.length - 2;
/** With fewer tokens left than this, small talk is less likely to overshoot the length. */
const LONG_EXCHANGE = 30;

interface Speakers {
  asker: string;
  adviser: string;
}

interface Exchange {
  noun: string;
  purpose: string;
  value: string;
}

/** No wording says "again" or counts, so an exchange's place in the chat is the only sign of its turn. */
function tell({ noun, purpose, value }: Exchange, { asker, adviser }: Speakers, random: Random): string {
  const { pick, int } = random;
  const opener = int(0, 2) === 0 ? `${pick(OPENERS)}. ` : '';
  const reaction = int(0, 2) === 0 ? `\n${asker}: ${pick(REACTIONS)}` : '';
  return `${asker}: ${opener}${pick(REQUESTS)(noun, purpose)}\n${adviser}: ${pick(SUGGESTIONS)(value)}${reaction}`;
}

function smallTalk({ asker, adviser }: Speakers, { pick, int }: Random): string {
  const [first, second] = int(0, 2) === 0 ? [asker, adviser] : [adviser, asker];
  return `${first}: ${pick(ERRAND_QUESTIONS)} ${pick(ERRANDS)}?\n${second}: ${pick(ERRAND_REPLIES)}`;
}

interface Topic {
  kind: SuggestionKind;
  purpose: string;
  /** Those on the topic and their rivals, in the order of the chat. */
  exchanges: Exchange[];
}

function drawTopic(random: Random, kind: SuggestionKind, repeats: number, version: number): Topic {
  const { noun } = kind;
  const [purpose = '', ...otherPurposes] = random.some(kind.purposes, 1 + RIVAL_TOPICS);
  const values = random.shuffle(kind.values);
  const spare = values.slice(repeats);
  // Rivals outnumber the asked topic, so that counting every suggestion of the kind does not work.
  const rivals = Array.from({ length: repeats + 1 }, (_, i) => ({
    noun,
    // Two rivals with one purpose would leave a lone suggestion as the odd one out.
    purpose: version === 1 ? random.pick(otherPurposes) : (otherPurposes[i % RIVAL_TOPICS] as string),
    value: spare[i % spare.length] as string,
  }));
  const exchanges = random.shuffle([
    ...values.slice(0, repeats).map((value) => ({ noun, purpose, value })),
    ...rivals,
  ]);
  return { kind, purpose, exchanges };
}

export function generateConversation(request: TaskRequest, version: number): Problem {
  const { settings, tokens, random, ownText } = request;
  const { content, wording, padding } = random;
  const repeats = Number(settings.repeats);
  const count = questionCount(request);
  requireQuestions(count, MOST_TOPICS * repeats, 'raise repeats');
  const [asker = '', adviser = ''] = content.some(SPEAKERS, 2);
  const speakers = { asker, adviser };
  const kinds = content.some(KINDS, Math.ceil(count / repeats));
  const topics = kinds.map((kind) => drawTopic(content, kind, repeats, version));
  const askable = topics.flatMap((topic) =>
    ORDINALS.slice(0, repeats).map((ordinal, turn) => {
      const time = `the ${ordinal} time`;
      const when = repeats > 1 ? `${time} that` : 'when';
      const { noun } = topic.kind;
      const question = `Which ${noun} did ${adviser} suggest for ${topic.purpose} ${when} ${asker} asked about it?`;
      return { ...topic, turn, time, when, question, answerForm: `the ${noun}` };
    }),
  );
  const askings = firstAndOthers(request, content.pick(askable), askable);

  const page = new Page({ tokens, ...roomFor(askings) });
  page.add(
    wording.pick([
      `This is a chat between ${asker} and ${adviser}, oldest message first.\n`,
      `Here are the messages of ${asker} and ${adviser}, in the order they were sent.\n`,
    ]),
  );
  const otherKinds = KINDS.filter((other) => !kinds.includes(other));
  function pad(): void {
    const { pick, int } = padding;
    if (int(0, 3) === 0 || page.room < LONG_EXCHANGE) {
      page.add(smallTalk(speakers, padding));
      return;
    }
    const other = pick(otherKinds);
    const exchange = { noun: other.noun, purpose: pick(other.purposes), value: pick(other.values) };
    page.add(tell(exchange, speakers, padding));
  }
  const chat = interleave(
    topics.map(({ exchanges }) => exchanges),
    random.named('mixing'),
  );
  const told = chat.map((exchange) => tell(exchange, speakers, wording));
  const spans = weave(page, told, { pad, ownText, random: padding, position: settings.position as Position });
  const spanOf = (exchange: Exchange): Span => spans[chat.indexOf(exchange)] as Span;

  const { kind, purpose, exchanges, turn, time, when, question, answerForm } = inThisTurn(request, askings);
  const { noun } = kind;
  const onTopic = exchanges.filter((exchange) => exchange.purpose === purpose);
  const target = onTopic[turn]?.value as string;

  function diagnose(answer: string): Diagnosis {
    const exchange = exchanges.find(({ value }) => value === answer);
    if (!exchange) return { kind: 'unexplained', detail: `It matches no ${noun} that ${adviser} suggested.` };
    const span = spanOf(exchange);
    const step = onTopic.indexOf(exchange) + 1;
    const said = `${adviser} suggested ${answer}`;
    return step === 0
      ? { kind: 'not_found', detail: `${said} for ${exchange.purpose}, not for ${purpose}.`, span }
      : { kind: 'lost_state', detail: `${said} the ${ORDINALS[step - 1]} time, not ${time}.`, step, span };
  }

  const context = page.text();
  const answerPrefix = `${capitalise(when)} ${asker} asked about the ${noun} for ${purpose}, ${adviser} suggested`;
  return {
    context,
    question,
    answerForm,
    answerPrefix,
    completion: `${context}\n\nQuestion: ${question}\nAnswer: ${answerPrefix}`,
    kind: 'label',
    target,
    choices: kind.values,
    // Any suggestion on the topic; or, where there is nothing to count, any of its kind.
    chance: 1 / (repeats > 1 ? repeats : exchanges.length),
    // The earlier times are evidence too: they make this one the n-th.
    evidence: onTopic.slice(0, turn + 1).map(spanOf),
    facts: { asked: [repeats > 1 ? time : purpose] },
    diagnose,
  };
}
