import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isolateAll } from '#base/languages';
import { tableOf } from '../../scripts/languages/files.js';

const MARKS = { '\u2066': '⟦', '\u2068': '⟨', '\u2069': '⟩' };
const MARK = /[\u2066-\u2069]/g;

test('code and values are isolated, and a sentence’s own marks are not', () => {
  for (const expected of [
    'لا يوجد «⟨{name}⟩». ⟨{advice}⟩',
    'في ⟦{file}:{line}⟩: ⟨{reason}⟩',
    'اكتب ⟦greet("a")⟩ أو ⟦--lang⟩ أو ⟦[1, 2]⟩.',
    'المكعب ⟨{block}⟩ (العرض ⟨{width}⟩)',
    'اختر {names:or}.',
    'Nothing in {name} runs right to left.',
  ]) {
    const { text } = isolateAll({ text: expected.replace(/[⟦⟨⟩]/g, '') });
    assert.equal(
      text.replace(MARK, (mark) => MARKS[mark]),
      expected,
    );
  }
});

test('Arabic gains only marks, and none in what becomes a block or a name', () => {
  const plain = tableOf('ar');
  const marked = isolateAll(plain);
  for (const key in plain) assert.equal(marked[key].replace(MARK, ''), plain[key]);
  for (const key of ['blocks.tool', 'blocks.json_parse', 'projects.copyName'])
    assert.equal(marked[key], plain[key]);
});
