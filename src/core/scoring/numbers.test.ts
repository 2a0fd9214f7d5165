import { reads } from '../../../tests/support/read-cases.ts';
import type { AnswerKey } from './score.ts';

const number: AnswerKey = { kind: 'number', target: '7' };

// prettier-ignore
reads('how a number is written', number, [
  ['７', '7'], ['＄１，２０４', '1204'], ['$1,204.50', '1204.5'], ['€1\u202f204', '1204'], ['1_204', '1204'],
  ['-$30', '-30'], ['$-30', '-30'], ['-€30', '-30'], ['–3', '-3'], ['minus three', '-3'], ['negative 3', '-3'],
  ['- 7', '7'], ['+7', '7'], ['-0', '0'], ['007', '7'], ['.5', '0.5'], ['7.', '7'], ['7!', '7'], ['7?', '7'],
  ['Twenty-one', '21'], ['one hundred and five', '105'], ['two thousand, four hundred', '2400'], ['One.', '1'],
  ['a thousand', '1000'], ['7 (seven)', '7'], ['1.2 million', '1200000'], ['8k', '8000'],
  ['3e-4', '0.0003'], ['3 × 10⁻⁸', '0.00000003'], ['$3 \\times 10^{-4}$', '0.0003'],
  ['12345678901234567891', '12345678901234567891'], ['85%', '85'], ['30s', '30'], ['512 MB', '512'],
  ['500 steps', '500'], ['USD 40', '40'], ['`7`', '7'], ['__7__', '7'], ['"7"', '7'], ['[7]', '7'],
  ['```python\n7\n```', '7'], ['```7```', '7'], ['\\(7\\)', '7'], ['\\[\n\\boxed{\\text{7}}\n\\]', '7'],
  ['$1{,}204$', '1204'], ['<answer>7</answer>', '7'], ['{"answer": 7}', '7'], ['答案是7。', '7'],
  ['7<|im_end|>', '7'], ['~~3~~ 7', '7'], ['Answer - 7', '7'], ['Answer: -7', '-7'], ['7 7 7 7', '7'],
  ['x2', null], ['v1.2.3', null], ['the 3rd', null], ['7a3f9', null], ['12:30', null], ['2024-01-02', null],
  ['No one knows.', null], ['It is one of them.', null], ['run-7', null],
]);

reads('a percentage of a fraction', { kind: 'number', target: '0.857' }, [['85.7%', '0.857']]);

// prettier-ignore
reads('probabilities', { kind: 'probability', target: '0.7' }, [
  ['70%', '0.7'], ['.70', '0.7'], ['seventy percent', '0.7'], ['7/10', '0.7'], ['7 out of 10', '0.7'],
  ['$\\frac{7}{10}$', '0.7'], ['14/20 = 0.7', '0.7'], ['1 - 0.3 = 0.7', '0.7'], ['0.7 (70%)', '0.7'], ['0', '0'],
  ['Over 20 days, the probability is about 0.7.', '0.7'], ['2/3 ≈ 0.67', '0.67'],
  ['1.7', null], ['150%', null], ['-0.2', null], ['0.3 or 0.7', null], ['60-70%', null], ['1/0', null],
]);

reads('a sentence with several numbers', number, [
  ['Out of 80 runs, 28 passed.', '28'],
  ['28 of the 80 runs passed.', '28'],
  ['Across 2 incidents the dryer lost 103 minutes.', '103'],
  ['In 2019, it had 721 vans.', '721'],
  ['The 2 incidents cost 103 minutes.', '103'],
  ['It lost 103 minutes over 2 incidents.', '103'],
  ['There were 2 incidents, totalling 103 minutes.', '103'],
  ['At 5 a box, the total is 40.', '40'],
  ['Starting from 500 and adding 140, the balance is 640.', '640'],
  ['After adding 140 to 500, the balance comes to 640.', '640'],
  ['The balance is $640 after a deposit of $140.', '640'],
  ['It rose by 140 to 640.', '640'],
  ['Given 500 and a deposit of 140, the account holds 640.', '640'],
  ['There are 9 vehicles: 4 vans and 5 lorries.', '9'],
  ['640 (500 plus 140)', '640'],
  ['9 vehicles (4 vans and 5 lorries)', '9'],
  ['9 (4 vans, 5 lorries)', '9'],
  ['9: 4 vans and 5 lorries', '9'],
  ['4 vans + 5 lorries = 9', '9'],
  ['4 vans and 5 lorries, 9 in total', '9'],
  ['It has 4 vans and 5 lorries, a total of 9.', '9'],
  ['4 vans and 5 lorries make 9.', '9'],
  ['4 vans + 5 lorries', null],
  ['It lost 103 minutes or 2 hours.', null],
  ['9 (or 8)', null],
]);

// prettier-ignore
reads('fractions', { kind: 'number', target: '3.5' }, [
  ['3 1/2', '3.5'], ['3½', '3.5'], ['3 and 1/2', '3.5'], ['$3\\frac{1}{2}$', '3.5'], ['-3 1/2', '-3.5'], ['7/2', '3.5'],
  ['three and a half', '3.5'], ['3 and a half hours', '3.5'], ['two and three quarters', '2.75'],
  ['three point five', '3.5'], ['one and a half million', '1500000'], ['¾', '0.75'], ['\\dfrac34', '0.75'],
  ['-\\frac{3}{4}', '-0.75'], ['three-quarters', '0.75'], ['one half', '0.5'], ['a half', '0.5'], ['Half.', '0.5'],
  ['1/2 + 1/4 = 3/4', '0.75'], ['3/4 = 0.75', '0.75'], ['1/2 + 1/4', null], ['1/2 or 3/4', null], ['1/0', null],
  ['a third time', null],
]);
// prettier-ignore
reads('fractions where the target is whole', { kind: 'number', target: '3' }, [
  ['3 1/2', '3.5'], ['3½', '3.5'], ['three and a quarter', '3.25'], ['three quarters', '0.75'], ['3/4', null],
  ['half a million', '500000'],
]);
// prettier-ignore
reads('probabilities in words', { kind: 'probability', target: '0.25' }, [
  ['one in four', '0.25'], ['a one-in-four chance', '0.25'], ['three out of four', '0.75'], ['1 chance in 4', '0.25'],
  ['about a quarter', '0.25'], ['three quarters', '0.75'], ['about half', '0.5'], ['five in four', null],
]);

// prettier-ignore
reads('numbers in Chinese, Japanese and Korean', number, [
  ['最终的值是7。', '7'], ['答案是七。', '7'], ['三十五', '35'], ['一共有一百零五个。', '105'], ['3万', '30000'], ['答えは7です。', '7'],
  ['정답은 7입니다.', '7'], ['经过3次交换，答案是7。', '7'], ['不是3，是7。', '7'], ['3。不对，答案是7。', '7'], ['3或7', null],
  ['这是一样的。', null],
]);
