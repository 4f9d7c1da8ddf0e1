// Draws what our parser read, so that the picture never shows what the compiler does not see.
import { isCap, isInputCode, specOf } from '#sb3/editing';
import type { Block, Value } from 'blockwright/sb3';
import { init, newView, type View } from 'scratchblocks/scratch3/index.js';
import Style from 'scratchblocks/scratch3/style.js';
import * as drawn from 'scratchblocks/syntax/model.js';

type Slot = NonNullable<ReturnType<typeof specOf>>['slots'][number];

export interface DrawOptions {
  scale: number;
  /** Tells a list's name from a variable's. */
  isList?(name: string): boolean;
  /** The text of a line, for a block that is not known. */
  lineText?(line: number): string;
}

const SVG = 'http://www.w3.org/2000/svg';
const LONGEST_LABEL = 60;
const COLOR_SLOT = 9;
const ICONS: Record<string, [words: string, icon: string]> = {
  event_whenflagclicked: ['green flag', 'greenFlag'],
  motion_turnright: ['right', 'turnRight'],
  motion_turnleft: ['left', 'turnLeft'],
};

const short = (text: string) =>
  text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text;
const labels = (text: string) => (text.trim() ? [new drawn.Label(short(text.trim()))] : []);
const named = (name: string, shape: string, category: string) =>
  new drawn.Block({ shape, category }, labels(name));

class Converter {
  constructor(
    private readonly options: DrawOptions,
    private readonly firstLine: number,
  ) {}

  stack(blocks: Block[]): drawn.Script {
    return new drawn.Script(blocks.map((block) => this.#block(block, block.line - this.firstLine)));
  }

  #value(value: Value, kind?: Slot['kind'], isColor = false): drawn.Part {
    if (value.kind === 'block') return this.#block(value);
    if (kind === 'boolean') return new drawn.Input('boolean');
    if (isColor && /^#[\da-f]+$/i.test(value.value)) return new drawn.Input('color', value.value);
    const menu = kind === 'menu' ? 'number-dropdown' : 'dropdown';
    return new drawn.Input(value.kind === 'choice' ? menu : 'string', short(value.value));
  }

  #custom({ procedure, args }: Block): [shape: string, parts: drawn.Part[]] {
    const { code, inputs } = procedure!;
    let next = 0;
    const parts = code.split(' ').flatMap((word): drawn.Part[] => {
      if (!isInputCode(word)) return labels(word);
      const [isBoolean, index] = [word === '%b', next++];
      if (inputs)
        return [named(inputs[index] ?? '', isBoolean ? 'boolean' : 'reporter', 'custom-arg')];
      return args[index] ? [this.#value(args[index], isBoolean ? 'boolean' : undefined)] : [];
    });
    if (!inputs) return ['stack', parts];
    const outline = new drawn.Block({ shape: 'outline', category: 'custom' }, parts);
    return ['define-hat', [...labels('define'), outline]];
  }

  #block(block: Block, line?: number): drawn.Block {
    const { opcode, args, branches = [], spelled } = block;
    const spec = specOf(block);
    let [shape, category] = [spec?.shape ?? 'stack', spec?.category ?? 'obsolete'] as string[];
    let parts: drawn.Part[];
    if (block.procedure) [shape, parts] = this.#custom(block);
    else if (!spec) {
      shape = spelled?.hat ? 'hat' : line === undefined ? 'reporter' : 'stack';
      if (spelled) category = 'grey';
      const text = line === undefined ? '?' : this.options.lineText?.(block.line);
      parts = spelled
        ? [...labels(opcode), ...args.map((value) => this.#value(value))]
        : labels(block.written ?? text ?? '?');
    } else if (spec.text === '_') {
      const name = args[0]?.kind === 'choice' ? args[0].value : '';
      if (category === 'custom') category = 'custom-arg';
      else if (block.written !== undefined && this.options.isList?.(name)) category = 'list';
      parts = labels(name);
    } else {
      if (shape === 'cap' && !isCap(block)) shape = 'stack';
      const [words, icon] = ICONS[opcode] ?? [];
      const wording = (branches.length > 1 ? 'if _ then' : spec.text).replace(words ?? '\0', '@');
      let next = 0;
      parts = wording.split(/([_@])/).flatMap((piece): drawn.Part[] => {
        if (piece === '@') return [new drawn.Icon(icon!)];
        if (piece !== '_') return labels(piece);
        const [slot, value] = [spec.slots[next], args[next++]];
        const isColor = slot?.kind === 'literal' && slot.type === COLOR_SLOT;
        return value ? [this.#value(value, slot?.kind, isColor)] : [];
      });
    }
    branches.forEach((branch, index) =>
      parts.push(...labels(index ? 'else' : ''), this.stack(branch)),
    );
    if (branches[0] && /repeat|forever|while|for_each/.test(opcode))
      parts.push(new drawn.Icon('loopArrow'));
    if (branches[0]) shape = shape === 'cap' ? 'c-block cap' : 'c-block';
    const comment = block.comment ? new drawn.Comment(short(block.comment), true) : undefined;
    return new drawn.Block({ shape: shape!, category: category!, line }, parts, comment);
  }
}

/** Gives each block's drawing the number of its line, counted from the script's first. */
function markLines(view: View): void {
  const line = view.info?.line;
  if (line !== undefined) {
    const draw = view.draw.bind(view);
    view.draw = (...args) => {
      const element = draw(...args);
      element.dataset.line = String(line);
      return element;
    };
  }
  (view.blocks ?? view.children)?.forEach(markLines);
}

let sheet: CSSStyleSheet | undefined;

/** Gives a shadow root the styles of drawn blocks, and returns their icons, to be put in it once. */
export function prepare(root: ShadowRoot): SVGElement {
  if (!sheet) {
    init(window);
    (sheet = new CSSStyleSheet()).replaceSync(Style.cssContent);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  const icons = document.createElementNS(SVG, 'svg');
  icons.setAttribute('class', 'offscreen');
  icons.ariaHidden = 'true';
  icons.appendChild(document.createElementNS(SVG, 'defs')).append(...Style.makeOriginalIcons());
  return icons;
}

/** One script as a picture. The library's own wrapper is left out: it sets a `style` attribute. */
export function draw(blocks: Block[], options: DrawOptions): SVGElement {
  const view = newView(new Converter(options, blocks[0]!.line).stack(blocks));
  markLines(view);
  view.measure();
  const svg = document.createElementNS(SVG, 'svg');
  svg.append(view.draw('scratch3'));
  const [width, height] = [view.width + 4, view.height];
  svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  svg.setAttribute('width', String(width * options.scale));
  svg.setAttribute('height', String(height * options.scale));
  svg.ariaHidden = 'true';
  return svg;
}
