import assert from 'node:assert/strict';
import { fillIn, toMessage, translate } from '#base';
import { tableOf } from '../../scripts/languages/files.js';

/** Every English text, by its key. */
export const english = tableOf('en');

const wordsIn = (text) => text.toLowerCase().match(/[a-z]+/g) ?? [];

/**
 * Gives a check that a message can be translated whole, and the keys that it has met. The check's
 * `theirs` is text with every word that may be left: the user's own, and names in our formats.
 */
export function messageChecker() {
  const blanked = (text) => text?.replace(/\{\w+(:\w+)?\}|[a-z]/gi, (it) => (it[1] ? it : '·'));
  // Japanese joins lists without a Latin letter.
  const pseudo = { tag: 'ja', textOf: (key) => blanked(english[key]) };
  const seen = new Set();

  function checkParts({ key, values, message, ...rest }) {
    assert.deepEqual(rest, {}, `${key} holds more than a message`);
    seen.add(key);
    if (!/^(sentences$|verbatim$|scratch-(block|key)\.)/.test(key)) {
      assert.ok(english[key], `${key} is in no table`);
      if (!key.startsWith('foreign.')) assert.equal(fillIn(english[key], values), message);
    }
    for (const value of Object.values(values).flat())
      if (typeof value === 'object') checkParts(value);
  }

  function check(said, theirs = '') {
    assert.ok(said?.key && said.values, `“${said?.message}” has no key and values`);
    const message = toMessage(said);
    assert.deepEqual(JSON.parse(JSON.stringify(message)), message);
    checkParts(message);
    const translated = translate(message, pseudo);
    const allowed = new Set(wordsIn(theirs));
    const left = wordsIn(translated).filter((word) => !allowed.has(word));
    assert.deepEqual(left, [], `“${said.message}” became “${translated}”`);
  }

  const unseen = (scope) =>
    Object.keys(english).filter((key) => key.startsWith(`${scope}.`) && !seen.has(key));
  return { check, unseen };
}
