import type { ChoiceResult, Loss } from './result.ts';
import { basis, headline, remarks } from './words.ts';

const figuresOf = ({
  loss,
  least,
  most,
  low,
  high,
  status,
  pairs,
  lost,
  gained,
  contexts,
}: Loss): object => ({
  ...{ loss, least, most, low, high, status },
  ...{ pairs: pairs.length, lost, gained, contexts },
});

/** What `choose --json` prints, so no field may be renamed or removed. */
export function choiceJson(result: ChoiceResult): object {
  return {
    setups: result.setups.map((setup) => ({
      label: setup.label,
      scored: setup.score.scored,
      accuracy: setup.score.accuracy,
      ...figuresOf(setup),
      secondsPerAnswer: setup.seconds?.value ?? null,
      memory: setup.memory,
      shift: setup.shift,
      fault: setup.fault,
      parts: setup.parts.map(({ by, name, tokens, ...part }) => ({ by, name, tokens, ...figuresOf(part) })),
    })),
    pick: result.pick?.label ?? null,
    summary: headline(result),
    basis: basis(result),
    cells: result.cells,
    caveats: remarks(result),
  };
}
