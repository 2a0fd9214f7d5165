export function slug(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 48)
    .replace(/^-|-$/g, '');
}

/** The time and then each name, so that files sort by when they were made. */
export function datedName(createdAt: string, names: readonly string[], extension: string): string {
  const time = createdAt.slice(0, 19).replace('T', '-').replaceAll(':', '');
  return `${[time, ...names].map(slug).filter(Boolean).join('-')}.${extension}`;
}
