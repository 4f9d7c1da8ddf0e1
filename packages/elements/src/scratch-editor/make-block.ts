// The dialog in which a custom block is made or changed, by typing on a picture of it.
import { MessageError } from '#base';
import {
  addProcedure,
  changeProcedure,
  isInputCode,
  type Definition,
  type Sheet,
} from '#sb3/editing';
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { iconButton, TRASH } from '../shared/icons.js';
import { adoptStyles } from '../shared/adopt-styles.js';
import type { EditorContext } from './context.js';
import { makeBlockStyles } from './make-block-styles.js';
import { askChange, tidy } from './naming.js';
import { paletteMessages as say, textsOf } from './palette-messages.js';

type Point = Sheet['scripts'][number]['place'];

interface Piece {
  /** `%s`, `%n` or `%b`. A label has none. */
  code?: string;
  text: string;
  /** The text that the block has now, which is kept to the letter unless it is changed. */
  was?: string;
  /** Its place among the inputs that the block has now. */
  from?: number;
}

const CODES = { value: '%s', condition: '%b', label: undefined };
type Kind = keyof typeof CODES;

const [EARLIER, LATER] = ['M19 12H5M11 6l-6 6 6 6', 'M5 12h14M13 6l6 6-6 6'];

const kindOf = ({ code }: Piece): Kind => (!code ? 'label' : code === '%b' ? 'condition' : 'value');

function piecesOf({ code, inputs }: Definition): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const word of code.split(' ')) {
    const last = pieces.at(-1);
    if (isInputCode(word)) pieces.push({ code: word, text: inputs[from]!, from: from++ });
    else if (last && !last.code) last.text += ` ${word}`;
    else pieces.push({ text: word });
  }
  return pieces.map((piece) => ({ ...piece, was: piece.text }));
}

/** Scratch takes any `%s` in a label for an input, so a space of no width goes between the two. */
const textOf = ({ code, text, was }: Piece) =>
  text === was ? text : code ? tidy(text) : tidy(text).replace(/%(?=[snb])/g, '%\u200b');

/** A label that is left empty is dropped, and an input that is gets the name that showed in it. */
function definitionOf(pieces: Piece[], warp: boolean, nameFor: (piece: Piece) => string) {
  const words = pieces.flatMap(
    (piece) => piece.code ?? (textOf(piece) || (piece.was === '' ? '' : [])),
  );
  const slots = pieces.filter(({ code }) => code);
  const inputs = slots.map(textOf);
  slots.forEach((piece, index) => {
    const name = inputs[index]!;
    const isTwin = (other: Piece) =>
      other !== piece && textOf(other) === name && (other.was !== name || piece.was !== name);
    if (name && slots.some(isTwin)) throw new MessageError(say('sameInputs', { name }));
    if (name || piece.was === '') return;
    let free = nameFor(piece);
    for (let count = 2; inputs.includes(free); count++) free = `${nameFor(piece)} ${count}`;
    inputs[index] = free;
  });
  return { code: words.join(' '), inputs, warp };
}

class Maker {
  readonly pieces: Piece[];
  #current: Piece;
  readonly #t;

  constructor(
    private readonly context: EditorContext,
    private readonly old?: Definition,
  ) {
    this.pieces = old ? piecesOf(old) : [{ text: '' }];
    this.#current = this.pieces[0]!;
    this.#t = textsOf(context).t;
  }

  /** What shows in a piece while it is empty. */
  readonly hintFor = (piece: Piece) =>
    this.#t(piece.code || piece !== this.pieces[0] ? `sample.${kindOf(piece)}` : 'blockName');

