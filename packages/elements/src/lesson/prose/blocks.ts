/*
 * Scripts as Scratch 3 draws them. This uses the scratchblocks library's own lenient parser, since
 * a lesson shows loose, half-made and made-up blocks, which ours would refuse.
 */
import { own } from '#base';
import { codeFor, codesLike, fetchTable, type LocaleTable } from '#sb3/locales';
import { html, unsafeCSS, type TemplateResult } from 'lit';
import { init, newView } from 'scratchblocks/scratch3/index.js';
import style from 'scratchblocks/scratch3/style.js';
import {
  allLanguages,
  Label,
  loadLanguages,
  parse,
  type Language,
  type Piece,
} from 'scratchblocks/syntax/index.js';
import { adoptStyles } from '../../shared/adopt-styles.js';
import { enlargeable } from './enlarge.js';
import type { T } from './messages.js';
import type { Setting } from './setting.js';

/** The size of blocks in Scratch's editor. */
const SCALE = 0.675;

const styles = unsafeCSS(style.cssContent);

init(window);

/** The codes of the tables for a language, the nearest first. One that cannot be had is left out. */
async function load(language: string): Promise<string[]> {
  const nearest = codeFor(language);
  const codes = codesLike(language).sort((a, b) => Number(b === nearest) - Number(a === nearest));
  for (const code of codes.filter((each) => !allLanguages[each])) {
    const table = await fetchTable(code).catch(() => undefined);
    if (table) loadLanguages({ [code]: { ...table } });
  }
  return codes.filter((code) => allLanguages[code]);
}

/** The library leaves menus as they are written. A sprite's or a variable's name stays so. */
function translateMenus({ info, children = [] }: Piece, { menus, menusOn }: LocaleTable): void {
  const choices = Object.assign({}, ...(own(menusOn, info?.id ?? '') ?? []).map((id) => menus[id]));
  for (const input of children) {
    const [word] = (input.hasArrow && own<string[]>(choices, input.value!)) || [];
    if (word)
      Object.assign(input, { value: word, label: new Label(word, `literal-${input.shape}`) });
  }
}

/** Puts the blocks that were written in English into another language. */
function translate(piece: Piece, language: Language): void {
  for (const each of piece.blocks ?? piece.children ?? (piece.child ? [piece.child] : []))
    translate(each, language);
  translateMenus(piece, language as Language & LocaleTable);
  if (piece.info?.language?.code === 'en') piece.translate(language, true);
}

/** The library's own `render` sets a `style` attribute, which a strict policy blocks. */
function draw(script: Piece): SVGElement {
  const view = newView(script);
  view.measure();
  const blocks = view.draw('original');
  const used = Array.from(blocks.querySelectorAll('use'), (use) => use.getAttribute('href'));
  const picture = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const defs = document.createElementNS('http://www.w3.org/2000/svg', 'defs');
  defs.append(...style.makeOriginalIcons().filter(({ id }) => used.includes(`#${id}`)));
  const [width, height] = [view.width + 8, view.height + 6];
  picture.setAttribute('viewBox', `-2 -3 ${width} ${height}`);
  picture.style.setProperty('--_width', `${width * SCALE}px`);
  picture.ariaHidden = 'true';
  picture.append(defs, blocks);
  return picture;
}

const spoken = (script: Piece, t: T) =>
  script
    .stringify()
    .replace(/^ *([-+]) +(.*)/gm, (_, mark, block) =>
      t(mark === '+' ? 'added' : 'removed', { block }),
    );

export async function drawScripts(
  text: string,
  { host, lesson, t }: Setting,
): Promise<TemplateResult> {
  const codes = await load(lesson.language ?? 'en');
  adoptStyles(host, styles);
  // The library sees a mark only at the very start of a line.
  const { scripts } = parse(text.replace(/^[ \t]+/gm, ''), { languages: [...codes, 'en'] });
  if (codes[0]) for (const script of scripts) translate(script, allLanguages[codes[0]]!);
  return html`${scripts.map(
    (script) =>
      html`${enlargeable(draw(script), t)}
        <pre class="offscreen">${spoken(script, t)}</pre>`,
  )}`;
}
