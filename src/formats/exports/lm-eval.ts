import type { Sample } from '../../core/tasks/sample.ts';
import { type Cell, cellKey } from '../../core/tasks/sample-id.ts';
import { CLOSER, OPENER } from '../../core/thinking-marks.ts';
import type { ExportFile } from './file.ts';
import metric from './lm-eval-metric.py?raw';

/** Room for a sentence around the answer. The harness does not start the reply with the answer's prefix. */
const SENTENCE_TOKENS = 64;

/** A task for lm-evaluation-harness, named after its cell so that one folder can hold many. */
export function lmEvalFiles(
  cell: Cell,
  samples: Iterable<Sample>,
  pathOf: (name: string) => string,
): ExportFile[] {
  const task = `longtrack_${cellKey(cell).replace('@', '_v').replace(/\W+/g, '_')}`;
  let longestTarget = 0;
  let name = 'accuracy';

  function* lines(): Iterable<string> {
    for (const sample of samples) {
      longestTarget = Math.max(longestTarget, sample.target.length);
      if (sample.metadata.kind === 'probability') name = 'score';
      yield `${JSON.stringify(sample)}\n`;
    }
  }

  // The harness looks for a relative path in the folder that it is run from. JSON's strings are valid YAML.
  function* yaml(): Iterable<string> {
    yield `task: ${task}
tag: longtrack
dataset_path: json
dataset_kwargs:
  data_files:
    test: ${JSON.stringify(pathOf(`${task}.jsonl`))}
test_split: test
output_type: generate_until
doc_to_text: input
doc_to_target: target
generation_kwargs:
  until: []
  do_sample: false
  temperature: 0
  max_gen_toks: ${SENTENCE_TOKENS + 2 * longestTarget}
process_results: !function longtrack_metric.process_results
metric_list:
  - metric: ${name}
    aggregation: mean
    higher_is_better: true
metadata:
  version: ${cell.version}
`;
  }

  return [
    { name: `${task}.jsonl`, content: lines() },
    { name: `${task}.yaml`, content: yaml() },
    {
      name: 'longtrack_metric.py',
      content: [
        metric.replace('"{opener}"', JSON.stringify(OPENER)).replace('"{closer}"', JSON.stringify(CLOSER)),
      ],
    },
  ];
}
