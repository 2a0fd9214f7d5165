/** States are 0 to `states` - 1. A move lists the next state for each of them. */
export interface StateMachine {
  states: number;
  moves: Readonly<Record<string, readonly number[]>>;
}
