// Every text is replaced by one in Cyrillic letters, so a Latin word on the page has escaped. The
// page says that it is in Arabic, so that dates, lists, and the words that Blockly and Scratch take
// from their own tables have no Latin letters either.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { english } from '../support/messages.js';
import { takeTour, TOURS } from '../support/tours/index.js';
import { WIDGETS } from '../support/widgets.js';

const LANG = 'ar';
const LETTERS = 'абцдефгхийклмнопщрстувшжыз';

const disguise = (text) =>
  text.replace(/\{\w+(:\w+)?\}|[a-z]/gi, (it) => (it[1] ? it : LETTERS[parseInt(it, 36) - 10]));

const PSEUDO = Object.fromEntries(
  Object.entries(english).map(([key, text]) => [key, disguise(text)]),
);

/** Elements whose text is code or a name. Their labels and titles are still read. */
const CODE = [
  '.cm-line, .cm-completionLabel, .offer', // Python, and scripts in their project's own language
  '.picker option, label[for^=field], [id^=field] option, legend', // the names in a server's lists
  '.protocol summary > :not(:first-child), .card dl', // what was sent and received, as it was
  'option[lang]', // what each language calls itself
].join();

/** What may stay as it is, wherever it stands. */
const KEPT = [
  /"\w+": ?("\w+"|true|false|null)?/g, // JSON
  /\S*zz[\w.]*/gi, // the tour's own words
  /\w+:\/\/\S+|\w+_\w+|\w+Error\b|`.*?`|#[\da-f]{6}/g, // addresses, code and colours
  /“(block|key|frames|kind)”|\b(result|unstack|GET)\b/g, // arguments, an output, an action and a method
  /\b(project|lesson|unit)\.yaml|blockwright-unit|\b(program|scratch|blocksworld)\b/g, // our formats
  /gpt-4o-mini|\b(pop|enter)\b|\b(Control|Alt|Shift) \+/g, // a model, a sound, and what is printed on keys
  /Fluent Emoji|Microsoft Corporation|(The )?Blockwright( authors)?|\bMIT\b/g, // credits
];

/** In the toolbox alone: names that become Python, and texts whose letters or form are the point. */
const SAMPLES =
  /\b(item|first|second|total|count|name|found|status|world|auto|color|red|hello|he|abc|sha256|image\/png|New\sYork|March)\b/gi;

/** What is on the page because of something that has happened, and so might keep its language. */
const LASTING =
  '[part=error], [part=results], dialog[open], .notice, .outcome, .problems, .card, p.error';

const hasLatin = (kept) => (text) =>
  /[a-z]{2}/i.test(kept.reduce((rest, each) => rest.replace(each, ' '), text));
const hasOtherLetters = (text) => /[\p{Script=Cyrillic}\p{Script=Arabic}]/u.test(text);

/** Runs in the page. Gives all that can be seen or heard there, once it has been drawn. */
async function readPage({ code, skipped }) {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const NAMES =
    /^(aria-(label|description|roledescription|valuetext)|title|placeholder|alt|label)$/;
  const isShown = (element) =>
    element.matches('option, optgroup, svg title') ||
    element.checkVisibility() ||
    getComputedStyle(element).display === 'contents';
  const texts = new Set();
  const read = (node, isCode) => {
    if (node.nodeType === Node.TEXT_NODE && !isCode) texts.add(node.data.trim());
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(skipped) || !isShown(node)) return;
    for (const { name, value } of node.attributes) if (NAMES.test(name)) texts.add(value);
    for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes])
      read(child, isCode || node.matches(code));
  };
  read(document.body, false);
  return [...texts];
}

const speak = (page, lang) => page.evaluate((lang) => (document.documentElement.lang = lang), lang);

/**
 * Each text that escaped in a tour, or that a change of language left as it was, with its place.
 * `patience` is how many milliseconds a page has to put a wrong text right.
 */
async function faultsIn(t, tag, { texts = PSEUDO, patience = 10_000 } = {}) {
  const faults = new Map();
  async function onStop(page, name) {
    async function look(isWrong, what, skipped = 'style') {
      for (const end = Date.now() + patience; ; await pause(50)) {
        const all = await page.evaluate(readPage, { code: CODE, skipped });
        const wrong = all.filter((text) => isWrong(text) && !faults.has(text));
        if (wrong[0] && Date.now() < end) continue;
        return wrong.forEach((text) => faults.set(text, `${name}: “${text}” ${what}`));
      }
    }
    const isToolbox = tag === 'bw-block-canvas' && /categor/.test(name);
    const hasEscaped = hasLatin(isToolbox ? [...KEPT, SAMPLES] : KEPT);
    await look(hasEscaped, 'escaped');
    if (isToolbox || (name !== 'loaded' && (await page.locator(LASTING).count()) === 0)) return;
    // Building a canvas is slow, and one that is hidden waits, so only some stops have it rebuilt.
    const resting = page.locator(
      /^(loaded|a run error)$/.test(name) ? 'none' : '.blocks, .categories',
    );
    const show = (display) =>
      resting.evaluateAll((all, it) => all.forEach(({ style }) => (style.display = it)), display);
    await show('none');
    await speak(page, 'en');
    // These have been read out, and are not read out again.
    const spoken = '#blocklyAriaAnnounce, .cm-announced, .cm-tooltip-autocomplete';
    await look(hasOtherLetters, 'was not redrawn', `style, ${spoken}`);
    await speak(page, LANG);
    await look(hasEscaped, 'stayed English');
    await show('');
  }
  await takeTour(t, tag, { lang: LANG, texts, onStop }).catch((error) =>
    faults.set(error, `The tour broke off: ${error.stack}`),
  );
  return [...faults.values()];
}

test('there is a tour of every element', () => {
  assert.deepEqual(Object.keys(TOURS).sort(), Object.keys(WIDGETS).sort());
});

for (const tag of Object.keys(TOURS)) {
  test(`no text of ${tag} escapes translation, or outlasts a change of language`, async (t) => {
    assert.deepEqual(await faultsIn(t, tag), []);
  });
}

test('English is found in a text, a label and the reason inside an error', async (t) => {
  const keys = ['scratch-stage.empty', 'scratch-stage.mute', 'foreign.json'];
  const texts = { ...PSEUDO, ...Object.fromEntries(keys.map((key) => [key, english[key]])) };
  const faults = await faultsIn(t, 'bw-scratch-stage', { texts, patience: 0 });
  for (const key of keys)
    assert.ok(
      faults.some((fault) => fault.endsWith(`${english[key]}” escaped`)),
      key,
    );
});
