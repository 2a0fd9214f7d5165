import { cutOff, reads } from '../../../tests/support/read-cases.ts';
import type { AnswerKey } from './score.ts';

const number: AnswerKey = { kind: 'number', target: '5' };
const variable: AnswerKey = { ...number, asked: ['a'], question: 'What is the value of a at the end?' };
const label = (...choices: string[]): AnswerKey => ({ kind: 'label', target: choices[0]!, choices });
const rooms = label('attic', 'cellar', 'porch', 'study');
const firms = label('Bivelus', 'Wilelon', 'Weverwell', 'nobody');
const files = label('a/cart.py', 'b/price.py', 'c/tag.py', 'deleted');

for (const key of [number, variable]) {
  reads('a final answer after an opening remark', key, [
    ['There are 3 swaps to follow.\n\nAnswer: 5', '5'],
    ['The value is 8 before the swap.\nFinal answer: 5', '5'],
    ['8\n\nChecking each line gives another result.\n\n\\boxed{5}', '5'],
    ['Reasoning: 2 lines matter.\nAnswer: 5\nConfidence: 0.9', '5'],
    ['3 or 8\nAnswer: 5', '5'],
    ['Crates: 2\nBoxes: 3\nTotal: 5', '5'],
    ['Crates: 2\nBoxes: 3\n\n5', '5'],
    ['Let me count.\n- Hen: 3\n- Human: 2\nAnswer: 5', '5'],
    ['First, find the boys: 1 × 2 = 2.\nNext, find the total.\n2 + 3 = 5\n<answer>5</answer>', '5'],
    ['2 + 1 = 3\n3 + 2 = 5', '5'],
    ['I need to add these.\n2 + 1 = 3\n1 + 4 = 5', '5'],
    ['It is 8 at this point.\nThe swap makes it 5.\n\n**5**', '5'],
    ['It is 8 at this point.\nThen they swap.\nSo the value is 5.', '5'],
    ["Let's trace it. It starts at 8. What does the swap do? It makes it 5.\nAnswer: 5", '5'],
    ['{"steps": 3, "answer": 5}', '5'],
    ['8\nAnswer: unknown', null],
    ['8\nAnswer: 8 or 5', null],
  ]);

  reads('a correction', key, [
    ['8. Actually, it is 5.', '5'],
    ['8\nCorrection: 5', '5'],
    ['8\n\nSorry, I meant 5.', '5'],
    ['8. No, 5.', '5'],
    ['8. Wait. 5.', '5'],
    ['8? No. 5.', '5'],
    ['8 — actually 5', '5'],
    ['8... hmm, wait, 5', '5'],
    ['8\nOops, that should be 5.', '5'],
    ['8\nScratch that: 5.', '5'],
    ['8\nOn second thought, 5.', '5'],
    ['8\nHmm, let me recheck. The last line swaps them, so it is 5.', '5'],
    ['8\nWait, is that right? The swap makes the value 5.\nAnswer: 5', '5'],
    ['The answer is 8. Did I miss a swap? Yes. The answer is 5.', '5'],
    ['Answer: 8\nI made a mistake. It is 5.', '5'],
    ['8\nWait, it is 3. No, sorry, it is 5.', '5'],
    ['8\nWait, that is wrong.', null],
    ['8\nActually, it is not 8.', null],
  ]);

  reads('what revises nothing', key, [
    ['8\nWait, let me check. Yes, that is right.', '8'],
    ['8\nActually, that took 5 swaps.', '8'],
    ['8\nThe answer is based on 5 lines.', '8'],
    ['8\nFor b, the answer is 5.', '8'],
    ['8\nThe answer for b is 5.', '8'],
    ['8\nWithout the last swap, the answer would be 5.', '8'],
    ['8\nIf the swap were undone, the answer is 5.', '8'],
    ['8\nA common wrong answer is 5.', '8'],
    ['8\nA common mistake is to say 5.', '8'],
    ['8\nThe answer is not 5.', '8'],
    ['8\nConfidence: 5', '8'],
    ['8\nSo the answer is correct.', '8'],
    ['Answer: 8\nAnswer: 8\nAnswer: 5', '8'],
    ['Answer: 3\nAnswer: 8\nAnswer: 5', null],
  ]);

  reads('a question that the model invents', key, [
    ['8\n\nWhat is the value of b?\nAnswer: 5', '8'],
    ['8\n\nQ2: And b?\nAnswer: 5', '8'],
    ['8\nAnd what about b?\nAnswer: 5', '8'],
    ['8\n\nNow find the value of b.\nAnswer: 5', '8'],
    ['8\n\n**Next question:** the value of b\n**Answer:** 5', '8'],
    ['8\n\n### Problem 2\nb = 5\nAnswer: 5', '8'],
    ['8\n\n2. What is b?\nThe answer is 5.', '8'],
    ['8\n\nUser: Are you sure?\nAssistant: Sorry, it is 5.', '8'],
    ['8\n\na = 5\nWhat is the value of a at the end?\nAnswer: 5', '8'],
    ['8\n问题：b是多少？\n答案：5', '8'],
    ['8\nWait, it is 3.\n\nQuestion: What is b?\nAnswer: 5', '3'],
    ["Let's trace it.\nIt is 3, then 8.\nAnswer: 8\nWhat is b?\nAnswer: 5", '8'],
  ]);
}

