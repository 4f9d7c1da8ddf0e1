import type { Message } from '#base';
import { COLOURS } from '#program';
/* A dialog of cards, each with the colour and picture of an extension. It loads on demand. */
import type { EXTENSIONS } from '#program';
import { css, html } from 'lit';
import type { Dialogs } from '../shared/dialogs.js';
import type { BlockwrightElement } from '../shared/element.js';
import { CHECK, icon } from '../shared/icons.js';

export type Extension = (typeof EXTENSIONS)[number];

export interface Card {
  category: Extension;
  name: Message;
  hint: Message;
  /** A word beside a tick. */
  mark?: Message;
}

/** Paths on a 24 by 24 grid. */
const PICTURES: Record<Extension, string> = {
  memory: 'M6 4h12v17l-6-4.5L6 21z',
  records: 'M3 5h18v14H3zM7 10h2M13 10h4M7 14h2M13 14h4',
  dates: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  patterns: 'M15 4v10M10.7 6.5l8.6 5M19.3 6.5l-8.6 5M5 17h2v2H5z',
  collections: 'M9 6a6 6 0 1 0 0 12A6 6 0 0 0 9 6zM15 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12z',
  client: 'M4 5h16v11h-9l-4 4v-4H4z',
  requests: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  servers: 'M4 4h16v6H4zM4 14h16v6H4zM8 7h.1M8 17h.1',
  moreText: 'M5 7V5h14v2M12 5v14M9 19h6',
  moreMath: 'M18 5H6l7 7-7 7h12',
  moreControl: 'M12 21v-8L6 7M12 13l6-6M5 11V6h5M19 11V6h-5',
};

const styles = css`
  .question:has(.cards) {
    width: min(680px, 100vw - 24px);
  }
  .question:has(.cards)[open] {
    display: flex;
  }
  .question > :has(.cards) {
    flex: 1;
    min-width: 0;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(250px, 100%), 1fr));
    grid-auto-rows: max-content;
    gap: 8px;
    overflow: auto;
  }
  .cards button {
    justify-content: start;
    gap: 12px;
    padding: 10px;
    text-align: start;
    white-space: normal;
  }
  .cards button > .icon {
    box-sizing: border-box;
    width: 44px;
    height: 44px;
    padding: 10px;
    border-radius: var(--_radius);
    background: var(--_category);
    color: #fff;
  }
  .cards .row {
    justify-content: space-between;
    gap: 0 3px;
  }
  .cards .hint {
    display: block;
    line-height: 1.35;
  }
  .cards .success {
    font-size: 12px;
  }
`.styleSheet!;

/** Gives the card that is chosen, or undefined if the user closes the dialog. */
export async function askCard<Each extends Card>(
  host: BlockwrightElement,
  dialogs: Dialogs,
  title: Message,
  cards: readonly Each[],
): Promise<Each | undefined> {
  const sheets = host.shadowRoot!.adoptedStyleSheets;
  if (!sheets.includes(styles)) sheets.push(styles);
  const done = new AbortController();
  let chosen: Each | undefined;
  const render = (card: Each) =>
    html`<button
      .style=${`--_category: ${COLOURS[card.category]}`}
      @click=${({ detail }: MouseEvent) => {
        // The second click of a double one was meant for what opened the dialog.
        if (detail > 1) return;
        chosen = card;
        done.abort();
      }}
    >
      ${icon(PICTURES[card.category])}
      <span class="grow">
        <span class="row">
          <strong>${host.say(card.name)}</strong>
          ${card.mark ? html`<span class="row success">${icon(CHECK)}${host.say(card.mark)}</span>` : ''}
        </span>
        <span class="hint">${host.say(card.hint)}</span>
      </span>
    </button>`;
  await dialogs.ask({
    title,
    body: () => html`<div class="cards">${cards.map(render)}</div>`,
    signal: done.signal,
  });
  return chosen;
}
