import { list } from '../text/words.ts';

/** Keys that differ in their first word alone. Each has enough values for twelve keys in twelve files. */
export interface KeyFamily {
  keys: readonly string[];
  step: number;
  /** A value is `step` times a whole number in this range. */
  multiples: readonly [min: number, max: number];
}

function family(ending: string, step: number, min: number, max: number, openings: string): KeyFamily {
  return { keys: list(openings).map((opening) => `${opening}_${ending}`), step, multiples: [min, max] };
}

// prettier-ignore
export const KEY_FAMILIES: readonly KeyFamily[] = [
  family('timeout_ms', 50, 2, 199, 'read write connect idle request response lock query login drain startup shutdown'),
  family('port', 1, 3000, 9999, 'http admin metrics health debug proxy cache database mail trace status control'),
  family('pool_size', 1, 4, 256, 'reader writer worker thread socket buffer session client replica primary render upload'),
  family('ttl_seconds', 30, 1, 240, 'cache token session lease cookie record message ticket invite preview link route'),
  family('limit_mb', 16, 1, 256, 'memory disk upload download heap swap cache log body image export archive'),
  family('queue_size', 25, 2, 399, 'input output retry event task mail audit send receive priority batch overflow'),
  family('retention_days', 1, 3, 365, 'log audit backup trace metric event message report snapshot invoice draft trash'),
  family('interval', 5, 1, 199, 'poll flush sync refresh retry ping scan cleanup report backup probe renew'),
  family('rate_limit', 10, 1, 600, 'user guest admin search login signup export import global tenant partner burst'),
  family('batch_size', 8, 1, 256, 'insert update delete fetch index export import publish replay merge scan purge'),
];

export const ENVIRONMENTS = list(
  'production staging development testing canary preview sandbox demo local nightly fallback training',
);

export const DOMAINS = list(`
  account address alert asset audit billing booking calendar cart catalog chat checkout claims comment contact
  content coupon customer delivery device document email feed fraud gift identity image inventory invoice ledger
  license loyalty maps media member message order partner payment payroll photo pricing profile quota rating
  refund report review reward schedule search shipping stock support survey tax ticket travel video wallet
`);

export const ROLES = list(`
  api worker gateway service proxy store sync web admin cron stream router indexer monitor loader bridge
  portal engine relay agent
`);

/** Settings whose values are not numbers. */
export const WORD_SETTINGS: readonly (readonly [key: string, values: readonly string[]])[] = [
  ['log_level', list('debug info warn error')],
  ['log_format', list('json text plain')],
  ['region', list('eu-west eu-north us-east us-west ap-south')],
  ['compression', list('gzip zstd none')],
  ['auth_mode', list('token basic oauth none')],
  ['storage', list('local shared memory')],
  ['restart', list('always never on-failure')],
  ['balancing', list('random weighted sticky')],
  ['tracing', list('true false')],
  ['verify_tls', list('true false')],
  ['auto_migrate', list('true false')],
  ['maintenance', list('true false')],
];

export const COMMENTS = list(`
  tuned after the load test, ask the owners before editing, a change needs a restart, see the runbook,
  reviewed last quarter, copied from the template, do not put secrets here, raised after the outage,
  read once at startup, agreed with operations, to be cleaned up, checked by the linter
`);
