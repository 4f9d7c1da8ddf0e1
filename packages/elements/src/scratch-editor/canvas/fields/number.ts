// Numbers are typed as any text is. Some also have a picker below them.
import * as Blockly from 'blockly/core';
import { html, render, svg, type TemplateResult } from 'lit';
import { TextField } from '../../../shared/blockly/fields.js';
import { iconButton } from '../../../shared/icons.js';
import { textsOf } from '../../palette-messages.js';
import { AT, literal } from '../../samples.js';
import { hostOf } from './host.js';

const [LEFT, RIGHT] = ['M14 7l-5 5 5 5', 'M10 7l5 5-5 5'];

/** Opens a pop-up under a field, in the colour of the block that the field is part of. */
export function showUnder(field: Blockly.Field, takesFocus: boolean, onHide?: () => void): void {
  const source = field.getSourceBlock() as Blockly.BlockSvg;
  const block = (source.isShadow() && source.getParent()) || source;
  Blockly.DropDownDiv.setColour(block.getColour(), block.getColourTertiary());
  Blockly.DropDownDiv.showPositionedByField(field, onHide, undefined, takesFocus);
}

export class NumberField extends TextField {
  /** How far an arrow key moves it, if it has a picker. */
  protected readonly step?: number;
  #isTouched = false;

  constructor(private readonly kind: { signed: boolean } = { signed: true }) {
    super({ isNumber: true });
  }

  protected get t() {
    return textsOf(hostOf(this)!.context).t;
  }

  protected get number(): number {
    const number = Number(this.getValue());
    return Number.isFinite(number) ? number : 0;
  }

  /** A phone's keyboard for numbers has no minus. */
  protected picker(): TemplateResult | undefined {
    if (!this.#isTouched || !this.kind.signed) return undefined;
    const flip = () => this.type(`-${this.getValue()}`.replace(/^--/, ''));
    return html`<button aria-label=${this.t('sign')} @click=${flip}>+ / −</button>`;
  }

  protected type(value: string | number): void {
    if (!this.htmlInput_) return;
    this.htmlInput_.value = String(value);
    this.htmlInput_.dispatchEvent(new Event('input'));
  }

  protected move(by: number): void {
    this.type(this.number + by);
  }

  protected override showEditor_(event?: Event): void {
    this.#isTouched = (event as PointerEvent | undefined)?.pointerType === 'touch';
    // A keyboard would cover the picker. Another tap on the number brings it.
    super.showEditor_(event, this.#isTouched && this.step !== undefined);
    this.htmlInput_!.inputMode = 'decimal';
    if (!this.picker()) return;
    Blockly.DropDownDiv.hideWithoutAnimation();
    const holder = Blockly.DropDownDiv.getContentDiv();
    const keepFocus = (press: Event) => press.preventDefault();
    const draw = () =>
      render(html`<div class="picker" @mousedown=${keepFocus}>${this.picker()}</div>`, holder);
    this.htmlInput_!.addEventListener('input', draw);
    draw();
    showUnder(this, false);
  }

  protected override onHtmlInputKeyDown_(event: KeyboardEvent): void {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way || !this.step) return super.onHtmlInputKeyDown_(event);
    event.preventDefault();
    this.move(way * this.step);
  }

  protected override widgetDispose_(): void {
    super.widgetDispose_();
    Blockly.DropDownDiv.hideIfOwner(this, true);
  }
}

/** From -179 to 180, as Scratch has directions. */
const wrapped = (degrees: number) => degrees - 360 * Math.ceil((degrees - 180) / 360);

export class DirectionField extends NumberField {
  protected override readonly step = 15;

  protected override move(by: number): void {
    this.type(wrapped(this.number + by));
  }

  readonly #turn = (event: PointerEvent) => {
    const dial = event.currentTarget as Element;
    if (event.type === 'pointerdown') dial.setPointerCapture(event.pointerId);
    else if (!dial.hasPointerCapture(event.pointerId)) return;
    const { x, y, width, height } = dial.getBoundingClientRect();
    const radians = Math.atan2(event.clientX - x - width / 2, y + height / 2 - event.clientY);
    this.type(wrapped(Math.round((radians * 180) / Math.PI / this.step) * this.step));
  };

  protected override picker(): TemplateResult {
    const degrees = wrapped(this.number);
    const radians = (degrees * Math.PI) / 180;
    const end = `${56 * Math.sin(radians)} ${-56 * Math.cos(radians)}`;
    const ticks = Array.from({ length: 24 }, (_, index) => index * 15);
    return html`<svg
      class="dial"
      viewBox="-72 -72 144 144"
      aria-hidden="true"
      @pointerdown=${this.#turn}
      @pointermove=${this.#turn}
    >
      <circle class="face" r="56" />
      <path class="swept" d="M0 0V-56A56 56 0 0 ${Number(degrees > 0)} ${end}z" />
      ${ticks.map((at) => svg`<path d="M0-50v${at % 90 ? 5 : 10}" transform="rotate(${at})" />`)}
      <g transform="rotate(${degrees})">
        <path class="hand" d="M0 0v-56" />
        <circle r="3" />
        <circle cy="-56" r="13" />
        <path class="arrow" d="M0-50v-12m-5 5 5-5 5 5" />
      </g>
    </svg>`;
  }
}

const BLACK_KEYS = [1, 3, 6, 8, 10];
const HIGHEST_NOTE = 130;

export class NoteField extends NumberField {
  protected override readonly step = 1;
  /** The C at the left of the piano. */
  #lowest = -Infinity;

  protected override move(by: number): void {
    this.type(Math.min(Math.max(Math.round(this.number) + by, 0), HIGHEST_NOTE));
  }

  #play(note: number): void {
    const { builder, project, attempt } = hostOf(this)!.context;
    const args = [literal(String(note)), literal('0.5')];
    this.type(note);
    attempt(() =>
      builder.run(project.target!, [
        { kind: 'block', opcode: 'music_playNoteForBeats', args, ...AT },
      ]),
    );
  }

  #shift(by: number): void {
    this.#lowest = Math.min(Math.max(this.#lowest + by, 0), 120);
    this.move(by);
  }

  protected override picker(): TemplateResult {
    const { t } = this;
    const note = Math.min(Math.max(Math.round(this.number), 0), HIGHEST_NOTE);
    if (note < this.#lowest || note > this.#lowest + 12) this.#lowest = note - (note % 12);
    const nameOf = (each: number) => `${t('noteNames').split(' ')[each % 12]} (${each})`;
    const key = (each: number) =>
      html`<button
        class=${BLACK_KEYS.includes(each % 12) ? 'black' : 'white'}
        tabindex="-1"
        aria-label=${nameOf(each)}
        aria-pressed=${each === note}
        @click=${() => this.#play(each)}
      ></button>`;
    return html`<div class="octave">
        ${iconButton(LEFT, t('lower'), () => this.#shift(-12))} ${nameOf(note)}
        ${iconButton(RIGHT, t('higher'), () => this.#shift(12))}
      </div>
      <div class="piano">${Array.from({ length: 13 }, (_, at) => key(this.#lowest + at))}</div>`;
  }
}