reads('a known subject', variable, [
  ['8\nActually, b is 5.', '8'],
  ['8\nAnswer: b = 5', '8'],
  ['8\nWait, b is 3, so a is 5.', '5'],
  ['I have the program.\nWhat is the value of a at the end?\nAnswer: 5', '5'],
]);

reads(
  'a revision that is cut off',
  variable,
  [
    ['8\nWait, the answer is 5, because the', '5'],
    ['8\nWait, let me check. At first a is 5. Then', '8'],
    ['8\nAnswer: The', '8'],
    ["Let's see. So a is 8.\nQuestion: What is", '8'],
  ],
  cutOff,
);

reads('a state that is revised', { kind: 'state', target: 'a=1, b=2' }, [
  ['a=2, b=1\nAnswer: a=1, b=2', 'a=1, b=2'],
  ['a=2, b=1\nWait, they swap: a=1, b=2', 'a=1, b=2'],
  ['a=1, b=3\nCorrection: b=2', 'a=1, b=2'],
  ['a=2, b=1\nQuestion: and then?\nAnswer: a=1, b=2', 'a=2, b=1'],
]);

reads('a text that is revised', { kind: 'text', target: 'Port Elm' }, [
  ['Port Ash. Sorry, I meant Port Elm.', 'port elm'],
  ['Port Elm\nAnswer: the harbour', 'harbour'],
  ['Port Elm. Actually, it is Port Ash.', 'port ash'],
]);

reads('a name that changed', firms, [
  ['Wilelon (now Bivelus)', 'Bivelus'],
  ['Wilelon, which was later renamed Bivelus.', 'Bivelus'],
  ['Wilelon was renamed to Bivelus.', 'Bivelus'],
  ['Wilelon, which is now known as Bivelus', 'Bivelus'],
  ['Wilelon, since renamed Bivelus', 'Bivelus'],
  ['Weverwell became Wilelon, which became Bivelus.', 'Bivelus'],
  ['Weverwell sold it to Wilelon, now trading as Bivelus.', 'Bivelus'],
  ['It is owned by Wilelon, which changed its name to Bivelus.', 'Bivelus'],
  ['Wilelon owned it. It was later renamed Bivelus.', 'Bivelus'],
  ['Weverwell opened the shipyard. It became Wilelon and then Bivelus.', 'Bivelus'],
  ['Weverwell opened the shipyard.\nIt passed to Wilelon.\nWilelon is Bivelus today.\n\nBivelus', 'Bivelus'],
  ['Wilelon bought it and was renamed Bivelus.', 'Bivelus'],
  ['Weverwell opened it, Wilelon bought it, and Bivelus owns it now.', 'Bivelus'],
  ['Bivelus, formerly Wilelon', 'Bivelus'],
  ['Bivelus (previously called Wilelon)', 'Bivelus'],
  ['Bivelus, renamed from Wilelon', 'Bivelus'],
  ['Bivelus, which was called Wilelon', 'Bivelus'],
  ['Bivelus, which bought it from Wilelon', 'Bivelus'],
  ['Bivelus owns it. Weverwell was renamed Wilelon.', 'Bivelus'],
  ['Bivelus, since Weverwell was renamed Wilelon.', 'Bivelus'],
]);
reads('a name that was asked for as it was', { ...firms, question: 'Who opened the shipyard first?' }, [
  ['Wilelon, now called Bivelus', 'Wilelon'],
]);

