import { cutOff, reads, reasoning } from '../../../tests/support/read-cases.ts';
import type { AnswerKey } from './score.ts';

const number: AnswerKey = { kind: 'number', target: '7' };
const variable: AnswerKey = { ...number, asked: ['a'], answerPrefix: 'At the end, a =' };

reads('the opening statement', number, [
  ['Sure! The answer is 7.', '7'],
  ['Sure, I can help with that.\n\n7', '7'],
  ['Okay.\nHere is the result:\n\n**7**', '7'],
  ['One moment. 7', '7'],
  ['What is the value of a after 12 steps? It is 7.', '7'],
  ['Question: What is a after step 3?\nAnswer: 7', '7'],
  ['The value of a is:\n\n```python\na = 7\n```', '7'],
  ['### Answer\n7', '7'],
  ['The code swaps the variables. The value of a is 7.', '7'],
  ['7. Wait, it is 3.', '3'],
  ['3, no wait, 7', '7'],
  ['1. The value was swapped twice.', '1'],
  ['7\n\nExplanation: it starts at 3. The answer is 3.', '3'],
  ['7 is the value of a, and b is 3.', '7'],
  ['It is 7, not 3.', '7'],
  ['It is not 3 but 7.', '7'],
  ["It isn't 3. It's 7.", '7'],
  ['It was 3, but now it is 7.', '7'],
  ['The value changed from 3 to 7.', '7'],
  ['The value is 7 because b was set to 3 on line 4.', '7'],
  ["I'm not sure, but I think it's 7.", '7'],
  ['The value never changes and stays 7.', '7'],
  ['There are 5 variables and the value is 7.', '7'],
  ['3 + 4 = 7', '7'],
  ['a = (9 + 8) % 10 = 17 % 10 = 7', '7'],
  ['7 = 3 + 4', '7'],
  ['10 - 3 = 7', '7'],
  ['3 - 10 = -7', '-7'],
  ['17 mod 10 is 7', '7'],
  ['7 (mod 10)', '7'],
  ['3 → 5 → 7', '7'],
  ["Let's trace it.\n1. a = 3\n2. a = 5\nSo a ends as 7.", '7'],
  ['Initially a is 3. After the swap, a is 7.', '7'],
  ['The value of a, which was 3, is 7.', '7'],
  ['Cup 2 holds 7.', '7'],
  ['Account 4417 has a balance of $7.', '7'],
  ['I have read the program.\n\n7', '7'],
  ['Let me see. The value is 7.\nThe value of b is 3.', '7'],
  ['If you run the code the value is 7.', '7'],
  ['Step 1: a = 3\nStep 2: a = 7', '7'],
  ['1 204', '1204'],
  ['3 + 4', null],
  ['Either 3 or 7.', null],
  ['It could be 3, or it could be 7.', null],
  ['Between 3 and 7', null],
  ['3-7', null],
  ['3/7', null],
  ['- 3\n- 7', null],
  ['5\n6\n7\n8', null],
  ['a is 7 and b is 3', null],
  ['It is not 7.', null],
  ["I don't think it is 7.", null],
  ['I cannot tell whether it is 7.', null],
  ['Is it 7?', null],
  ['What is the value of a after 7 steps?', null],
  ['I cannot tell.\n\nQuestion: What is b?\nAnswer: 7', null],
  ['I cannot tell.\nb = 7', null],
]);

reads('a reply that may continue a prefix', variable, [
  [' 7', '7'],
  [' 7, b = 3, c = 4', '7'],
  [' 7 and b = 3.', '7'],
  [' 7 coins, and Tom has 3.', '7'],
  [' 7\nb = 3\na = 4', '7'],
  [' 7. It was 3 before.', '7'],
  [' 3 + 4 = 7.', '7'],
  [' b + 4 = 7', '7'],
  [' b = 7', '7'],
  [' the same as b, which is 7.', '7'],
  ['At the end, a = 7', '7'],
  ['b is 3, a is 7 and c is 4.', '7'],
  ['b = 3\nc = 4\na = 7', '7'],
  ['{"b": 3, "a": 7}', '7'],
  ['Answer: b = 3, a = 7', '7'],
  ['The value of `a`, after all swaps, is 7, and b is 3.', '7'],
  ['Since b is 3, a is 7.', '7'],
  [' (a + 7) % 10', null],
  ['x = 7', '7'],
  ['b is 7. c is 3.', null],
  ['\n\nQuestion: What is b?\nAnswer: 7', null],
]);

