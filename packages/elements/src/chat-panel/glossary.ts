/* Tells a model what the screen calls things, since its tools know only the English. */
import { loadTexts, partOf } from '#base/languages';
import { fetchTexts, languageOf, replacementOf } from '../shared/messages.js';

const under = (scope: string, names: string) => names.split(' ').map((name) => `${scope}.${name}`);

/** By element: the keys of its main buttons, and a pattern for those of its categories and the like. */
const TERMS: Record<string, { buttons: string[]; more?: RegExp }> = {
  'bw-block-canvas': {
    buttons: [
      ...under('block-canvas', 'addBlocks search stepping newVariable'),
      ...under('test-panel', 'call run tests saveTest runTests'),
    ],
    more: /^blocks\.(category\.\w+|word\.(if|elseIf|else|parameters|outputs))$/,
  },
  'bw-scratch-editor': {
    buttons: [
      ...under('scratch-editor', 'code costumes backdrops sounds addSprite stage'),
      ...under('scratch-editor', 'make.variables make.lists'),
      ...under('scratch-palette', 'makeBlock'),
      ...under('scratch-stage', 'greenFlag stop'),
    ],
    more: /^scratch-editor\.category\.\w+$/,
  },
  'bw-blocksworld': {
    buttons: under('blocksworld', 'goal undo restart plan'),
    more: /^blocksworld\.do\.\w+$/,
  },
  'bw-lesson': { buttons: under('lesson', 'check showHint next back') },
};

const HEADING = `What the user's screen calls things, after the id of each. "…" is a socket or a menu.`;

/** For a panel's targets, and for the element that it is a part of. English needs none. */
export async function glossaryOf(panel: Element, targets: readonly Element[]): Promise<string> {
  const lang = languageOf(panel);
  if (/^en\b/.test(lang)) return '';
  const around = (panel.getRootNode() as Partial<ShadowRoot>).host ?? panel;
  const terms = [...targets, around].flatMap(({ localName }) => TERMS[localName] ?? []);
  const buttons = terms.flatMap(({ buttons }) => buttons);
  await fetchTexts(lang, buttons);
  const known = Object.keys(await loadTexts(lang, buttons.map(partOf)).catch(() => ({})));
  const others = known.filter((key) => terms.some(({ more }) => more?.test(key)));
  const hasCanvas = targets.some(({ localName }) => localName === 'bw-block-canvas');
  const types = hasCanvas ? (await import('./first-blocks.js')).FIRST_BLOCKS : [];
  const lines = [
    ...new Set([...buttons, ...others, ...types.map((type) => `blocks.${type}`)]),
  ].flatMap((key) => {
    const shown = replacementOf(key, lang)?.replace(/\p{Bidi_Control}/gu, '') ?? '';
    const words = shown.replace(/(\s*\{\w+\})+/g, ' …');
    const id = key.slice(key.indexOf('.') + 1);
    return /\p{L}/u.test(words) ? `${id}: ${words.replace(/\s+/g, ' ').trim()}` : [];
  });
  return lines[0] ? [HEADING, ...lines].join('\n') : '';
}
