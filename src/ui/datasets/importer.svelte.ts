import { proxy } from 'comlink';
import { messageOf } from '../../core/input-error.ts';
import type { AnswerReading } from '../../formats/datasets/answer-reading.ts';
import type { Preview } from '../../formats/datasets/preview.ts';
import type { ReadProgress } from '../../formats/datasets/progress.ts';
import type { AnswersQuestion, ChosenFile, ReadRequest } from '../../workers/datasets.ts';
import { datasetsWorker } from '../state/workers.ts';

/** An import from its first file to its preview. It outlives a change of page. */
class Importer {
  /** Counts readings, so that one that was cancelled or replaced has no say. */
  #turn = 0;

  kind: ReadRequest['kind'] = $state('dataset');
  files: ChosenFile[] = $state.raw([]);
  progress: ReadProgress | undefined = $state.raw();
  error = $state('');
  preview: Preview | undefined = $state.raw();
  /** It stays once answered, so that the user can see each reading before storing one. */
  question: AnswersQuestion | undefined = $state.raw();
  answers: AnswerReading | undefined = $state();

  /** Files add up, since a table and its folder are chosen apart. One chosen again replaces its former self. */
  add(files: ChosenFile[]): void {
    this.choose([...this.files.filter((old) => !files.some(({ path }) => path === old.path)), ...files]);
  }

  choose(files: ChosenFile[]): void {
    this.clear();
    this.files = files;
    if (files.length > 0) void this.read({ kind: this.kind === 'text' ? 'text' : 'dataset', files });
  }

  readAnswersAs(answers: AnswerReading): void {
    this.answers = answers;
    void this.read({ kind: 'dataset', files: this.files, answers });
  }

  clear(): void {
    this.#turn++;
    this.files = [];
    this.error = '';
    this.preview = this.progress = this.question = this.answers = undefined;
    void datasetsWorker().discard();
  }

  async read(request: ReadRequest): Promise<void> {
    const turn = ++this.#turn;
    this.error = '';
    this.preview = undefined;
    this.progress = { step: 'Starting', done: 0, total: 0 };
    // Reports travel on a channel of their own, so one can arrive after the result.
    const report = (progress: ReadProgress): void => {
      if (turn === this.#turn && this.progress) this.progress = progress;
    };
    try {
      const result = await datasetsWorker().read(request, proxy(report));
      if (turn !== this.#turn) return;
      if ('cause' in result) this.question = result;
      else this.preview = result;
    } catch (thrown) {
      if (turn === this.#turn) this.error = messageOf(thrown);
    }
    if (turn === this.#turn) this.progress = undefined;
  }
}

export const importer = new Importer();
