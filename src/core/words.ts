/** `512`, `8K` or `1M`. */
export function shortLength(tokens: number): string {
  if (tokens % 1024 ** 2 === 0) return `${tokens / 1024 ** 2}M`;
  return tokens % 1024 === 0 ? `${tokens / 1024}K` : String(tokens);
}

export const whole = (value: number): string => Math.round(value).toLocaleString('en-US');

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${whole(count)} ${count === 1 ? noun : plural}`;

/** Of an ISO time, the same in every locale and time zone. */
export const utcMinute = (iso: string): string => `${iso.slice(0, 16).replace('T', ' ')} UTC`;

/** `a, b and c`, cut short where there are many. */
export function listed(items: readonly string[]): string {
  const shown = items.length > 5 ? [...items.slice(0, 4), `${items.length - 4} more`] : items;
  const [between, last] = items.some((item) => item.includes(', ')) ? ['; ', '; and '] : [', ', ' and '];
  return shown.length < 2 ? shown.join('') : shown.slice(0, -1).join(between) + last + shown.at(-1);
}
