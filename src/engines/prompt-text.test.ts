import { expect, test } from 'vitest';
import { promptWriter } from './prompt-text.ts';

const TURN =
  '{{ bos_token }}[{{ messages[0].content }}]{{ eos_token }}{% if add_generation_prompt %}>{% endif %}';

const write = (template: string | null, request = {}) =>
  promptWriter({ template, bosToken: '<s>', eosToken: '</s>' })({
    prompt: 'q',
    think: false,
    maxTokens: 1,
    ...request,
  });

test('renders one user turn, and starts the reply with the prefix', () => {
  expect(write(TURN, { answerPrefix: 'a =' })).toEqual({ text: '<s>[q]</s>>a =', opening: '' });
});

test('a model with no template gets plain text', () => {
  expect(write(null, { answerPrefix: 'a =' }).text).toBe('q\n\na =');
  expect(write(null).text).toBe('q\n\n');
});

test('the prompt is never read as template or replacement syntax', () => {
  const prompt = '{{ 1 + 1 }} {% if %} $& $$ strftime_now("%Y") <think>';
  expect(write(TURN, { prompt })).toEqual({ text: `<s>[${prompt}]</s>>`, opening: '' });
});

test('passes the switch for thinking to the template', () => {
  const template = `${TURN}{% if not enable_thinking %}<think></think>{% endif %}`;
  expect(write(template).text).toBe('<s>[q]</s>><think></think>');
  expect(write(template, { think: true })).toEqual({ text: '<s>[q]</s>>', opening: '' });
});

test('closes thinking that a template always opens, unless it is wanted', () => {
  const template = `${TURN}{{ '<think>\n' }}`;
  expect(write(template, { answerPrefix: 'a =' }).text).toBe('<s>[q]</s>><think>\n\n</think>\n\na =');
  expect(write(template, { think: true })).toEqual({ text: '<s>[q]</s>><think>\n', opening: '<think>' });
});

test.each([
  ['<mm:think>', '\n</mm:think>\n\n'],
  ['<|channel>thought', '<channel|>'],
  ['<|open|>think<|sep|>', '<|close|>think<|sep|><|open|>response<|sep|>'],
  ['[THINK]', '[/THINK]'],
])('does so for %s too', (opener, closer) => {
  expect(write(TURN + opener, { answerPrefix: 'a =' }).text).toBe(`<s>[q]</s>>${opener}${closer}a =`);
  expect(write(TURN + opener, { think: true }).opening).toBe(opener);
});

test("today's date never reaches a prompt", () => {
  const template =
    '{{ messages[0].content }} {% if strftime_now is defined %}{{ strftime_now("%d %b %Y") }}{% endif %}';
  expect(write(template).text).toBe('q 1 January 2025');
});

test.each(['{% if %}', 'chatml', "{{ raise_exception('no') }}"])(
  'blames the model for the template %s',
  (template) => {
    expect(() => write(template)).toThrow(expect.objectContaining({ kind: 'bad_model' }));
  },
);

test('a system prompt goes where the template puts it, and is refused where it has no place', () => {
  const request = { system: 'Be brief.', prompt: 'Why?', think: false, maxTokens: 1 };
  const write = (template) => promptWriter({ template, bosToken: '', eosToken: '' })(request).text;
  expect(write('{% for m in messages %}[{{ m.role }}]{{ m.content }}{% endfor %}')).toBe(
    '[system]Be brief.[user]Why?',
  );
  const refusing =
    "{% if messages[0].role == 'system' %}{{ raise_exception('No') }}{% endif %}{{ messages[0].content }}";
  for (const template of [null, '{{ messages[-1].content }}', refusing]) {
    expect(() => write(template)).toThrow(expect.objectContaining({ kind: 'unsupported' }));
  }
});
