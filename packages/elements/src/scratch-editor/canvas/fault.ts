// The card that stands for a script with a mistake in its text.
import type { SheetScript } from '#sb3/editing';
import * as Blockly from 'blockly/core';
import type { CanvasContext } from './context.js';
import { FAULT, type Shape } from './shape.js';
import type { State } from './state.js';

type Rows = NonNullable<Shape['fault']>;

/** How many lines it shows on each side of the mistake. */
const AROUND = 4;
const LONGEST = 44;
const ROW = 23;
const PADDING = 8;

const clipped = (row: string) =>
  row.length > LONGEST ? `${row.slice(0, LONGEST).toWellFormed()}…` : row;

export function faultState({ fault, lines }: SheetScript, { t, editor }: CanvasContext): State {
  const { error, text } = fault!;
  const [all, at] = [text.split('\n'), error.line! - lines[0]!];
  const said =
    editor.say(error).match(new RegExp(`\\S.{0,${LONGEST}}(?=\\s|$)|\\S{1,${LONGEST}}`, 'gu')) ??
    [];
  const source = all.flatMap((row, index): Rows => {
    const distance = Math.abs(index - at);
    if (distance > AROUND + 1) return [];
    return [[distance === 0 ? 'wrong' : 'source', distance > AROUND ? '…' : clipped(row)]];
  });
  const rows: Rows = [
    ['title', t('fault')],
    ...said.map((row): Rows[number] => ['message', row]),
    ...source,
    ['link', t('showText')],
  ];
  return { type: FAULT, extraState: { fault: rows } };
}

export class FaultField extends Blockly.FieldLabel {
  #texts: SVGTextElement[] = [];

  constructor(private readonly rows: Rows) {
    super(rows.map(([, text]) => text).join(' '));
  }

  override initView(): void {
    let y = PADDING - ROW / 4;
    let last = '';
    this.#texts = this.rows.map(([kind, text]) => {
      const part = kind === 'wrong' ? 'source' : kind;
      y += last === part || kind === 'title' ? ROW : ROW + PADDING;
      last = part;
      const attributes = { class: `blocklyText bw-${kind}`, x: PADDING, y };
      const element = Blockly.utils.dom.createSvgElement(
        Blockly.utils.Svg.TEXT,
        attributes,
        this.fieldGroup_,
      );
      return Object.assign(element, { textContent: text.replace(/\s/g, '\u00a0') });
    });
    this.fieldGroup_!.ariaHidden = 'true';
    this.size_ = new Blockly.utils.Size(0, y + 2 * PADDING);
  }

  protected override render_(): void {
    const widths = this.#texts.map((each) => each.getComputedTextLength());
    this.size_.width = Math.max(...widths) + 2 * PADDING;
    if (!this.sourceBlock_!.RTL) return;
    this.#texts.forEach((each, at) =>
      each.setAttribute('x', `${this.size_.width - PADDING - widths[at]!}`),
    );
  }
}
