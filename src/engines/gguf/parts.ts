/** The name of a split model's first file, given that of any of its files. A whole model's name stays as it is. */
const firstPart = (name: string): string => name.replace(/-\d{5}(-of-\d{5}\.gguf)$/i, '-00001$1');

/** The GGUF models among some files, each with its parts and a label, largest first. */
export function modelsAmong<T extends { name: string; size: number }>(
  files: readonly T[],
): { label: string; parts: T[] }[] {
  // A projector for images is no model, and a dot starts the name of macOS's shadow of a file.
  const ggufs = files.filter(({ name }) => /^[^.].*\.gguf$/i.test(name) && !/mmproj/i.test(name));
  const models = [...new Set(ggufs.map(({ name }) => firstPart(name)))].sort().map((first) => ({
    label: first.replace(/(-00001-of-\d{5})?\.gguf$/i, ''),
    parts: ggufs.filter(({ name }) => firstPart(name) === first),
  }));
  const sizeOf = ({ parts }: { parts: T[] }): number => parts.reduce((sum, { size }) => sum + size, 0);
  return models.sort((a, b) => sizeOf(b) - sizeOf(a));
}
