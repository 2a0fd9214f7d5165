import { expect, it } from 'vitest';
import { makeCellTrials } from '../../../tests/support/trials.ts';
import { capabilityCurves } from './capability-curves.ts';

/** The outcomes at 1K, 2K, 4K and so on. */
const task = (variant, outcomes, overrides = {}) =>
  outcomes.split(' ').flatMap((own, i) => makeCellTrials(`${variant}:tokens=${1024 << i}`, own, overrides));
const line = ({ points }) => points.map(({ tokens, correct, scored }) => `${tokens}: ${correct}/${scored}`);

it('pools the tasks of each capability, and not the ladder', () => {
  const [chart, ...rest] = capabilityCurves([
    ...task('pattern/a@1', 'ww cw', { sample: { ideal: '7' } }),
    ...task('recall/a@1', 'cc cw'),
    ...task('recall/b@1', 'cc ww'),
    ...task('ladder/soluble@1', 'cc cc', { mode: 'reasoning' }),
  ]);
  expect(rest).toEqual([]);
  expect(chart).toMatchObject({
    mode: 'direct',
    notes: [],
    curves: [
      { capability: 'recall', tasks: ['recall/a', 'recall/b'], points: [{ ideal: null }, { ideal: null }] },
      { capability: 'pattern', points: [{ ideal: 1 }, { ideal: 1 }] },
    ],
  });
  expect(line(chart.curves[0])).toEqual(['1024: 4/4', '2048: 1/4']);
});

it('does not let a curve rise because the hard task stopped fitting', () => {
  const [{ curves, notes }] = capabilityCurves([
    ...task('recall/easy@1', 'cc cc cc ll'),
    ...task('recall/hard@1', 'ww ww ll ll'),
  ]);
  expect(curves[0].points.map(({ accuracy }) => accuracy)).toEqual([0.5, 0.5, null]);
  expect(curves[0].points[2]).toMatchObject({ least: 0.5, most: 1 });
  expect(notes).toEqual([expect.stringContaining('leaves out 8K')]);
});

it('never pools two versions of a task', () => {
  const [{ curves, notes }] = capabilityCurves([
    ...task('recall/a@1', 'cc cc'),
    ...task('recall/a@2', 'cw ww'),
  ]);
  expect(line(curves[0])).toEqual(['1024: 1/2', '2048: 0/2']);
  expect(notes).toEqual([expect.stringContaining('versions never pool')]);
});

it('gives events that grow with the length a curve of their own', () => {
  const [{ curves }] = capabilityCurves([
    ...task('tracking/world@2', 'cc cc'),
    ...task('tracking/world@2:events=fill', 'cc ww'),
  ]);
  expect(curves.map((curve) => [curve.isGrowing, ...line(curve)])).toEqual([
    [false, '1024: 2/2', '2048: 2/2'],
    [true, '1024: 2/2', '2048: 0/2'],
  ]);
});

it('leaves out a task, or a sample, that lacks a length, and says so', () => {
  const [{ curves, notes }] = capabilityCurves([
    ...task('recall/a@1', 'cccw ccw'),
    ...task('recall/b@1', 'wwww'),
  ]);
  expect(line(curves[0])).toEqual(['1024: 3/3', '2048: 2/3']);
  expect(notes).toEqual([expect.stringContaining('recall/b'), expect.stringContaining('1 trial')]);
});

it('says why a capability has no curve', () => {
  const probabilities = task('pattern/a@1', 'ww ww', { sample: { kind: 'probability' } });
  expect(capabilityCurves([...probabilities, ...task('recall/a@1', 'll ll')])).toEqual([
    {
      mode: 'direct',
      curves: [],
      notes: [expect.stringContaining('probability'), expect.stringContaining('no recall curve')],
    },
  ]);
});
