import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { outlineOf, readSheet } from '#sb3/editing';
import { unpackSource } from 'blockwright/sb3';
import { openEditor } from '../browser/scratch-canvas-page.js';

const folder = join(process.env.CORPUS, 'scratch');
const all = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.sb3'));
const names = all.sort();

/**
 * Runs in the page. Each target is opened, and then one of its scripts is moved. Every edit compares
 * all the blocks on the canvas with the text, so one that read back wrong would be written too.
 */
async function openAndMove(url) {
  const { editor, headsOf, show } = window;
  const failures = [];
  const note = ({ detail }) => failures.push(detail.message);
  editor.addEventListener('bw-error', note);
  await editor.load(url);
  await editor.settled();
  const opened = editor.value;
  const targets = [];
  for (const index of editor.shadowRoot.querySelectorAll('[data-target]').keys()) {
    const before = editor.files;
    await show(editor, index);
    const heads = headsOf(editor);
    const isUntouched = () =>
      Object.keys(before).every((name) => editor.files[name] === before[name]);
    const found = {
      drawn: heads.length,
      faults: heads.filter(({ type }) => type.endsWith('_fault')).length,
    };
    const turn = async () => {
      await new Promise(requestAnimationFrame);
      for (let count = 0; count < 3; count++) await new Promise((resolve) => setTimeout(resolve));
    };
    await turn();
    targets.push({ ...found, untouched: isUntouched() });
    heads[heads.length >> 1]?.moveBy(40, 24);
    await turn();
  }
  editor.removeEventListener('bw-error', note);
  return { failures, targets, opened, moved: editor.value };
}

/** The lines of a text, with the place of each script set apart. */
function split(text) {
  const isPlace = (line) => line.startsWith('# script at ');
  const lines = text.split('\n');
  return { places: lines.filter(isPlace), rest: lines.filter((line) => !isPlace(line)) };
}

test('every project opens as blocks, unchanged, and a move changes only a place', async (t) => {
  const files = names.map((name, index) => [`/${index}.zip`, readFileSync(join(folder, name))]);
  const page = await openEditor(t, { files: Object.fromEntries(files) });
  await page.evaluate(() => document.querySelector('#stage').remove());
  assert.ok(all.length >= 123);
  for (const [index, name] of names.entries()) {
    await t.test(name, async () => {
      const { failures, targets, opened, moved } = await page.evaluate(
        openAndMove,
        `/${index}.zip`,
      );
      assert.deepEqual(failures, []);
      const [before, after] = [opened, moved].map((value) => unpackSource(value).files);
      const expected = outlineOf(before).targets.map((target) => {
        const drawn = readSheet(before, target).scripts.length;
        if (drawn > 0) {
          const [was, now] = [before, after].map((each) => split(each[target.source]));
          assert.deepEqual(now.rest, was.rest);
          const left = [...was.places];
          const added = now.places.filter(
            (line) => !left.includes(line) || !left.splice(left.indexOf(line), 1),
          );
          assert.equal(added.length, 1, target.name);
          after[target.source] = before[target.source];
        }
        return { drawn, faults: 0, untouched: true };
      });
      assert.deepEqual(targets, expected);
      assert.deepEqual(after, before);
    });
  }
});
