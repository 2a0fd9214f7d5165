import { expect, test } from 'vitest';
import { filesOf, read, targetsIn } from '../../../../tests/support/datasets.ts';
import { xlsxOf } from '../../../../tests/support/office.ts';
import { readDataset } from '../read-dataset.ts';

const HEADER = ['Question', 'Answer'];
const answered = (answer: Parameters<typeof xlsxOf>[0]['rows'][0][0]) =>
  xlsxOf({ rows: [HEADER, ['How much?', answer]] });

test.each([
  [0.1 + 0.2, 'General', '0.3'],
  [1.234, 'General', '1.234'],
  [1200, 'General', '1200'],
  [0, 'General', '0'],
  [1e-9, 'General', '0.000000001'],
  [0.125, '0.0%', '12.5%'],
  [1 / 3, '0.00', '0.33'],
  [1234567, '#,##0', '1234567'],
  [-1500, '#,##0;(#,##0)', '-1500'],
  [0, '#,##0;(#,##0);"-"', '0'],
  [1234.5, '#,##0.00\\ [$€-407]', '1234.50€'],
  [7, '000', '007'],
  [12345, '0.0E+00', '12345'],
  [45323, 'm/d/yy', '2024-02-01'],
  [45323, '[$-407]d. mmmm yyyy', '2024-02-01'],
  [45323, 'mmm-yy', 'February 2024'],
  [45323.5, 'd/m/yyyy h:mm', '2024-02-01 12:00'],
  [45323, 'yyyy-mm-dd h:mm:ss', '2024-02-01'],
  [14.5 / 24, 'h:mm', '14:30'],
])('%d in the format %s is the answer %s', async (value, format, target) => {
  expect(await targetsIn(answered({ value, format }))).toEqual([target]);
});

test('a formula gives its result, and one with none is refused only where it is needed', async () => {
  expect(await targetsIn(answered({ formula: '3*4', value: 12 }))).toEqual(['12']);
  await expect(read(answered({ formula: '3*4' }))).rejects.toThrow(/formula in B2 was never worked out/);
  expect(
    await targetsIn(
      xlsxOf({
        rows: [
          [...HEADER, 'x'],
          ['So?', true, { formula: '1' }],
        ],
      }),
    ),
  ).toEqual(['true']);
});

test('a workbook is the same dataset as its CSV, under a title and with a merged context', async () => {
  const rows = [['Quiz'], [], [...HEADER, 'Context'], ['Who?', 'Zoë', 'Zoë dug 3.'], ['How many?', 3, '']];
  const csv = 'question,answer,context\nWho?,Zoë,Zoë dug 3.\nHow many?,3,Zoë dug 3.';
  const workbook = xlsxOf({ rows, merge: 'C4:C5' });
  expect((await read(workbook)).source).toEqual((await read(csv)).source);
  expect((await readDataset(filesOf({ 'a.xlsx': workbook, 'b.txt': 'x' }))).container).toBe('Excel workbook');
  expect((await readDataset(filesOf({ 'a.xlsx': workbook, 'a.csv': csv }))).container).toBe('CSV');
});

test('each sheet of questions is a group, and notes and hidden sheets are passed over', async () => {
  const rows = [HEADER, ['Who?', 'Ada'], ['Why?', 'So']];
  const sheets = [
    { name: 'Notes', rows: [['Read me']] },
    { name: 'Old', rows, hidden: true },
    { name: 'Law', rows },
  ];
  const { questions, notices } = await read(xlsxOf(...sheets, { name: 'Tax', rows }));
  expect(questions.map(({ groups }) => groups?.sheet)).toEqual(['Law', 'Law', 'Tax', 'Tax']);
  expect(notices[0]).toMatch(/not read: "Notes"\.$/);
  await expect(read(xlsxOf(...sheets, { name: 'Tax', rows: [HEADER, ['Who?']] }))).rejects.toThrow(
    'Sheet "Tax", row 2: It has no answer',
  );
});

test.each([
  [answered(1234567890123456), /what a spreadsheet left/],
  [xlsxOf({ rows: [['x', 'y']] }), /No sheet has a row that names the columns/],
  [answered(1).slice(0, -40), /damaged/],
])('refuses a workbook with the cause: %#', async (workbook, message) => {
  await expect(read(workbook)).rejects.toThrow(message);
});
