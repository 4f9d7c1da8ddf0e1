import assert from 'node:assert/strict';
import { test } from 'node:test';
import { messages as spanish } from '../../dist/elements/src/locales/es.js';
import { englishMessages } from '../support/messages.js';

test('Spanish has every text, with the same placeholders and plural forms', async () => {
  const english = await englishMessages();
  const shapeOf = (text) =>
    text.split('|').map((form) => [...new Set(form.match(/\{\w+\}/g))].sort());
  const shapes = (table) =>
    Object.fromEntries(Object.entries(table).map(([key, text]) => [key, shapeOf(text)]));
  assert.deepEqual(shapes(spanish), shapes(english));
  const sentences = Object.keys(english).filter((key) =>
    /[a-z]{2} [a-z]+ [a-z]{2}/.test(english[key]),
  );
  assert.deepEqual(
    sentences.filter((key) => spanish[key] === english[key]),
    [],
  );
});
