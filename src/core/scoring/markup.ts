type Rewrite = readonly [pattern: RegExp, replacement: string];

// Every quantifier that could rescan is bounded, here and throughout the scorer, so that time stays linear.

/** NFKC would make thin spaces and superscripts ordinary, and takes quadratic time over a pile of accents. */
const BEFORE_NFKC: readonly Rewrite[] = [
  [/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g, ','],
  [/(\p{M}{8})\p{M}+/gu, '$1'],
  [/(?<=\d)(?=[¼-¾⅐-⅞]|\\[dt]?frac)/g, ' '],
  [/(?<=\d)(?=[⁻⁰¹²³⁴-⁹])/g, '^'],
];

/** These match only what must change: replacing every space with itself costs more than all the rest. */
const SPACES: readonly Rewrite[] = [
  [/[^\S\n]{2,}|[^\S \n]/g, ' '],
  [/ \n\s*|\n\s+/g, '\n'],
];

const CHARACTERS: readonly Rewrite[] = [
  [/[\u200b\u2060\ufeff\u00ad]/g, ''],
  [/[\u2212\u2010-\u2013]/g, '-'],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/⁄/g, '/'],
  [/。/g, '. '],
  [/\r\n?|[\u2028\u2029]/g, '\n'],
  ...SPACES,
];

const LATEX: readonly Rewrite[] = [
  [/\{,\}|(?<=\d),?\\[,!](?=\d{3})/g, ','],
  [/\\(?:text\w{0,4}|math\w{2,4}|mbox|operatorname)\{([^{}]{0,200})\}/g, '$1'],
  [/\\[dt]?frac\{([^{}]{1,40})\}\{([^{}]{1,40})\}/g, '$1/$2'],
  [/\\[dt]?frac(\d)(\d)/g, '$1/$2'],
  [/\^\{([^{}]{1,20})\}/g, '^$1'],
  [/\\(?:boxed|fbox) ?\{((?:[^{}]|\{[^{}]{0,500}\}){0,500})\}/g, ' answer: $1 '],
  [/\\(?:times|cdot)\b/g, '×'],
  [/\\(?:rightarrow|to)\b/g, '→'],
  [/\\(?:approx|equiv)\b/g, '='],
  [/\\neq?\b/g, '≠'],
  [/\\[bp]?mod\b/g, ' mod '],
  [/\\(?:begin|end)\{\w{1,20}\*?\}|\\(?:left|right|q?quad)\b|\\[()[\],;! \\]|&(?==)/g, ' '],
  [/\\(?=[%$_{}*])/g, ''],
  [/\$/g, ''],
];

const MARKDOWN: readonly Rewrite[] = [
  [/<answer>|<\|begin_of_(?:box|solution)\|>|^#### (?=-?[\d,.]+$)/gim, ' answer: '],
  [/<\/answer>|<\|end_of_(?:box|solution)\|>|<br ?\/?>/gi, '\n'],
  [/<\/?(?:b|i|u|p|em|strong|code|pre|response)>/gi, ''],
  [/^(?:```|~~~)[a-z]{0,12}(?=\n[^])/gim, ''],
  [/(?<=[\d)])\*(?=[\d(])| \* /g, ' × '],
  [/^ ?[-*+•] /gm, '• '],
  [/~~[^~\n]{1,80}~~|[*`]/g, ''],
  [/(?<![\w/])(_{1,2})((?:[^_\n]|(?<=[^\W_])_(?=[^\W_])){1,80})\1(?!\w|\.\w)/g, '$2'],
  [/^(?:#{1,6}|>{1,3}) /gm, ''],
  ...SPACES,
];

/** The text without its typography, LaTeX and Markdown. Every way of marking an answer becomes `answer:`. */
export function plainText(text: string): string {
  const normal = rewrite(text, BEFORE_NFKC).normalize('NFKC');
  return rewrite(normal, [...CHARACTERS, ...LATEX, ...MARKDOWN]).trim();
}

function rewrite(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);
}
