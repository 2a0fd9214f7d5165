import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { makeDataset } from '../../../../tests/support/dataset.ts';
import { mixedRun } from '../../../../tests/support/exported.ts';
import { makeCellTrials, makeRun } from '../../../../tests/support/trials.ts';
import { cellKey } from '../../../core/tasks/sample-id.ts';
import { writeHtmlReport } from './report.ts';

function sectionsOf(page: string): Record<string, string> {
  const sections = [...parseHTML(page).document.querySelectorAll('section')];
  return Object.fromEntries(sections.map((one) => [one.querySelector('h2')!.textContent, one.textContent]));
}

test('it gives the scores, what is missing, what ran them and the failures', async () => {
  const sections = sectionsOf(writeHtmlReport(await mixedRun()));
  expect(sections.Cells).toMatch(/ladder\/solublesteps=4direct43% to 86%16% to 97%\d+%3 of 403/);
  expect(sections.Missing).toMatch(/Too long.*Error.*Not judged/s);
  expect(sections['About this run']).toMatch(/Q8_0.*Chrome 140.*1 too long, 1 error and 1 not yet judged/s);
  expect(sections['Why answers were wrong']).toContain('By luck');
  expect(sections['Failures to read']).toMatch(/steps=4:seed=0:index=0.*Answer with the number only/s);
});

test('it draws curves with chance lines, gives effective lengths, and needs nothing from outside', () => {
  const trials = [
    ...makeCellTrials('recall/config@1:tokens=1024', 'c'.repeat(40)),
    ...makeCellTrials('recall/config@1:tokens=2048', 'w'.repeat(40)),
  ];
  const page = writeHtmlReport({ run: makeRun(), trials });
  expect(sectionsOf(page)['Effective length']).toContain(
    'Recall (1 task)direct1K1K to 1K1K, 2KThe fall is more than noise.',
  );
  expect(page).toMatch(/<svg.*stroke-dasharray="4 4".*100% \(91% to 100%\), 40 scored/s);
  expect(page).not.toMatch(/<script|<link|<img|\s(src|href)=|url\(|@import|NaN|undefined/);
});

test('text from models and files stays text, in charts too', () => {
  const text = `</title></pre></svg>"'><b id=x>&amp;`;
  const run = makeRun({ id: text, release: text, sources: [{ id: text, name: text }] });
  run.model = { ...run.model, id: text, name: text, quantization: text };
  run.suite.name = text;
  const said = { answer: text, device: text, sample: { target: text } };
  const trials = [
    ...makeCellTrials('ladder/soluble@1', 'w', {
      ...said,
      reply: text,
      diagnosis: { kind: text, detail: text },
      decoding: { temperature: 0, maxTokens: 1, think: false, answerPrefix: text },
      judgements: [{ by: 'judge', at: run.createdAt, verdict: 'wrong', name: text }],
    }),
    ...makeCellTrials('ladder/aperiodic@1', 'e', { error: { kind: text, message: text } }),
  ];
  const page = writeHtmlReport({ run, trials });
  expect(page).not.toContain('<b id');
  const { document } = parseHTML(page);
  expect(document.querySelector('h1')!.textContent).toBe(text);
  expect([...document.querySelectorAll('svg')].map((svg) => svg.textContent).join()).toContain(text);
});

test("a dataset's question is shown, and its documents are not", () => {
  const { sources, cell } = makeDataset({});
  const trials = makeCellTrials(cellKey(cell), 'w', { sample: { target: 'Ada Lindqvist' } });
  const page = writeHtmlReport({ run: makeRun(), trials }, sources);
  expect(page).toContain('Who signed the lease?');
  expect(page).not.toContain('secret');
});

test('a run with no trials says so', () => {
  expect(writeHtmlReport({ run: makeRun(), trials: [] })).toContain('unfinished: it has 0 of its 10 trials');
});