  #select(piece: Piece): void {
    this.#current = piece;
    this.context.host.requestUpdate();
  }

  async #goTo(piece: Piece): Promise<void> {
    const { host } = this.context;
    this.#select(piece);
    await host.updateComplete;
    const input = host.renderRoot.querySelector<HTMLElement>('.maker .current input');
    input?.focus();
    input?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }

  #add(kind: Kind): void {
    this.pieces.push({ code: CODES[kind], text: '' });
    void this.#goTo(this.pieces.at(-1)!);
  }

  #move(by: number): void {
    const at = this.pieces.indexOf(this.#current);
    this.pieces.splice(Math.max(at + by, 0), 0, ...this.pieces.splice(at, 1));
    this.#select(this.#current);
  }

  #remove(): void {
    const at = this.pieces.indexOf(this.#current);
    this.pieces.splice(at, 1);
    if (this.pieces.length === 0) this.pieces.push({ text: '' });
    void this.#goTo(this.pieces[Math.max(at - 1, 0)]!);
  }

  /** The buttons follow their piece, so that Tab reaches them without selecting another. */
  #renderTools() {
    const t = this.#t;
    // A press must not take the focus from the text, which on a tablet would close the keyboard.
    return html`<span class="tools" @mousedown=${(press: Event) => press.preventDefault()}>
      ${iconButton(EARLIER, t('earlier'), (event) => this.#moveKeepingFocus(event, -1))}
      ${iconButton(TRASH, t('removePart'), () => this.#remove())}
      ${iconButton(LATER, t('later'), (event) => this.#moveKeepingFocus(event, 1))}
    </span>`;
  }

  async #moveKeepingFocus({ currentTarget }: Event, by: number): Promise<void> {
    const { host } = this.context;
    const focused = (host.shadowRoot!.activeElement ?? currentTarget) as HTMLElement;
    this.#move(by);
    await host.updateComplete;
    focused.focus();
  }

  #renderPiece(piece: Piece) {
    const isCurrent = piece === this.#current;
    const type = ({ target }: Event) => {
      piece.text = (target as HTMLInputElement).value;
      this.#select(piece);
    };
    return html`<span class="piece ${kindOf(piece)} ${isCurrent ? 'current' : ''}">
      <span class="typed" data-text=${piece.text || this.hintFor(piece)}>
        <input
          size="1"
          maxlength="100"
          autocapitalize="none"
          spellcheck="false"
          aria-label=${this.#t(`part.${kindOf(piece)}`)}
          placeholder=${this.hintFor(piece)}
          value=${piece.was ?? ''}
          ?autofocus=${piece === this.pieces[0]}
          @input=${type}
          @focus=${() => this.#select(piece)}
        />
      </span>
      ${isCurrent && this.pieces.length > 1 ? this.#renderTools() : ''}
    </span>`;
  }

  render() {
    const t = this.#t;
    const adder = (kind: Kind) =>
      html`<button @click=${() => this.#add(kind)}>
        <span class="shape"><span class=${kind}></span></span>
        ${t(kind === 'label' ? 'addLabel' : 'addInput')}
        ${kind === 'label' ? '' : html`<span class="hint">${t(`sample.${kind}`)}</span>`}
      </button>`;
    return html`<div class="maker">
        <div class="shape">
          ${repeat(
            this.pieces,
            (piece) => piece,
            (piece) => this.#renderPiece(piece),
          )}
        </div>
      </div>
      <div class="adders">${(Object.keys(CODES) as Kind[]).map(adder)}</div>
      <label class="row"><input type="checkbox" ?checked=${this.old?.warp} />${t('warp')}</label>`;
  }
}

/** Changes `old`, or else makes a block, with its definition at `place`. Gives it unless cancelled. */
export async function askBlock(
  context: EditorContext,
  { old, place }: { old?: Definition; place?: () => Point } = {},
): Promise<Definition | undefined> {
  const { project, host } = context;
  adoptStyles(host, makeBlockStyles);
  const target = project.target!;
  const maker = new Maker(context, old);
  const hasWords = (pieces: Piece[]) => pieces.some(({ code, text }) => !code && tidy(text));
  const needsWords = !old || hasWords(maker.pieces);
  let made: Definition | undefined;
  const confirmed = await askChange(context, target, {
    title: say(old ? 'editBlock' : 'makeBlock'),
    confirm: say('ok'),
    body: () => maker.render(),
    apply(dialog) {
      const { pieces, hintFor } = maker;
      if (needsWords && !hasWords(pieces)) return say('needsName');
      made = definitionOf(pieces, dialog.querySelector(':checked') !== null, hintFor);
      const from = pieces.flatMap(({ code, from = -1 }) => (code ? from : []));
      project.edit(
        old
          ? changeProcedure(project.files, target, old, made, from)
          : addProcedure(project.files, target, made, place?.()),
      );
    },
  });
  return confirmed ? made : undefined;
}