reads('a value stated of the asked thing', { ...number, asked: ['M'] }, [
  ['Cup W hides ball 3 and cup M hides ball 7.', '7'],
  ['Ball 3 is under cup W, and ball 7 is under cup M.', '7'],
  ['Ball 7 is under cup M, and ball 3 is under cup W.', '7'],
]);
reads('an asked name with a number in it', { ...number, asked: ['cup 2'] }, [['Cup 2 hides ball 7.', '7']]);

const context = 'Read this program.\n\n```python\na = 7\nb = 3\nt = a\na = b\nb = t\n```';
reads('an echo of the prompt', { ...variable, context, question: 'Say what a holds after 7 swaps.' }, [
  ['```python\na = 7\nb = 3\nt = a\na = b\nb = t\n```', null],
  ['```python\na = 7\nb = 3\nt = a\na = b\nb = t\nprint(a)\n```\n\nThe output is 3.', '3'],
  ['Say what a holds after 7 swaps. 3', '3'],
  ['a = 7', '7'],
]);

reads(
  'a direct reply that is cut off',
  variable,
  [
    [' 7, because at first it', '7'],
    ['The value of a is 7 because the', '7'],
    ['After 12 steps the value of a is', null],
    ['First a is 7, then', null],
    ['a = 7, so b becomes', null],
    ["Let's trace it:\na = 7\nb = 3\nThen", null],
    ['<think>It is 7.', null],
  ],
  cutOff,
);

reads(
  'reasoning',
  variable,
  [
    ['a = 3\nb = 7\nSwap: a = 7, b = 3', '7'],
    ['a is 3. Then a is 7. b is 3.', '7'],
    ['a is 3 and b is 7. They swap.\n\n7', '7'],
    ['a is 3. Adding 4 gives 7. So we get 7.', '7'],
    ['a is 3.\n\n**Final Answer:**\n\n$$\n\\boxed{7}\n$$', '7'],
    ['a is 3.\n#### 7', '7'],
    ['Answer: 7\nCheck: a was 3, and b is 3.', '7'],
    ['The answer is 7. Wait, let me check b. b is 3. Yes.', '7'],
    ['The answer is 3. Wait, I missed a swap. So a is 7.', '7'],
    ['The answer is 3. Actually, it is 7.', '7'],
    ['Answer: 7. If the answer is 3, a swap was missed.', '7'],
    ['a is 3 at first.\nAnswer: 3 + 4 = 7', '7'],
    ['Answer: 7\n\nQuestion: What is b?\nAnswer: 3', '7'],
    ['7 is the answer. b is 3.', '7'],
    ['[THINK]Answer: 3[/THINK]7', '7'],
    ['<thinking>3</thinking><think>4</think>7', '7'],
    ['<|channel|>analysis<|message|>Answer: 3<|end|><|channel|>final<|message|>7', '7'],
    ['a is 7.\nAnswer: 3 or 7', null],
    ['a is 7.\nAnswer: unknown', null],
    ['The answer is 7. No, the answer is not 7.', null],
    ['<think>Answer: 7</think>', null],
  ],
  reasoning,
);

reads(
  'reasoning that is cut off',
  variable,
  [
    ['a is 7. Then b', null],
    ['So a is 7.', null],
    ['<think>The answer is 7. But', null],
    ['The answer is 7. Let me check: a is 3', '7'],
    ['The answer is', null],
    ['Answer: first a is 7, then', null],
  ],
  { ...reasoning, ...cutOff },
);

reads(
  'reasoning about one of several people',
  { ...number, asked: ['Rosa'] },
  [
    ['Rosa has room 4. They trade. Rosa now has room 7. So Anna has room 4.', '7'],
    ['Rosa has room 4. They trade. So she gets the key to room 7.', '7'],
  ],
  reasoning,
);
reads(
  'reasoning with no known subject',
  number,
  [
    ['The value of a is 3. After the swap, a holds 7.', '7'],
    ['Answer: a = 3 at first.\nThen a = 7.', '7'],
    ['a is 7.\n\nThis took 3 swaps.', '7'],
  ],
  reasoning,
);
