import { Command } from 'commander';
import { description, version } from '../../package.json';
import { addChoose } from './choose/choose.ts';
import { addClassify } from './classify.ts';
import { addCompare } from './compare.ts';
import { addDataset } from './dataset.ts';
import { addExport } from './export.ts';
import { addGate } from './gate.ts';
import { addGenerate } from './generate.ts';
import { addJudge } from './judge.ts';
import { addLimits } from './limits.ts';
import { addCheckTask } from './own-tasks/check-task.ts';
import { addTasksFlag } from './own-tasks/flag.ts';
import { addReport } from './report.ts';
import { addRun } from './run/run.ts';
import { addScore } from './score.ts';
import { addServe } from './serve.ts';
import { addSpeed } from './speed/speed.ts';
import { addTaskList } from './tasks.ts';
import { addTrain } from './train.ts';

const COMMANDS = [
  addServe,
  addLimits,
  addTaskList,
  addCheckTask,
  addGenerate,
  addScore,
  addClassify,
  addDataset,
  addRun,
  addJudge,
  addReport,
  addCompare,
  addChoose,
  addGate,
  addExport,
  addSpeed,
  addTrain,
];

export const program = new Command('longtrack')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ writeErr: () => undefined });
for (const add of COMMANDS) add(program);
addTasksFlag(program);
