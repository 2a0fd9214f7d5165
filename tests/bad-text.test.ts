import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collectSetting, listOf, wholeNumber } from '../src/cli/options.ts';
import { MAXIMUMS } from '../src/core/maximums.ts';
import { parseTokens } from '../src/core/tasks/settings.ts';
import { MODES } from '../src/core/tasks/task.ts';
import { parseAddress, parseKey } from '../src/engines/endpoint/address.ts';
import { FIRST_SETUP, queryOf, setupFrom } from '../src/ui/lab/setup.ts';
import { compareLink, trialLink } from '../src/ui/results/links.ts';
import { link, parseRoute } from '../src/ui/state/fragment.ts';
import { anyText, expectReadOrRefused, textOf } from './support/bad-input.ts';

const numbers = fc.oneof(
  textOf('0', '1', '8', '192', '512', '000', ',', ' ', 'k', 'M', '.', '-', '\n'),
  anyText,
);

test('a list of lengths is refused, or is within the limit and reads back', () => {
  const read = (text: string) => listOf(parseTokens)(text);
  expectReadOrRefused(numbers, read, (lengths) => {
    expect(lengths.filter((n) => !Number.isInteger(n) || n < 1 || n > MAXIMUMS.sampleTokens)).toEqual([]);
    expect(read(lengths.join(', '))).toEqual(lengths);
  });
  expect([read('8,192'), read('256,512')]).toEqual([[8192], [256, 512]]);
});

test("a flag's number is refused, or is within its range", () => {
  expectReadOrRefused(numbers, wholeNumber('--count', 1, 9000), (count) => {
    expect(Number.isInteger(count) && count >= 1 && count <= 9000).toBe(true);
  });
});

test('a --set is refused, or gives one setting of its own, whatever its name', () => {
  const inputs = textOf('steps', '__proto__', '=', '4', ' ', '\n');
  expectReadOrRefused(inputs, collectSetting, (settings) => expect(Object.keys(settings)).toHaveLength(1));
});

test('an address is refused, or is a plain web address that names the same server again', () => {
  const start = fc.constantFrom('', 'http://', 'HTTPS://', 'file://', 'javascript:', 'http://me:pw@');
  const host = fc.constantFrom('localhost', 'localhost:8080', 'example.test', '[::1]', '');
  const rest = textOf('/', '/v1', '/chat/completions', '?key=1', '?api-version=1', '#', '%', ' ', 'é', '\\');
  const inputs = fc.tuple(start, host, fc.oneof(rest, anyText)).map((parts) => parts.join(''));
  expectReadOrRefused(inputs, parseAddress, (address) => {
    expect(address).toMatch(/^https?:\/\/[^\s#]+$/);
    expect(new URL(address)).toMatchObject({ username: '', password: '' });
    expect(new URL(parseAddress(address)).origin).toBe(new URL(address).origin);
  });
});

test('a key is refused, or fits in a header', () => {
  expectReadOrRefused(anyText, parseKey, (key) => expect(new Headers({ key }).get('key')).toBe(key));
});

const follow = (fragment: string) => parseRoute(new URL(fragment, 'http://localhost/').hash);
const names = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1 }),
  textOf('/', '?', '#', '%', '&', '+', ' '),
);

test('any fragment is a route', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, textOf('/', '?', '%', '%E0', '=', 'results')), (text) => {
      expect(follow(`#${text}`).page).toMatch(/^[^/?]+$/);
      expect(follow(link('results', text)).page).toBe('results');
    }),
  );
});

test('the links of Results read back, whatever the ids', () => {
  fc.assert(
    fc.property(fc.array(names), names, names, fc.constantFrom(...MODES), (ids, runId, id, mode) => {
      expect(follow(compareLink(ids)).query.getAll('compare')).toEqual(ids);
      const { page, subject, query } = follow(trialLink(runId, { id, mode }));
      expect([page, subject, query.get('trial'), query.get('mode')]).toEqual(['results', runId, id, mode]);
    }),
  );
});

test("a lab's link is ignored, or reads back", () => {
  const values = fc.oneof(numbers, textOf('parity', 'deltanet', ',', '16'));
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(FIRST_SETUP)), values, (name, value) => {
      const setup = setupFrom(new URLSearchParams({ [name]: value })) ?? FIRST_SETUP;
      expect(setupFrom(follow(link('lab', '', queryOf(setup))).query)).toEqual(setup);
    }),
  );
});
