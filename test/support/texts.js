import assert from 'node:assert/strict';
import { fillIn } from '#base';
import { builtInLanguage } from '#base/languages';

/** Gives a built-in language's text for a key, which it must have. */
export async function textsOf(tag) {
  const language = await builtInLanguage(tag);
  return (key, values = {}) => {
    assert.ok(language.textOf(key), `${tag} lacks ${key}`);
    return fillIn(language.textOf(key), values, language);
  };
}
