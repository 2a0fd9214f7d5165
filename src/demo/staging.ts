import { InputError } from '../core/input-error.ts';
import type { FormatName } from '../core/tasks/ladder/settings.ts';
import { estimateTokens } from '../core/tasks/length.ts';
import { generateProblem } from '../core/tasks/sample.ts';
import type { Sources } from '../core/tasks/source.ts';
import type { Problem, Span } from '../core/tasks/task.ts';
import type { EngineRequest } from '../engines/engine.ts';
import { requestFor } from '../experiments/suite/requests.ts';
import { type Frame, framesOf } from './frames.ts';
import { isEdited, readKept, type Scene } from './scene.ts';
import { type Line, MOST_STEPS, type Script } from './script/line.ts';
import { placed, play, problemOf } from './script/problem.ts';
import { writeSteps } from './script/read-steps.ts';
import { scriptOf, withSteps } from './script/script.ts';

export interface Staged {
  problem: Problem;
  /** Only a ladder sample has one, and only up to the stage's size. */
  script?: Script;
  /** The place of each of the script's lines before any was removed. */
  kept: number[];
}

/** Throws an `InputError` for a scene that names no sample, or whose edits do not fit it. */
export function stage(scene: Scene, sources?: Sources): Staged {
  const { id, steps, ask, keep } = scene;
  const problem = generateProblem(id, sources);
  const own = scriptOf(id, problem);
  if (!isEdited(scene)) return { problem, script: own, kept: [...(own?.lines.keys() ?? [])] };
  if (!own) throw new InputError(`Only a ladder sample of up to ${MOST_STEPS} steps can be edited.`);
  const whole = steps === undefined ? own : withSteps(own, id, steps);
  const kept = keep === undefined ? [...whole.lines.keys()] : readKept(keep, whole.lines.length);
  const script = { ...whole, asked: ask ?? whole.asked, lines: kept.map((at) => whole.lines[at] as Line) };
  return { problem: problemOf(script), script, kept };
}

export interface ShownLine {
  text: string;
  role: Line['role'];
  span: Span;
  /** The step that it is or follows. 0 is the starting state. */
  step: number;
}

/** What the stage draws. */
export interface Play {
  format: FormatName;
  values: number;
  frames: Frame[];
  asked: readonly string[];
  lines: ShownLine[];
  /** For the box that edits them. */
  steps: string;
}

/** A scene as plain data, which can leave a worker. */
export interface SceneView {
  /** Exactly what a run would send. */
  request: EngineRequest;
  tokens: number;
  question: string;
  target: string;
  evidence: readonly Span[];
  play?: Play;
}

export function viewOf({ problem, script }: Staged, { mode, budget }: Scene): SceneView {
  const { question, target, evidence } = problem;
  const request = requestFor(problem, mode, budget);
  const tokens = Math.ceil(estimateTokens(request.prompt));
  return { request, tokens, question, target, evidence, play: script && playOf(script) };
}

function playOf(script: Script): Play {
  const played = play(script);
  const { settings, name } = played.telling;
  let step = 0;
  return {
    format: settings.format,
    values: settings.values,
    frames: framesOf(played),
    asked: played.trace.asked.map(name),
    lines: placed(script).map(({ text, role, span }) => ({
      text,
      role,
      span,
      step: role === 'step' ? ++step : step,
    })),
    steps: writeSteps(script.lines),
  };
}
