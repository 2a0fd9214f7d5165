import { expect, test } from 'vitest';
import { InputError } from '../../core/input-error.ts';
import { CATALOGUE, findModel } from './catalogue.ts';
import { parseMirror, withMirrors } from './mirror.ts';

const mirrors = { models: 'http://127.0.0.1:8000/hub/', libraries: 'https://example.org/$&' };

test.each([
  ['', ''],
  ['  \n', ''],
  [' HTTPS://Example.org/ \n', 'https://example.org'],
  ['http://localhost:8000/My/hub//', 'http://localhost:8000/My/hub'],
  ['https://example.org/hub?', 'https://example.org/hub'],
])('%j is read as %j', (text, mirror) => {
  expect(parseMirror(text)).toBe(mirror);
});

test.each([
  ['example.org', /not a web address/],
  ['localhost:8000', /not a web address/],
  ['javascript:alert(1)', /not a web address/],
  ['https:///hub', /not a web address/],
  ['https://example.org:port', /not a web address/],
  ['https://example.org/a\nb', /not a web address/],
  ['https://example.org/?page=1', /Remove the part/],
  ['https://me:secret@example.org', /^(?!.*secret).*password/],
])('%j is refused', (text, message) => {
  expect(() => parseMirror(text)).toThrow(InputError);
  expect(() => parseMirror(text)).toThrow(message);
});

test('weights and libraries each follow their own mirror', () => {
  expect(withMirrors(findModel('qwen3-0.6b-q4f16_1')!, mirrors).source).toEqual({
    kind: 'mlc',
    weights: 'http://127.0.0.1:8000/hub/mlc-ai/Qwen3-0.6B-q4f16_1-MLC',
    library: 'https://example.org/$&/web-llm-models/v0_2_86/base/Qwen3-0.6B-q4f16_1_cs1k-webgpu.wasm',
  });
});

test('a mirror is asked for no revision, and the other host keeps its own', () => {
  const model = findModel('qwen3-0.6b-q4f16_1')!;
  expect(withMirrors(model, { ...mirrors, libraries: '' }).source).toMatchObject({
    revision: undefined,
    libraryRevision: model.source.libraryRevision,
  });
  expect(withMirrors(findModel('qwen3-0.6b-q8_0')!, mirrors).source.revision).toBeUndefined();
});

test('two mirrors cover the whole catalogue, and none changes nothing', () => {
  for (const model of CATALOGUE) {
    expect(JSON.stringify(withMirrors(model, mirrors))).not.toMatch(/huggingface\.co|github/);
    expect(withMirrors(model, { models: '', libraries: '' })).toEqual(model);
  }
});

test.each([
  { kind: 'url', url: 'https://huggingface.co.example.org/a.gguf' },
  { kind: 'url', url: 'https://example.org/https://huggingface.co/a.gguf' },
  { kind: 'file', name: 'a.gguf', sha256: '0'.repeat(64) },
])('%j is left alone', (source) => {
  expect(withMirrors({ ...CATALOGUE[0], source }, mirrors).source).toEqual(source);
});