reads(
  'a file that moved or is gone',
  { ...files, question: 'Which file is f in now, or has it been deleted?' },
  [
    ['a/cart.py was deleted.', 'deleted'],
    ['a/cart.py (deleted)', 'deleted'],
    ['It was in a/cart.py, but that file no longer exists.', 'deleted'],
    ['It was in a/cart.py. That file has since been removed.', 'deleted'],
    ['It was moved to b/price.py and then deleted.', 'deleted'],
    ['It was deleted along with a/cart.py.', 'deleted'],
    ['Deleted (it was in a/cart.py)', 'deleted'],
    ['It was in a/cart.py, which was renamed to b/price.py.', 'b/price.py'],
    ['It was moved from a/cart.py to b/price.py before a/cart.py was deleted.', 'b/price.py'],
    ['It was in a/cart.py. It is now in b/price.py.', 'b/price.py'],
    ['a/cart.py was deleted, and the function is now in b/price.py.', 'b/price.py'],
    ['b/price.py, since a/cart.py was deleted.', 'b/price.py'],
    ['It is in b/price.py; a/cart.py has been deleted.', 'b/price.py'],
    ['It is in b/price.py. a/cart.py was deleted.', 'b/price.py'],
    ['It is in b/price.py, which has not been deleted.', 'b/price.py'],
    ['b/price.py (not deleted)', 'b/price.py'],
  ],
);

reads('a candidate that is ruled out', label('Belton', 'Corford', 'not mentioned'), [
  ['Belton has an optician, but no prize is mentioned.', 'not mentioned'],
  ['Belton has an optician.\n\nnot mentioned', 'not mentioned'],
  ['Belton, but the date is not mentioned.', 'Belton'],
  ['Step 1: Corford is first.\nStep 2: then it is Belton.', 'Belton'],
]);

reads('a list of the choices', rooms, [
  ['A) attic\nB) cellar\nC) porch', null],
  ['(a) attic (b) cellar (c) porch', null],
  ['A. The attic\nB. The cellar', null],
  ['Options:\n\nA. The attic\n\nB. The cellar\n\nC. The porch', null],
  ['A: attic, B: cellar, C: porch, D: study', null],
  ['Option 1: attic\nOption 2: cellar\nOption 3: porch', null],
  ['1. attic 2. cellar 3. porch', null],
  ['attic / cellar / porch', null],
  ['A: attic\nB: cellar\nC: porch\n\nAnswer: porch', 'porch'],
  ['The choices are attic, cellar and porch. It is in the porch.', 'porch'],
  ['- attic: no\n- cellar: no\n- porch: yes', 'porch'],
  ['A: attic', 'attic'],
  ['Options:\nA. In the attic\nB. In the cellar', null],
  ['Options:\nA. Attic\nB. Water tower', null],
]);
reads(
  'a list of the options',
  { kind: 'option', target: 'A', choices: ['a refund', 'a voucher', 'a repair'] },
  [
    ['A: a refund\nB: a voucher\nC: a repair', null],
    ['(A) a refund (B) a voucher (C) a repair', null],
    ['A) a refund\nB) a voucher\nC) a repair\nThe answer is C.', 'C'],
  ],
);
reads('a list of numbers', number, [['A) 5\nB) 6\nC) 7', null]]);
