// Writes `#sb3/tables`: Scratch's blocks and menus in each language that it is translated into.
// The wordings are scratchblocks', and the rest is from scratch-l10n. That package is pinned to its
// last release under the BSD licence: later ones are AGPL.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { directionOf } from '#base';
import { BLOCKS } from '../../dist/sb3/src/blocks/dictionary.js';
import { fold, localeKey, MENUS } from '../../dist/sb3/src/text/grammar.js';
import { root } from '../run.js';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const [L10N, SCRATCHBLOCKS] = ['node_modules/scratch-l10n', 'node_modules/scratchblocks'];
const messagesOf = (code, ...parts) =>
  Object.assign({}, ...parts.map((part) => JSON.parse(read(L10N, 'editor', part, `${code}.json`))));

/** Spellings of choices that saved projects may have, and that Scratch's tables do not. */
const SPELLINGS = JSON.parse(read('scripts/languages/scratch-spellings.json'));

const ENGLISH = messagesOf('en', 'blocks', 'extensions');
const KEYS = new Map();
for (const [key, text] of Object.entries(ENGLISH))
  if (/^([A-Z]|pen|music)/.test(key)) KEYS.set(text, [...(KEYS.get(text) ?? []), key]);
const keysOf = (text) => KEYS.get(text) ?? [];

/** The keys of the other words on the palette and the stage, by our English. */
const WORDS = {
  ...Object.fromEntries(
    [
      ...['Motion', 'Looks', 'Sound', 'Events', 'Control', 'Sensing', 'Operators', 'Variables'],
      ...['My Blocks', 'Pen', 'Music', 'Hello!', 'Hmm...', "What's your name?", 'thing', 'apple'],
      ...['banana', 'message1', 'block name', 'New message', 'Color', 'Saturation', 'Brightness'],
      ...['mouse down?', 'mouse x', 'mouse y', 'days since 2000'],
    ].map((text) => [text, keysOf(text)[0]]),
  ),
  ...Object.fromEntries(
    Object.entries(messagesOf('en', 'interface'))
      .filter(([key]) => /^gui\.(opcodeLabels|monitor\.listMonitor)\./.test(key))
      .map(([key, text]) => [text, key]),
  ),
  'Make a variable': 'NEW_VARIABLE',
  'Make a list': 'NEW_LIST',
  'Make a block': 'NEW_PROCEDURE',
  'The stage does not move.': 'MOTION_STAGE_SELECTED',
  'my variable': 'gui.defaultProject.variable',
  'Sprite{index}': 'gui.sharedMessages.sprite',
};

const tidy = (text = '') => text.replace(/\s+/g, ' ').trim();
const sharedStart = (a, b) => [...`${a}\0`].findIndex((char, at) => char !== b[at]);

/** Each way to write a choice. Several keys may have its English: the block's own comes first. */
function waysOf(spec, label, messages) {
  // Scratch has one text for this choice, on the stage and off it.
  if (label === 'other scripts in stage')
    return [`${tidy(messages.CONTROL_STOP_OTHER)} (${tidy(messages.SENSING_OF_STAGE)})`];
  // A letter is a key of the keyboard.
  const keys = label.length === 1 ? [] : keysOf(label);
  const nearness = (key) => sharedStart(key, localeKey(spec)) - key.length / 100;
  // Translations have a drum's number in many forms, or lose it.
  const [number = ''] = /^\(\d+\) /.exec(label) ?? [];
  return keys
    .toSorted((a, b) => nearness(b) - nearness(a))
    .map((key) => tidy(messages[key]))
    .map((way) => (number ? way.replace(/^\P{L}+|[(（]\p{N}+[)）]/gu, '').trim() : way))
    .filter(Boolean)
    .map((way) => number + way);
}

