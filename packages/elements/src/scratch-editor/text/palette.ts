import { datumFor, monitorOf, setMonitor, valueAt, type DataKey } from '#sb3/editing';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { renderTabs } from '../../shared/tabs.js';
import { makeDatum } from '../naming.js';
import { textsOf } from '../palette-messages.js';
import { adoptStyles } from '../../shared/adopt-styles.js';
import { directionOfText, type EditorContext } from '../context.js';
import { paletteStyles } from './palette-styles.js';
import type { TextPane } from './pane.js';
import { vocabularyIn, type Offer, type Shelf } from './vocabulary.js';

/** The list is one stop for Tab, and the arrow keys move within it. */
function move(event: KeyboardEvent): void {
  const buttons = [
    ...(event.currentTarget as Element).querySelectorAll<HTMLElement>('button, input'),
  ];
  const at = buttons.indexOf(event.target as HTMLElement);
  const moves = { ArrowDown: (at + 1) % buttons.length, ArrowUp: at - 1, Home: 0, End: -1 };
  if (!(event.key in moves)) return;
  event.preventDefault();
  buttons.at(moves[event.key as keyof typeof moves])?.focus();
}

const paint = (color: string) =>
  ref((element) => (element as HTMLElement | undefined)?.style.setProperty('--_shelf', color));

/** The blocks as chips of the text that a click on each inserts. */
export class TextPalette {
  readonly #t;
  #shelf: Shelf['id'] = 'motion';

  constructor(
    private readonly context: EditorContext,
    private readonly pane: TextPane,
  ) {
    this.#t = textsOf(context).editor;
    adoptStyles(context.host, paletteStyles);
  }

  #insert(offer: Offer, { detail, pointerType }: PointerEvent): void {
    this.pane.insert(offer);
    // A finger would bring up a keyboard over the palette, and someone using keys keeps their place.
    if (detail > 0 && pointerType !== 'touch') this.pane.focus();
  }

  #renderOffer(offer: Offer, isStop: boolean, kind?: DataKey): TemplateResult {
    const { project, attempt } = this.context;
    const chip = html`<button
      class="offer ${offer.shape}"
      tabindex=${isStop ? 0 : -1}
      .textContent=${offer.text}
      @click=${(event: PointerEvent) => this.#insert(offer, event)}
    ></button>`;
    if (!kind || !/^data_(variable|listcontents)$/.test(offer.block.opcode)) return chip;
    const name = valueAt(offer.block, 0)!;
    const { owner } = datumFor(project.outline, project.target!, kind, name, offer.block.global);
    const show = (shown: boolean) =>
      attempt(() => project.edit(setMonitor(project.files, owner, kind, name, shown)));
    return html`<div class="datum">
      <input
        type="checkbox"
        tabindex="-1"
        title=${this.#t('show', { name })}
        aria-label=${this.#t('show', { name })}
        .checked=${live(monitorOf(project.outline, owner, kind, name).shown)}
        @change=${({ target }: Event) => show((target as HTMLInputElement).checked)}
      />${chip}
    </div>`;
  }

  render(): TemplateResult {
    const [t, { context }] = [this.#t, this];
    const { shelves } = vocabularyIn(context);
    const { id, offers, color } = shelves.find((each) => each.id === this.#shelf) ?? shelves[0]!;
    const kind = id === 'variables' ? id : id === 'list' ? 'lists' : undefined;
    const tabs = shelves.map((shelf) => ({
      id: shelf.id,
      label: html`<span class="dot" ${paint(shelf.color)}></span>${t(`category.${shelf.id}`)}`,
    }));
    const select = (shelf: Shelf['id']) => ((this.#shelf = shelf), context.host.requestUpdate());
    const makeBlock = async () => (await import('../make-block.js')).askBlock(context);
    const make = () => context.attempt(kind ? () => makeDatum(context, kind) : makeBlock);
    const makes = kind
      ? t(`make.${kind}`)
      : offers[0]?.shape === 'hat' && id === 'custom' && textsOf(context).t('makeBlock');
    return html`<div class="chips" part="palette">
      ${renderTabs(t('categories'), tabs, id, select)}
      <div
        class="offers"
        dir=${directionOfText(context)}
        role="tabpanel"
        aria-labelledby="tab-${id}"
        @keydown=${move}
        ${paint(color)}
      >
        ${makes ? html`<button @click=${make}>${makes}</button>` : nothing}
        ${offers.map((offer, at) => this.#renderOffer(offer, at === 0 && !makes, kind))}
        ${offers.length === 0 && !kind ? html`<p class="hint">${t('notOnStage')}</p>` : nothing}
      </div>
    </div>`;
  }
}
