/** `512`, `8K` or `1M`. */
export function shortLength(tokens: number): string {
  if (tokens % 1024 ** 2 === 0) return `${tokens / 1024 ** 2}M`;
  return tokens % 1024 === 0 ? `${tokens / 1024}K` : String(tokens);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b and c`, cut short where there are many. */
export function listed(items: readonly string[]): string {
  const shown = items.length > 5 ? [...items.slice(0, 4), `${items.length - 4} more`] : items;
  const [between, last] = items.some((item) => item.includes(', ')) ? ['; ', '; and '] : [', ', ' and '];
  return shown.length < 2 ? shown.join('') : shown.slice(0, -1).join(between) + last + shown.at(-1);
}
