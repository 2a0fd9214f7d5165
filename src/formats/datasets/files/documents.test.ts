import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { filesOf, read } from '../../../../tests/support/datasets.ts';
import { docxOf, paragraph, xlsxOf } from '../../../../tests/support/office.ts';
import { readOwnText } from '../read-text.ts';

const textOf = async (name: string, content: string | Uint8Array) =>
  (await readOwnText(filesOf({ [name]: content }))).source.text;

test('a Word file gives its paragraphs, tables and footnotes, with changes accepted, also from a zip', async () => {
  const row = (...cells: string[]) =>
    `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`;
  const changed = '<w:del><w:r><w:delText>9</w:delText></w:r></w:del><w:ins><w:r><w:t>7</w:t></w:r></w:ins>';
  const note = '<w:r><w:footnoteReference w:id="1"/></w:r>';
  const file = docxOf(
    `${paragraph('R&amp;D: €', changed + note)}<w:tbl>${row('Well', 'Depth')}${row('North', '3.5')}</w:tbl>`,
    'Before tax.',
  );
  const text = 'R&D: €7^[1]\n\nWell | Depth\nNorth | 3.5\n\n 1. Before tax.';
  expect(await textOf('a.docx', file)).toBe(text);
  expect(await textOf('a.zip', zipSync({ 'a.docx': file }))).toBe(text);
});

const run = (text: string) => `<m:r><m:rPr><m:sty m:val="p"/></m:rPr><m:t>${text}</m:t></m:r>`;
const math = (name: string, parts: Record<string, string>, settings = '') =>
  `<m:${name}><m:${name}Pr>${settings}</m:${name}Pr>${Object.entries(parts)
    .map(([part, text]) => `<m:${part}>${run(text)}</m:${part}>`)
    .join('')}</m:${name}>`;

test.each([
  ['p<0.05 & q', run('p&lt;0.05 &amp; q') + `<w:del>${run('9')}</w:del>`],
  ['2((a+b)/12)', run('2') + math('f', { num: 'a+b', den: '12' })],
  ['10^(-3) 5', math('sSup', { e: '10', sup: '-3' }) + run('5')],
  ['√(x+1)', math('rad', { deg: '', e: 'x+1' })],
  ['8^(1/3) 5', math('rad', { deg: '3', e: '8' }) + run('5')],
  ['∑_(i=1)^n i', math('nary', { sub: 'i=1', sup: 'n', e: 'i' }, '<m:chr m:val="∑"/>')],
  ['[x', math('d', { e: 'x' }, '<m:begChr m:val="["/><m:endChr m:val=""/>')],
])('a Word equation is read as %s', async (text, xml) => {
  const body = `<w:p><m:oMathPara><m:oMathParaPr/><m:oMath>${xml}</m:oMath></m:oMathPara></w:p>`;
  expect(await textOf('a.docx', docxOf(body))).toBe(text);
});

test("a Word file's page headers and footers are read once each, without page numbers", async () => {
  const header = paragraph('R&amp;D-4471', '<w:r><w:tab/><w:t>Draft $&amp;</w:t></w:r>');
  const margins = {
    'word/header1.xml': header,
    'word/header2.xml': header,
    'word/footer1.xml': paragraph('Acme') + paragraph('1'),
  };
  const text = await textOf('a.docx', docxOf(paragraph('Terms'), '', '', '', margins));
  expect(text).toBe('R&D-4471 Draft $&\n\nTerms\n\nAcme');
});

test.each([
  [
    '<title>T</title><style>p{}</style><script>x="<p>"</script><h1>Wells</h1><!-- no --><p>A\n b',
    'Wells\n\nA b',
  ],
  ['<!DOCTYPE html><html><head><title>T</title></head><body><p>A</p></body></html><p>B', 'A\n\nB'],
  [
    'caf&eacute; &amp; &#8364;5 &lt;b&gt; <a href="http://x">link</a> 10<sup>6</sup>',
    'café & €5 <b> link 10^6',
  ],
  [
    '<p hidden>x</p><p style="color:red;DISPLAY: none">x</p><noscript>x</noscript><img src="data:x" alt="Map">',
    '[Map]',
  ],
  ['<pre>a\r\n b\rc</pre>', 'a\n b\nc'],
  ['<dl><dt>Depth<dd>3</dl>', 'Depth\n3'],
  ['<table><tr><td rowspan=2>N<td colspan=2>A<td>1<tr><td>B<td><td>2</table>', 'N | A | | 1\n| B | | 2'],
  [Buffer.from('<meta charset="windows-1251"><p>\xcf\xf3\xf8\xea\xe8\xed', 'latin1'), 'Пушкин'],
  [Buffer.from('<meta charset="shift_jis"><p>\x93\xfa\x96\x7b', 'latin1'), '日本'],
  [Buffer.from('<p>caf\xe9 \x805', 'latin1'), 'café €5'],
  ['<meta charset="iso-8859-1"><p>café', 'café'],
  [Buffer.from('\ufeff<p>café', 'utf16le'), 'café'],
])('a web page gives what a reader sees: %#', async (page, text) => {
  expect(await textOf('a.html', page)).toBe(text);
});

