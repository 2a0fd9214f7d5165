import { expect, test } from 'vitest';
import { parseStateMachine } from './file.ts';

test('reads a machine, whatever its moves are called', () => {
  const machine = parseStateMachine(
    '\ufeff {"states": 2, "note": "x", "moves": {"__proto__": [1, 0], "states": [0, 0]}}\r\n',
  );
  expect(machine.states).toBe(2);
  expect(Object.keys(machine.moves)).toEqual(['__proto__', 'states']);
});

test('reads a machine inside a code fence', () => {
  expect(parseStateMachine('```json\n{"states": 1, "moves": {}}\n```\n')).toEqual({ states: 1, moves: {} });
});

test.each([
  ['', /empty/],
  ['{states: 2}', /not valid JSON/],
  ['[]', /not a JSON object/],
  ['{"states": 0, "moves": {}}', /"states" must be/],
  ['{"states": 1.5, "moves": {}}', /"states" must be/],
  ['{"states": 1e9, "moves": {}}', /limit of 64/],
  ['{"states": 2, "moves": [[0, 1]]}', /"moves" must/],
  ['{"states": 2, "moves": {"a": [0]}}', /"a" must be a list of 2/],
  ['{"states": 2, "moves": {"a": [1, 2]}}', /sends state 1 to 2.*from 0 to 1/],
  ['{"states": 2, "moves": {"a": [1, 0], "a": [0, 0]}}', /Two moves are named "a"/],
])('refuses %j', (text, message) => {
  expect(() => parseStateMachine(text)).toThrow(message);
});
