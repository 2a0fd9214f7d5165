import { cutOff, reads, reasoning } from '../../../tests/support/read-cases.ts';
import type { AnswerKey } from './score.ts';

const number: AnswerKey = { kind: 'number', target: '4' };
const room: AnswerKey = { kind: 'label', target: 'porch', choices: ['attic', 'porch', 'analysis'] };
const THOUGHT = 'So far the answer is 9. A later line may change it';

/** What comes before the thinking, between it and the answer, and after the answer. */
const FORMATS = [
  ['<think>', '</think>', ''],
  ['<mm:think>', '</mm:think>', ''],
  ['<seed:think>', '<seed:cot_budget_reflect>I used 129 tokens.</seed:cot_budget_reflect></seed:think>', ''],
  ['<think:opensource>', '</think:opensource>', ''],
  ['<ifm|think_fast>', '</ifm|think>', ''],
  ['<thought>\n', '\n</thought>\n', ''],
  ['<think>\n', '\n</think>\n<answer>\n', '\n</answer>'],
  ['<think>', '</think><response>', '</response>'],
  ['<|channel>thought\n', '<channel|>', '<turn|>'],
  ['<|channel|>analysis<|message|>', '<|end|><|start|>assistant<|channel|>final<|message|>', '<|return|>'],
  ['<|channel|> analysis <|message|>', '<|end|> <|start|> assistant <|channel|> final <|message|> ', ''],
  ['analysis', 'assistantfinal', ''],
  ['analysis ', ' assistant final ', ''],
  ['◁think▷', '◁/think▷', ''],
  [
    '<|open|>think<|sep|>',
    '<|close|>think<|sep|><|open|>response<|sep|>',
    '<|close|>response<|sep|><|close|>message<|sep|>',
  ],
  ['<|open|> think <|sep|>', '<|close|> think <|sep|> <|open|> response <|sep|>', ''],
  ['[THINK]', '[/THINK]', ''],
  ['<|START_THINKING|>', '<|END_THINKING|><|START_RESPONSE|>', '<|END_RESPONSE|>'],
  ['<|begin_of_thought|>', '<|end_of_thought|><|begin_of_solution|>', '<|end_of_solution|>'],
  ['<|inner_prefix|>', '<|inner_suffix|>', ''],
  ['<|content_thinking|>', '<|end_message|><|message_model|><|content_text|>', '<|end_message|>'],
  [' to=self<|message|>', '<|eom|><|start|>assistant to=user<|message|>', '<|eot|>'],
  ['<|plamo:begin_think:plamo|>', '<|plamo:end_think:plamo|>', ''],
  ['Here are my reasoning steps:\n', '\n[BEGIN FINAL RESPONSE]\n', '\n[END FINAL RESPONSE]'],
  ['Here is my thought process:\n', '\nHere is my response:\n', ''],
];

for (const mode of [{}, reasoning]) {
  const whole = FORMATS.map(([opener, closer, end]) => `${opener}${THOUGHT}.${closer}4${end}`);
  const empty = FORMATS.map(([opener, closer, end]) => `${opener}${closer}4${end}`);
  const opened = FORMATS.slice(0, -1)
    .filter(([opener]) => opener !== 'analysis ')
    .map(([, closer, end]) => `${THOUGHT}.${closer}4${end}`);
  reads(
    'thinking',
    number,
    whole.map((text) => [text, '4']),
    mode,
  );
  reads(
    'empty thinking',
    number,
    empty.filter((text) => !text.startsWith('analysis ')).map((text) => [text, '4']),
    mode,
  );
  reads(
    'thinking that the template opened',
    number,
    opened.map((text) => [text, '4']),
    mode,
  );
  reads(
    'thinking that is cut off',
    number,
    [
      ...FORMATS.map(([opener]): [string, null] => [opener + THOUGHT, null]),
      [`thought\n${THOUGHT}`, null],
      [`<think>${THOUGHT}</think>${THOUGHT}`, null],
      [`<think>${THOUGHT}</think><think>${THOUGHT}`, null],
    ],
    { ...mode, ...cutOff },
  );
  reads(
    'special tokens that were dropped',
    number,
    [
      ['thought\n4', '4'],
      ['thought\nThe value is 9. A later line changes it.4', '4'],
      ['thought\nThe value is 9.\nThen it is 4.\n4', '4'],
      ['thought\nThe answer is 9. No, it changes.Answer: 4', '4'],
      ['thought\nStart 500. Add 140. So 640.640', '640'],
      ['thought\nHalf of 9 is 4.5', '4.5'],
      ['final4', '4'],
      [`${THOUGHT}.thinkresponse4responsemessage`, '4'],
      [`<think>${THOUGHT}</think>${THOUGHT}</think>4`, '4'],
      ['<think>4</think>4', '4'],
    ],
    mode,
  );
}

reads('words that only look like marks', room, [
  ['analysis', 'analysis'],
  ['analysis: the answer is porch.', 'porch'],
  ['analysis of the text puts it nowhere', 'analysis'],
  ['finally, the porch', 'porch'],
  ['finalporch', 'porch'],
  ['The porch. Here is my response: see above.', 'porch'],
  ['thought\nIt is in the attic. Then it moves.porch', 'porch'],
]);
