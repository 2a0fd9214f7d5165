import { caveatsOf } from '../../../core/analysis/caveats.ts';
import { wasScored } from '../../../core/analysis/missing.ts';
import { setupFacts } from '../../../core/analysis/setup-words.ts';
import type { RunRecord } from '../../../core/records/run.ts';
import type { Trial } from '../../../core/records/trial.ts';
import { MISSING_OUTCOMES } from '../../../core/scoring/verdict.ts';
import { whole } from '../../../core/words.ts';
import { length, shorten } from '../../../display/format.ts';
import { type Content, facts, hint, markup, section, table } from '../../../display/html/markup.ts';
import { inWords, OUTCOME_LABELS, outOfPlanned } from '../../../display/labels.ts';
import { runFacts } from '../run-facts.ts';

const CAUSE_LENGTH = 400;

export function about(record: RunRecord): Content {
  const { run, trials } = record;
  const { architecture, parameters, trainedLength } = run.model;
  const setup = runFacts(record);
  return section(
    'About this run',
    '',
    facts({
      Trials: outOfPlanned(trials.length, run),
      Scored: whole(trials.filter(wasScored).length),
      Model: run.model.id,
      Architecture: inWords(architecture),
      Parameters: parameters ? whole(parameters) : null,
      'Claimed length': trainedLength ? `${length(trainedLength)} tokens` : null,
      ...setupFacts(run, trials),
      Engine: setup.engine_version ?? run.model.engine,
      'Back end': setup.backend,
      Device: setup.device,
      Sources: run.sources?.map(({ name }) => name).join('; '),
    }),
    hint(setup.build && `Weights: ${setup.build}`),
    caveatsOf({ runs: [run], trials }).map((caveat) => markup`<p class="caveat">${caveat}</p>`),
  );
}

export function missing(trials: readonly Trial[]): Content {
  const rows = MISSING_OUTCOMES.flatMap((outcome) => {
    const own = trials.filter((trial) => trial.outcome === outcome);
    const cause =
      own[0]?.error?.message ?? (outcome === 'unjudged' ? 'No rule could settle the answer.' : '');
    return own.length > 0 ? [[OUTCOME_LABELS[outcome], shorten(cause, CAUSE_LENGTH), whole(own.length)]] : [];
  });
  return section(
    'Missing',
    'These trials have no score. Every interval holds whichever way they would have gone.',
    table(['Outcome', 'The first'], ['Trials'], rows),
  );
}
