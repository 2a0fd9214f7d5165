import { InputError } from '../../core/input-error.ts';

/** The ways to read a column of answers, for where the file does not show which is meant. */
export const ANSWER_READINGS = {
  text: 'text, exactly as written',
  values: 'numbers, dates, and yes or no, where they look like them',
  'index-from-0': "an option's place, where the first is 0",
  'index-from-1': "an option's place, where the first is 1",
};

export type AnswerReading = keyof typeof ANSWER_READINGS;

/** The user has to choose one of `readings`. The message gives the cause, and whoever asks adds the remedy. */
export class UnclearAnswers extends InputError {
  readonly readings: readonly AnswerReading[];

  constructor(message: string, readings: readonly AnswerReading[]) {
    super(message);
    this.readings = readings;
  }
}
