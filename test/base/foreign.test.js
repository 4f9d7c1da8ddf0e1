// Words that are not ours: Blockly's, a browser's, and those that a server sends.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as blockly from 'blockly/msg/en';
import { messagesIn, TEXTS_KEY, toMessage } from '#base';
import { LACKING, TABLES } from '../../dist/elements/src/shared/blockly/words.js';
import { english } from '../support/messages.js';

/** For what our canvases do not have: Blockly's variables, dialogs, bin, zoom and list of keys. */
const UNMET =
  /^(SHORTCUTS|ZOOM|RESET_ZOOM|DIALOG|OPEN_TRASH|ARIA_LABEL_TRASH|FIELD_LABEL_VARIABLE)|MUTATOR|^(CAPS_LOCK|END|HOME|INSERT|PAGE_\w+|PAUSE|TAB)_KEY/;

test('each of Blockly’s words is in its table for a language, or else in ours', async () => {
  const core = new Set(
    readFileSync('node_modules/blockly/blockly_compressed.js', 'utf8').match(/\w+/g),
  );
  const met = Object.keys(blockly).filter((key) => core.has(key) && !UNMET.test(key));
  assert.ok(met.length > 100);
  for (const [lang, load] of TABLES) {
    const table = await load();
    const left = met.filter((key) => table[key] === blockly[key] && !LACKING.includes(key));
    assert.deepEqual(left, [], lang);
  }
});

test('what each browser says of a failure gets a key, and keeps its English', () => {
  const cases = [
    [new TypeError('Failed to fetch'), 'network'],
    [new TypeError('NetworkError when attempting to fetch resource.'), 'network'],
    [new TypeError('Load failed'), 'network'],
    [new TypeError('Failed to fetch dynamically imported module: /a.js'), 'code'],
    [new TypeError('error loading dynamically imported module: /a.js'), 'code'],
    [new TypeError('Importing a module script failed.'), 'code'],
    [new DOMException('No room.', 'QuotaExceededError'), 'storageFull'],
    [new DOMException('Denied.', 'SecurityError'), 'browser'],
  ];
  for (const [error, name] of cases) {
    const key = `foreign.${name}`;
    assert.deepEqual(toMessage(error), { key, values: {}, message: error.message });
    assert.ok(english[key], key);
  }
  assert.equal(toMessage(new Error('Failed to fetch')).key, 'verbatim');
});

test('of the messages that a server sends, only sound ones are taken', () => {
  const sound = {
    key: 'a',
    message: 'b',
    values: { c: [1, 'd', { key: 'e', message: '', values: {} }] },
  };
  const deep = Array.from({ length: 50 }).reduce(
    (inner) => ({ ...sound, values: { inner } }),
    sound,
  );
  const broken = [
    null,
    'a',
    { key: 'a' },
    { ...sound, values: { c: null } },
    { ...sound, values: { c: [[1]] } },
    deep,
  ];
  assert.deepEqual(messagesIn({ [TEXTS_KEY]: [...broken, sound] }), [sound]);
  assert.deepEqual(messagesIn({ [TEXTS_KEY]: 7 }), []);
});
