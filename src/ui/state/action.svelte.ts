import { messageOf } from '../../core/input-error.ts';

/** Something that the user asked for, which takes time and may fail. */
export class Action {
  busy = $state(false);
  error = $state('');

  async run(work: () => unknown): Promise<void> {
    this.busy = true;
    this.error = '';
    try {
      await work();
    } catch (thrown) {
      this.error = messageOf(thrown);
    } finally {
      this.busy = false;
    }
  }

  /** A form's `onsubmit`. */
  onSubmit(work: () => unknown): (event: SubmitEvent) => void {
    return (event) => {
      event.preventDefault();
      void this.run(work);
    };
  }
}
