import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { builtInLanguage, LANGUAGES } from '#base/languages';
import { measureImage, measureSound } from '#sb3/editing';
import { loadFromLibrary, searchLibrary, TAGS } from '#scratch/library';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { compile } from 'blockwright/sb3';
import { loadProject } from 'blockwright/scratch/node';
import { build } from 'esbuild';
import { noticesFor } from '../../scripts/licences.js';
import { root } from '../../scripts/run.js';
import { libraryProject } from './library-project.js';

const languages = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (tag) => [tag, await builtInLanguage(tag)])),
);
const namesFor = (kind, words, lang) =>
  searchLibrary(kind, words, languages[lang]).map(({ name }) => name);
const filesOf = (kind) => Promise.all(searchLibrary(kind).map(loadFromLibrary));

test('every entry has an id and names of its own, a tag and a credit, and every tag has entries', () => {
  for (const [kind, least] of Object.entries({ sprite: 150, backdrop: 12, sound: 20 })) {
    const entries = searchLibrary(kind);
    assert.ok(entries.length >= least);
    for (const all of [entries.map(({ id }) => id), namesFor(kind), namesFor(kind, '', 'es')])
      assert.equal(new Set(all).size, entries.length);
    assert.deepEqual(new Set(entries.flatMap(({ tags }) => tags)), new Set(TAGS[kind]));
    for (const { id, tags, credit } of entries) assert.ok(tags.length > 0 && credit.author, id);
    for (const lang of ['en', 'es'])
      for (const name of namesFor(kind, '', lang))
        assert.equal(namesFor(kind, name, lang)[0], name);
  }
});

test('search forgives case, accents, plurals and half a word', () => {
  for (const [words, name, lang] of [
    [' CATS! ', 'Cat'],
    ['puppies', 'Dog'],
    ['cherry', 'Cherries'],
    ['foxes', 'Fox'],
    ['snowmen', 'Snowman'],
    ['dinos', 'Dinosaur'],
    ['eleph', 'Elephant'],
    ['a red car', 'Car'],
    ['car racing', 'Racing car'],
    ['ball', 'Ball'],
    ['ARBOLES', 'Árbol', 'es'],
    ['peces', 'Pez', 'es'],
    ['leones', 'León', 'es'],
    ['pinguino', 'Pingüino', 'es'],
    ['dog', 'Perro', 'es'],
  ])
    assert.equal(namesFor('sprite', words, lang)[0], name, words);
  assert.deepEqual(namesFor('sprite', 'bus'), ['Bus']);
  assert.ok(namesFor('sprite', 'comida', 'es').includes('Pizza'));
  assert.ok(namesFor('backdrop', 'space').includes('Moon'));
  for (const words of ['perro', 'zzzz', '?', 'constructor', 'a zzzz'])
    assert.deepEqual(namesFor('sprite', words), [], words);
});

test('a file is named in the language of its entry', async () => {
  const { name, fileName, bytes } = await loadFromLibrary(
    searchLibrary('sprite', 'cat', languages.es)[0],
  );
  assert.deepEqual([name, fileName], ['Gato', 'Gato.svg']);
  assert.match(Buffer.from(bytes).toString(), /Fluent Emoji, \(c\) Microsoft Corporation, MIT/);
});

test('all of it compiles and loads with no warning', async () => {
  const { sb3, diagnostics } = await compile(await libraryProject());
  assert.deepEqual([diagnostics, (await loadProject(sb3)).diagnostics], [[], []]);
});

/** The alpha of each pixel, as a renderer other than ours draws it. */
async function alphaOf(bytes) {
  const image = await loadImage(Buffer.from(bytes));
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 3);
}

test('a sprite suits the stage and reaches its own edges, and a backdrop fills the stage', async () => {
  for (const { name, bytes } of await filesOf('sprite')) {
    const [width, height] = measureImage(bytes).size;
    assert.ok(width <= 150 && Math.max(width, height) >= 32, name);
    const drawn = [...(await alphaOf(bytes)).entries()].filter(([, alpha]) => alpha > 0);
    const span = (place) => {
      const places = [...new Set(drawn.map(([at]) => place(at)))];
      return Math.max(...places) - Math.min(...places) + 1;
    };
    const spare = [width - span((at) => at % width), height - span((at) => Math.floor(at / width))];
    assert.ok(Math.max(...spare) <= 4, `${name} has ${spare} to spare`);
  }
  for (const { name, bytes } of await filesOf('backdrop')) {
    assert.deepEqual(measureImage(bytes).size, [480, 360]);
    assert.ok(!(await alphaOf(bytes)).some((alpha) => alpha < 255), name);
  }
});

test('sounds are alike each time, neither click nor clip, and are about as loud as each other', async () => {
  const [sounds, again] = [await filesOf('sound'), await filesOf('sound')];
  assert.deepEqual(sounds, again);
  const levels = sounds.map(({ name, bytes }) => {
    const samples = new Int16Array(bytes.buffer, 44);
    assert.deepEqual(measureSound(bytes), { format: 'wav', rate: 22050, samples: samples.length });
    const peak = (part) => part.reduce((most, each) => Math.max(most, Math.abs(each)), 0) / 2 ** 15;
    assert.ok(peak(samples) < 0.9, name);
    assert.ok(peak([samples[0], samples[1], ...samples.slice(-9)]) < 0.02, name);
    let loudest = 0;
    for (let at = 0; at < samples.length; at += 441)
      loudest = Math.max(loudest, Math.hypot(...samples.subarray(at, at + 2205)));
    return 20 * Math.log10(loudest);
  });
  // Plain power, so a hiss may be a few decibels below a thump that is heard as equal.
  assert.ok(Math.max(...levels) - Math.min(...levels) < 6);
});

test('a bundler splits it into small parts, which carry their licence', async () => {
  const { outputFiles, metafile } = await build({
    entryPoints: ['dist/scratch/src/library.js'],
    absWorkingDir: root,
    outdir: 'out',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const sizes = outputFiles.map(({ contents }) => gzipSync(contents).length / 1000);
  assert.ok(Math.max(...sizes) < 16 && sizes.reduce((sum, size) => sum + size) < 150, `${sizes}`);
  const licence = /Copyright \(c\) Microsoft Corporation\.\s+Permission is hereby granted/;
  assert.ok(outputFiles.some(({ text }) => licence.test(text)));
  assert.match(noticesFor(Object.keys(metafile.inputs)), licence);
});
