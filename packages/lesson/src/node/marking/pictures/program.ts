import { defineMessages, directionOf, textsIn, type Language } from '#base';
import { bodyNames, bodyOf, COLOURS, isDefinition, specOf } from '#program';
import { readProject, type Block } from 'blockwright/program';
import { rules } from '../../../kinds/program.js';
import type { Content } from '../../../kinds/rules.js';
import type { Lesson } from '../../../model.js';
import { box, clipped, lengthOf, mirrored, svgUrl, words, type Markup } from './svg.js';

const say = defineMessages('lesson.picture', { if: 'if', elseIf: 'else if', else: 'else' });

const [LETTER, LINE, INDENT, GAP, MARGIN] = [7.2, 30, 14, 5, 12];
/** What does not fit in the largest picture is cut off. */
const [NARROWEST, WIDEST, TALLEST] = [320, 640, 960];
const MAX_DEPTH = 12;

/** A block's words, what is typed on it, a block in a socket, or an empty socket. */
type Part = string | { typed: string } | Block | null;

const colourOf = (block: Block) => {
  const spec = specOf(block);
  return spec ? COLOURS[spec.category] : '#73767d';
};

function partsOf(block: Block, label: string, language: Language): Part[] {
  return label.split(/(\{\w+\})/).flatMap((piece): Part[] => {
    const name = /^\{(\w+)\}$/.exec(piece)?.[1];
    if (!name) return piece.trim() ? [piece.trim()] : [];
    if (name === 'items') return [...(block.items ?? [])];
    if (name === 'parameters') return (block.parameters ?? []).map((it) => ({ typed: it.name }));
    if (name === 'outputs') return [];
    const field = specOf(block)?.fields?.[name];
    if (!field) return [block.inputs?.[name] ?? null];
    const value = block.fields?.[name] ?? field.default;
    return [
      field.kind === 'text' || field.kind === 'number'
        ? { typed: value }
        : (language.textOf(`blocks.${block.type}.${name}.${value}`) ??
          field.options?.[value] ??
          value),
    ];
  });
}

/** A statement's lines from top to bottom, each with the statements that it wraps. */
function linesOf(block: Block, language: Language): { parts: Part[]; body?: readonly Block[] }[] {
  const text = textsIn(say, language);
  const bodies = bodyNames(block);
  if (specOf(block)?.items?.kind === 'branches') {
    return bodies.map((name, at) => ({
      parts:
        name === 'else'
          ? [text('else')]
          : [text(at === 0 ? 'if' : 'elseIf'), block.items![at] ?? null],
      body: bodyOf(block, name),
    }));
  }
  const label = language.textOf(`blocks.${block.type}`) ?? specOf(block)?.label ?? block.type;
  const broken = bodies.reduce((all, name) => all.replace(`{${name}}`, `\0${name}\n`), label);
  return broken
    .split('\n')
    .map((line) => line.split('\0'))
    .map(([line, name]) => ({
      parts: partsOf(block, line!, language),
      body: name ? bodyOf(block, name) : undefined,
    }))
    .filter(({ parts, body }) => body || parts.length > 0);
}

class Drawing {
  readonly shapes: Markup[] = [];
  right = 0;
  bottom = MARGIN;

  constructor(
    private readonly language: Language,
    private readonly isMirrored: boolean,
  ) {}

  stack(blocks: readonly Block[], left: number, depth = 0): void {
    for (const block of depth > MAX_DEPTH ? [] : blocks) {
      if (this.bottom > TALLEST) return;
      const colour = block.disabled ? '#73767d' : colourOf(block);
      for (const { parts, body } of linesOf(block, this.language)) {
        if (parts.length > 0) {
          const top = this.bottom;
          this.#behind(
            () => this.#row(parts, left + 8, top + LINE / 2, 0),
            (right) => box(left, top, right + 8 - left, LINE, 4, colour),
          );
          this.bottom += LINE;
        }
        if (!body) continue;
        const top = this.bottom;
        this.stack(body, left + INDENT, depth + 1);
        this.bottom = Math.max(this.bottom, top + LINE / 2);
        this.shapes.unshift(box(left, top - 4, INDENT, this.bottom - top + 8, 0, colour));
      }
      if (bodyNames(block).length === 0) continue;
      this.shapes.push(box(left, this.bottom, 70, 8, 4, colour));
      this.bottom += 8;
    }
  }

  /** Puts a shape under what `front` draws, once it is known where that ends. */
  #behind(front: () => number, shape: (right: number) => Markup): number {
    const at = this.shapes.length;
    const right = front();
    this.shapes.splice(at, 0, shape(right));
    this.right = Math.max(this.right, right + 8);
    return right;
  }

  #row(parts: Part[], left: number, y: number, depth: number): number {
    let x = left - GAP;
    for (const part of parts) if (x < WIDEST) x = this.#part(part, x + GAP, y, depth);
    return x;
  }

  #part(part: Part, x: number, y: number, depth: number): number {
    const write = (text: string, at: number, colour: string) => {
      const shown = clipped(text, 32).trim();
      const width = LETTER * lengthOf(shown);
      this.shapes.push(
        this.isMirrored
          ? mirrored(2 * at + width, [words(at, y, shown, colour)])
          : words(at, y, shown, colour),
      );
      return at + width;
    };
    const height = Math.max(16, 26 - 2 * depth);
    const pill = (fill: string, front: () => number) =>
      6 + this.#behind(front, (right) => box(x, y - height / 2, right + 6 - x, height, 9, fill));

    if (typeof part === 'string') return write(part, x, '#fff');
    if (part === null || depth > MAX_DEPTH) return pill('#0005', () => x + 20);
    if ('typed' in part) return pill('#fff', () => write(part.typed, x + 6, '#1b1f2b'));
    const parts = linesOf(part, this.language).flatMap((line) => line.parts);
    const isPlain = parts.length === 1 && 'typed' in Object(parts[0]);
    if (isPlain) return this.#part(parts[0]!, x, y, depth);
    return pill(colourOf(part), () => this.#row(parts, x + 6, y, depth + 1));
  }
}

/** The blocks in one column, with the loose ones last. */
export async function draw(
  lesson: Lesson,
  work: Content,
  language: Language,
): Promise<string | undefined> {
  const value = await rules.open(lesson, work);
  if (Array.isArray(value)) return undefined;
  const stacks = readProject(value).project!.stacks.map(({ blocks }) => blocks);
  const isMirrored = directionOf(language.tag) === 'rtl';
  const drawing = new Drawing(language, isMirrored);
  for (const blocks of stacks.sort((a, b) => +b.some(isDefinition) - +a.some(isDefinition))) {
    drawing.stack(blocks, MARGIN);
    drawing.bottom += MARGIN;
  }
  const width = Math.max(NARROWEST, drawing.right + MARGIN, (drawing.bottom * WIDEST) / TALLEST);
  const across = Math.min(width, WIDEST);
  const shapes = isMirrored ? [mirrored(across, drawing.shapes)] : drawing.shapes;
  return svgUrl(across, Math.min(drawing.bottom, TALLEST), shapes);
}
