import { strToU8, zipSync } from 'fflate';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function officeFile(main: string, parts: Record<string, string>, links: [type: string, target: string][]) {
  const relations = (all: string[][]) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${all
      .map(
        ([type, target], at) => `<Relationship Id="r${at}" Type="${RELATION}/${type}" Target="${target}"/>`,
      )
      .join('')}</Relationships>`;
  const files = {
    '[Content_Types].xml': '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    '_rels/.rels': relations([['officeDocument', main]]),
    [`${main.replace('/', '/_rels/')}.rels`]: relations(links),
    ...parts,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])), {
    level: 1,
  });
}

export const paragraph = (text: string, more = '') => `<w:p><w:r><w:t>${text}</w:t></w:r>${more}</w:p>`;

/** All is XML but the text of footnote 1. */
export function docxOf(body: string, footnote = '', numbering = '', styles = '', more = {}) {
  const names = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const parts = {
    ...more,
    'word/numbering.xml': `<w:numbering ${names}>${numbering}</w:numbering>`,
    'word/styles.xml': `<w:styles ${names}>${styles}</w:styles>`,
    'word/document.xml': `<w:document ${names}><w:body>${body}</w:body></w:document>`,
    'word/footnotes.xml': `<w:footnotes ${names}><w:footnote w:id="1">${paragraph(footnote)}</w:footnote></w:footnotes>`,
  };
  return officeFile('word/document.xml', parts, [['footnotes', 'footnotes.xml']]);
}

type Cell = string | number | boolean | { value?: number; format?: string; formula?: string };
type Sheet = { rows: Cell[][]; name?: string; hidden?: boolean; merge?: string };

/** Written here, so that the library that reads workbooks is not tested against itself. */
export function xlsxOf(...sheets: Sheet[]) {
  const formats = ['General'];
  const cellXml = (cell: Cell, place: string) => {
    if (typeof cell === 'string') return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
    if (typeof cell === 'boolean') return `<c r="${place}" t="b"><v>${Number(cell)}</v></c>`;
    const {
      value,
      format = 'General',
      formula,
    } = typeof cell === 'number' ? ({ value: cell } as Cell & object) : cell;
    if (!formats.includes(format)) formats.push(format);
    return `<c r="${place}" s="${formats.indexOf(format)}">${formula ? `<f>${formula}</f>` : ''}<v>${value ?? ''}</v></c>`;
  };
  const sheetXml = ({ rows, merge }: Sheet) =>
    `<worksheet><sheetData>${rows
      .map(
        (cells, row) =>
          `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, 'ABCDEFGH'[at]! + (row + 1))).join('')}</row>`,
      )
      .join(
        '',
      )}</sheetData>${merge ? `<mergeCells><mergeCell ref="${merge}"/></mergeCells>` : ''}</worksheet>`;
  const listed = sheets.map(
    ({ name = 'Sheet1', hidden }, at) =>
      `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}" state="${hidden ? 'hidden' : 'visible'}"/>`,
  );
  const parts = {
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(sheet)])),
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/styles.xml': `<styleSheet><numFmts>${formats
      .map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code.replaceAll('"', '&quot;')}"/>`)
      .join(
        '',
      )}</numFmts><cellXfs>${formats.map((_, at) => `<xf numFmtId="${164 + at}"/>`).join('')}</cellXfs></styleSheet>`,
  };
  const links = sheets.map((_, at): [string, string] => ['worksheet', `worksheets/sheet${at}.xml`]);
  return officeFile('xl/workbook.xml', parts, [...links, ['styles', 'styles.xml']]);
}
