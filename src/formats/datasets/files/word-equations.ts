import { DOMParser } from 'linkedom/worker';

// mammoth drops Word's equations (ECMA-376, part 1, 22.1), and a model would be charged for what it never saw.

/** What is used here of linkedom's elements. */
interface Part {
  tagName: string;
  textContent: string;
  children: Part[];
  getAttribute(name: string): string | null;
}

const EQUATION = /<m:oMath(?: [^>]*[^/])?>.*?<\/m:oMath>/gs;
/** Formatting, tracked deletions, and the hidden parts that only take up room. */
const UNSEEN = /Pr$|^w:(?:del|moveFrom)$|^m:phant$/;

/** The XML of a document, with each equation written as a line of text, such as (a+b)/2 or x^2. */
export function withEquations(document: string): string {
  return document.replace(/<\/?m:oMathPara(?: [^>]*)?>/g, '').replace(EQUATION, (xml) => {
    const equation = new DOMParser().parseFromString(xml, 'text/xml').documentElement as Part;
    const text = lineOf(equation).trim().replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
  });
}

const named = ({ children }: Part, name: string): Part[] =>
  children.filter(({ tagName }) => tagName === `m:${name}`);
const bracketed = (text: string): string => (/^(?:\p{L}|[\d.]*)$/u.test(text) ? text : `(${text})`);

function lineOf(part: Part): string {
  const all = (name: string): string[] => named(part, name).map(lineOf);
  const whole = (name: string): string => bracketed(all(name).join(''));
  const marked = (mark: string, name: string): string => {
    const text = whole(name);
    return text && mark + text;
  };
  const setting = (name: string): string | null | undefined => {
    const [settings] = named(part, `${part.tagName.slice(2)}Pr`);
    return settings && named(settings, name)[0]?.getAttribute('m:val');
  };
  const scripts = (): string => marked('_', 'sub') + marked('^', 'sup');
  switch (part.tagName) {
    case 'm:t':
    case 'w:t':
      return part.textContent;
    case 'm:f':
      return `(${whole('num')}${setting('type') === 'noBar' ? ' choose ' : '/'}${whole('den')})`;
    case 'm:sSub':
    case 'm:sSup':
    case 'm:sSubSup':
      return `${all('e').join('')}${scripts()} `;
    case 'm:sPre':
      return `${scripts()} ${whole('e')}`;
    case 'm:rad': {
      const degree = whole('deg');
      return degree ? `${whole('e')}^(1/${degree}) ` : `√${whole('e')} `;
    }
    case 'm:nary':
      return `${setting('chr') ?? '∫'}${scripts()} ${all('e').join('')}`;
    case 'm:d':
      return (
        (setting('begChr') ?? '(') + all('e').join(setting('sepChr') ?? '|') + (setting('endChr') ?? ')')
      );
    case 'm:func':
      return `${all('fName').join('')} ${all('e').join('')}`;
    case 'm:limLow':
    case 'm:limUpp':
      return `${all('e').join('')}${marked(part.tagName === 'm:limLow' ? '_' : '^', 'lim')} `;
    case 'm:acc':
      return whole('e') + (setting('chr') ?? '\u0302');
    case 'm:bar':
      return `${whole('e')}\u0305`;
    case 'm:m':
      return all('mr').join('; ');
    case 'm:mr':
      return all('e').join(', ');
    case 'm:eqArr':
      return all('e').join('; ');
    default:
      return UNSEEN.test(part.tagName) ? '' : part.children.map(lineOf).join('');
  }
}
