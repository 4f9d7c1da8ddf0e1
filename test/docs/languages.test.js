import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fillIn } from '#base';
import { builtInFor, builtInLanguage } from '#base/languages';
import { faultsOf, soundTableOf } from '../../scripts/languages/faults.js';
import { englishEntries, tableOf, translatedTags } from '../../scripts/languages/files.js';
import { english } from '../support/messages.js';

test('en.json has every text of the code, and no translation has a fault', () => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['scripts/languages/report.js', '--check'],
    { encoding: 'utf8' },
  );
  assert.equal(stderr, '');
  assert.equal(status, 0);
  assert.match(stdout, /^es +\d+% +\d+ of \d+$/m);
});

test('no sentence of a translation is the English copied', () => {
  for (const tag of translatedTags()) {
    const copied = Object.entries(tableOf(tag)).filter(
      ([key, text]) => text === english[key] && /\b[a-z]{2,} [a-z]+ [a-z]+ [a-z]{2}/.test(text),
    );
    assert.deepEqual(copied, [], tag);
  }
});

const SOURCE = englishEntries([
  ['hello', 'Hello, {name}.'],
  ['steps', '{name} took one step.|{name} took {count} steps.'],
]);

test('mismatched placeholders and plural forms are caught', () => {
  const faults = (tag, entries) => faultsOf(tag, entries, SOURCE).join(' ');
  const steps = { steps_one: '{name}: un paso', steps_other: '{name}: {count} pasos' };
  assert.equal(faults('es', { hello: '', ...steps }), '');
  assert.match(faults('es', { hello: 'Hola, {nombre}.' }), /lacks \{name\}.*has \{nombre\}/);
  assert.match(faults('es', { bye: 'Adiós.' }), /bye is not in en\.json/);
  assert.match(faults('es', { steps: '{name}: {count} pasos' }), /needs plural forms/);
  assert.match(faults('es', { ...steps, steps_few: steps.steps_other }), /es does not have/);
  assert.match(faults('es', { steps_one: steps.steps_one }), /has no steps_other/);
  assert.match(faults('ar', steps), /lacks the plural forms zero, two, few, many/);
  assert.match(faults('ru', steps), /lacks the plural forms few, many/);
  // In Russian, 21 takes the singular too.
  assert.match(faults('ru', steps), /steps_one lacks \{count\}/);
});

test('a text with a fault is left out of the build', () => {
  const entries = {
    hello: 'Hola, {nombre}.',
    steps_one: '{name}: 1',
    steps_other: '{name}: {count}',
  };
  assert.deepEqual(Object.keys(soundTableOf('es', entries, SOURCE)), ['steps']);
});

test("a file's plural forms are picked as its language picks them", () => {
  const forms = ['zero', 'one', 'two', 'few', 'many', 'other'];
  const entries = Object.fromEntries(forms.map((form) => [`steps_${form}`, form]));
  for (const tag of ['ar', 'es', 'fr', 'ja', 'pl', 'pt-BR', 'ru']) {
    const { steps } = tableOf(tag, entries);
    for (const count of [0, 1, 2, 3, 11, 21, 100, 1.5, 1e6])
      assert.equal(fillIn(steps, { count }, { tag }), new Intl.PluralRules(tag).select(count));
  }
  assert.deepEqual(tableOf('es', { hello: '', steps_one: 'un paso' }), {});
});

test('a tag finds its nearest built-in language, and any other gets English', async () => {
  const tags = ['es-MX', 'pt_br', 'pt', 'AR', 'en-US', 'tlh', 'constructor'];
  assert.deepEqual(tags.map(builtInFor), [
    'es',
    'pt-BR',
    'pt-BR',
    'ar',
    'en',
    undefined,
    undefined,
  ]);
  assert.equal(
    (await builtInLanguage('es-MX')).textOf('common.dismiss'),
    tableOf('es')['common.dismiss'],
  );
  assert.equal((await builtInLanguage('tlh')).textOf('common.dismiss'), undefined);
});