test('a web page is known by its start too, unless it is named as text', async () => {
  expect(await textOf('saved', '<html><p>A')).toBe('A');
  expect(await textOf('a.txt', '<html><p>A')).toBe('<html><p>A');
});

test('a workbook can be a document', async () => {
  const file = xlsxOf({ name: 'Q1', rows: [['Margin', { value: 0.25, format: '0%' }]] });
  expect(await textOf('a.xlsx', file)).toBe('Sheet: Q1\nMargin | 25%');
});

test('a Word file that unpacks past its limit is refused unread', async () => {
  const file = Buffer.from(docxOf(paragraph('A')));
  file.writeUInt32LE(25 * 2 ** 20, file.lastIndexOf('PK\x01\x02') + 24);
  await expect(textOf('a.docx', file)).rejects.toThrow('past the limit of 24 MiB');
});

test('an unreadable file stops only the questions that use it', async () => {
  const files = {
    'a.txt': 'Ada did.',
    'b.docx': docxOf('<w:p>').slice(0, 99),
    'c.zip': 'PK\x03\x04',
    'd.bin': '\0',
  };
  const { questions, leftOut } = await read(
    'question,answer,document\nWho?,Ada,a.txt\nWhy?,So,b.docx',
    files,
  );
  expect(questions).toHaveLength(1);
  expect(leftOut).toMatchObject([{ place: 'Row 3', cause: expect.stringContaining('"b.docx" is damaged') }]);
  await expect(read('question,answer\nWho?,Ada', files)).rejects.toThrow(
    /damaged.* Every question gets every document/,
  );
});

test.each([
  'Smith, J. (2020). On wells. Water, 3(2).',
  '"Annual report, p. 4"',
  'https://example.org/report.pdf',
  'Wikipedia',
  'a.txt page 3',
])('a source such as %s is a citation, and no part of the prompt', async (source) => {
  const table = `question,answer,source\nWho?,Ada,"${source.replaceAll('"', '')}"`;
  for (const files of [{}, { 'a.txt': 'Ada did.' }] as Record<string, string>[]) {
    const { id, notices } = await read(table, files);
    expect(id).toBe((await read('question,answer\nWho?,Ada', files)).id);
    expect(notices[0]).toMatch(/taken for citations/);
  }
});

test('a source can still be a file or the text, and one that is absent comes with a hint', async () => {
  const inputOf = async (...args: Parameters<typeof read>) => (await read(...args)).questions[0]!.input;
  const table = 'question,answer,source\nWho?,Ada,';
  expect(await inputOf(`${table}a`, { 'a.txt': 'Ada did.', 'b.txt': 'No.' })).toMatch(/^Ada did.\n\nWho/);
  expect(await inputOf(`${table}Ada did.`)).toMatch(/^Ada did.\n\nWho/);
  await expect(read(`${table}a.pdf`)).rejects.toThrow('rename it "citation"');
});

test("a Word file's clauses have the numbers that Word shows", async () => {
  const levels = [
    ['upperRoman', 'Article %1', 4],
    ['decimal', '%1.%2', 1],
    ['lowerLetter', '(%3)', 1],
  ].map(
    ([format, text, start], at) =>
      `<w:lvl w:ilvl="${at}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/>${at === 1 ? '<w:isLgl/>' : ''}<w:lvlText w:val="${text}"/></w:lvl>`,
  );
  const list = (id: number, more = '') =>
    `<w:num w:numId="${id}"><w:abstractNumId w:val="0"/>${more}</w:num>`;
  const restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>';
  const numbering = `<w:abstractNum w:abstractNumId="0">${levels.join('')}</w:abstractNum>${list(1)}${list(2, restart)}`;
  const at = (level: number, id = 1) =>
    `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${id}"/></w:numPr>`;
  const styles = `<w:style w:type="paragraph" w:styleId="Clause"><w:pPr>${at(0)}</w:pPr></w:style>`;
  const clause = '<w:pStyle w:val="Clause"/>';
  const body = [clause, at(1), '', at(1), at(2), at(2), clause + at(0, 0), clause, at(1), at(0, 2), at(0, 2)]
    .map((properties) => `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>x</w:t></w:r></w:p>`)
    .join('');
  expect((await textOf('a.docx', docxOf(body, '', numbering, styles))).replaceAll('\n\n', '|')).toBe(
    'Article IV x|4.1 x|x|4.2 x|(a) x|(b) x|x|Article V x|5.1 x|Article I x|Article II x',
  );
});
