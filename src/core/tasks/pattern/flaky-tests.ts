import type { Random } from '../random.ts';
import { FIRST_NAMES, list, NOUNS } from '../text/words.ts';
import { oneOf, SHARE_PREFIX, situationCount, type Questions, type Scene } from './scene.ts';

const MODULES = list(`
  parser router cache logger scheduler storage config database network session queue templates metrics
  permissions client worker
`);
const SUITES = list(`
  login checkout upload search billing export profile calendar payment dashboard invoice gallery comments
  reports shipping settings
`);
const CHANGED = list('touched changed edited');
const REMARKS = list('timeout, assertion, crash, retried');
const UPHEAVALS = list('the build was reorganised, CI moved to new runners, the fixtures were rewritten');

/** Passing runs are left out of the log, so the numbers skip. */
const RUNS_PER_FAILURE = 3;

const ABOUT_NEXT: Questions = {
  askLikeliest: (module) => ({
    question: `The next failed run touched ${module}. Which suite is most likely to have failed?`,
    answerPrefix: `The run touched ${module}. Failed suite:`,
  }),
  askProbability: (module, suite) => ({
    question: `The next failed run touched ${module}. What is the probability that it failed the ${suite} suite?`,
    answerPrefix: 'The probability is about',
  }),
};

const ABOUT_LOG: Questions = {
  askLikeliest: (module) => ({
    question: `which suite failed most often in runs that touched ${module}?`,
    answerPrefix: `The commonest case: a run touched ${module}. Failed suite:`,
  }),
  askProbability: (module, suite) => ({
    question: `what share of the runs that touched ${module} failed the ${suite} suite?`,
    answerPrefix: SHARE_PREFIX,
  }),
};

export function flakyTestsStage(size: number, random: Random, version: number): Scene {
  const suites = random.some(SUITES, size);
  const team = random.some(FIRST_NAMES, 6);
  const firstRun = random.int(10, 400);
  return {
    situations: random.some(MODULES, situationCount(size, version)),
    outcomes: suites,
    intro:
      `Failed CI runs of the ${random.pick(NOUNS)} repository. ` +
      `Each run touched one module and failed one test suite: ${oneOf(suites)}.`,
    notice: `Note: ${random.pick(UPHEAVALS)} here. Earlier runs no longer show what fails.`,
    answerForm: 'the name of the suite',
    entry(position, module, _suite, { int, pick }) {
      const run = firstRun + position * RUNS_PER_FAILURE + int(0, RUNS_PER_FAILURE - 1);
      const author = int(0, 2) === 0 ? ` by ${pick(team)}` : '';
      return [
        `Run ${run}${author} ${pick(CHANGED)} ${module}. Failed suite:`,
        int(0, 3) === 0 ? ` (${pick(REMARKS)})` : '',
      ];
    },
    given: (module) => `in runs that touched ${module}`,
    ...(version === 1 ? ABOUT_NEXT : ABOUT_LOG),
  };
}
