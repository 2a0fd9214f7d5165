// Every problem by every architecture, at default settings: npx tsx bench/lab-grid.ts FOLDER [SEEDS]
// Each training is kept in FOLDER as a file that the Lab page imports, so the same command resumes.
import { median } from 'd3-array';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../src/core/lists.ts';
import { ARCHITECTURES, DEFAULT_BUDGET, PROBLEMS, type Recipe, recipeId } from '../src/lab/record.ts';
import { spreadOf } from '../src/lab/results/seed-spread.ts';
import { GOAL, verdictOf } from '../src/lab/results/verdict.ts';
import { finish, train } from '../src/lab/train.ts';
import { EXTENSION, readTrainingFile, writeTrainingFile } from '../src/lab/training-file.ts';

const [folder, seedCount = '3'] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder for the trainings.');
mkdirSync(folder, { recursive: true });

async function trained(recipe: Recipe) {
  const path = join(folder!, `${recipeId(recipe).replaceAll(':', '_')}.${EXTENSION}`);
  if (!existsSync(path)) {
    const before = process.cpuUsage();
    const training = await finish(train(recipe));
    const { user, system } = process.cpuUsage(before);
    writeFileSync(`${path}.part`, writeTrainingFile([training]));
    renameSync(`${path}.part`, path);
    console.error(`${training.id}: ${((user + system) / 1e6).toFixed(1)} s of CPU, tests included`);
  }
  return readTrainingFile(readFileSync(path, 'utf8'))[0]!;
}

const { trainLength } = DEFAULT_BUDGET;
console.log(`| Problem | Architecture | ${trainLength} | ${GOAL * trainLength} | 2,048 | 64,000 | Verdict |`);
console.log('|---|---|---|---|---|---|---|');
for (const problem of PROBLEMS) {
  for (const arch of ARCHITECTURES) {
    const seeds = [];
    for (const seed of range(Number(seedCount)))
      seeds.push((await trained({ ...DEFAULT_BUDGET, problem, arch, seed })).scores);
    const at = (length: number): string => {
      const values = seeds.flat().flatMap((score) => (score.length === length ? score.accuracy : []));
      const [middle, low, high] = [median(values), Math.min(...values), Math.max(...values)].map((x) =>
        x.toFixed(2),
      );
      return values.length === 0 ? '' : low === high ? middle! : `${middle} (${low}-${high})`;
    };
    const { kind } = verdictOf(spreadOf(seeds), trainLength);
    const cells = [
      `\`${problem}\``,
      `\`${arch}\``,
      ...[trainLength, GOAL * trainLength, 2048, 64_000].map(at),
    ];
    console.log(`| ${cells.join(' | ')} | ${kind.replaceAll('-', ' ')} |`);
  }
}