/** For each menu, the ways to write each choice. Two that read alike would be one, so one is English. */
function menusOf(code, { math, soundEffects, osis }, messages) {
  const older = SPELLINGS[code.split('-')[0]] ?? {};
  const drawn = {
    'operator_mathop OPERATOR': math,
    'sound_changeeffectby EFFECT': soundEffects,
    'control_stop STOP_OPTION': [undefined, undefined, ...osis],
  };
  const entries = [...MENUS].map(([id, { options }]) => {
    const spec = BLOCKS.get(id.split(' ')[0]);
    const taken = new Map(options.map(([label]) => [fold(label), label]));
    const claim = (folded, label) =>
      (taken.get(folded) ?? label) === label && taken.set(folded, label);
    const take = (label, ways) => ways.filter((way) => way && claim(fold(way), label));
    // What could be read before keeps its meaning.
    const kept = options.map(([label], at) => take(label, [drawn[id]?.[at]]));
    const spelt = options.map(([label]) => take(label, older[label] ?? []));
    const all = options.map(([label]) => waysOf(spec, label, messages));
    const own = options.map(([label], at) => take(label, all[at].slice(0, 1)));
    const choices = options.map(([label], at) => {
      const first = kept[at][0] ?? own[at][0] ?? label;
      return [label, [...new Set([first, ...take(label, all[at]), ...spelt[at]])]];
    });
    return [id, Object.fromEntries(choices.filter(([label, ways]) => ways.join() !== label))];
  });
  return Object.fromEntries(entries);
}

const MENUS_ON = Object.fromEntries(
  [...BLOCKS.values()].flatMap((spec) => {
    const ids = [...MENUS.keys()].filter((id) =>
      spec.slots.some(({ menu }) => menu === MENUS.get(id)),
    );
    return ids.length > 0 ? [[localeKey(spec), ids]] : [];
  }),
);

function tableOf(code) {
  const table = JSON.parse(read(SCRATCHBLOCKS, 'locales', `${code}.json`));
  // `%2 - %1` is right only in blocks that run from the right.
  for (const [key, text] of Object.entries(table.commands))
    if (/^%2 [-/] %1$/.test(text) && directionOf(code) === 'ltr')
      table.commands[key] = ENGLISH[key];
  const messages = messagesOf(code, 'blocks', 'extensions', 'interface');
  const words = Object.entries(WORDS).map(([english, key]) => [english, tidy(messages[key])]);
  const retired = [...BLOCKS.values()]
    .filter(({ hidden }) => hidden)
    .map((spec) => [localeKey(spec), keysOf(spec.text.replace(/_/g, numbering()))[0]])
    .filter(([own, key]) => key && !table.commands[own] && messages[key])
    .map(([own, key]) => [own, tidy(messages[key])]);
  return {
    ...table,
    palette: undefined,
    percentTranslated: undefined,
    menus: menusOf(code, table, messages),
    menusOn: MENUS_ON,
    retired: Object.fromEntries(retired),
    words: Object.fromEntries(words.filter(([english, word]) => word && word !== english)),
  };
}

/** Gives `%1`, then `%2`, and so on. */
function numbering() {
  let count = 0;
  return () => `%${++count}`;
}

const LICENCE = [
  "Scratch's translations, by its community of translators.",
  'scratch-l10n 3.18.75 (BSD-3-Clause)',
  read(L10N, 'LICENSE').trim(),
  'scratchblocks (MIT)',
  read(SCRATCHBLOCKS, 'LICENSE').trim(),
].join('\n\n');

const folder = join(root, 'dist/sb3/tables');
const write = (name, text) => writeFileSync(join(folder, name), `${text}\n`);
const codes = readdirSync(join(root, SCRATCHBLOCKS, 'locales'))
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.slice(0, -'.json'.length));

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const rows = codes.map((code) => {
  const table = tableOf(code);
  write(`${code}.json`, JSON.stringify(table));
  const load = `() => import('./${code}.json', { with: { type: 'json' } })`;
  return `'${code}': { name: ${JSON.stringify(table.name)}, load: ${load} }`;
});
// A user's bundler keeps a comment of this kind, and would not find the file.
write('index.js', `/*!\n${LICENCE}\n*/\nexport default {\n${rows.join(',\n')}\n};`);
write('index.LICENSE', LICENCE);
write('codes.js', `export default ${JSON.stringify(codes)};`);
