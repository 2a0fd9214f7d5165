import { expect, test } from 'vitest';
import { decodeText } from './text.ts';

const text = '{"reply": "café – €5"}\n';
const utf16 = (content: string) => Buffer.from(content, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE with a mark', utf16(`\ufeff${text}`)],
  ['UTF-16BE with a mark', utf16(`\ufeff${text}`).swap16()],
  ['Windows-1252', Buffer.from('{"reply": "caf\xe9 \x96 \x805"}\n', 'latin1')],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

test('one accent is enough to tell Windows-1252 from UTF-8', () => {
  expect(decodeText(Buffer.from('café'))).toBe('café');
  expect(decodeText(Buffer.from('café', 'latin1'))).toBe('café');
});

test('keeps a replacement character that a model wrote', () => {
  expect(decodeText(Buffer.from('a\ufffdb'))).toBe('a\ufffdb');
});

test('the first byte of a byte order mark is not a mark', () => {
  expect(decodeText(Buffer.from('ï ', 'latin1'))).toBe('ï ');
});
