import { css, html, nothing, type TemplateResult } from 'lit';
import { CHEVRON, icon } from './icons.js';

export interface MenuItem {
  label: string;
  /** A second, quieter line. */
  hint?: string;
  /** A path for `icon`. */
  icon?: string;
  disabled?: boolean;
  run(): unknown;
}

const MARGIN = 8;

const itemsOf = (menu: Element) => [...menu.querySelectorAll<HTMLElement>('button:enabled')];

function open(event: Event): void {
  const button = event.currentTarget as HTMLElement;
  const menu = button.nextElementSibling as HTMLElement;
  // Done by hand, so that the menu is placed and focused before it is first drawn.
  event.preventDefault();
  if (!menu.togglePopover()) return;
  const anchor = button.getBoundingClientRect();
  const start = button.matches(':dir(rtl)') ? anchor.right - menu.offsetWidth : anchor.left;
  const left = Math.min(start, innerWidth - menu.offsetWidth - MARGIN);
  menu.style.left = `${Math.max(left, MARGIN)}px`;
  const below = innerHeight - anchor.bottom;
  const opensUp = below < menu.scrollHeight + 2 * MARGIN && anchor.top > below;
  menu.style.maxHeight = `${(opensUp ? anchor.top : below) - 2 * MARGIN}px`;
  menu.style.top = `${opensUp ? anchor.top - menu.offsetHeight - 4 : anchor.bottom + 4}px`;
  itemsOf(menu)[0]?.focus();
}

function move(event: KeyboardEvent): void {
  const menu = event.currentTarget as HTMLElement;
  const items = itemsOf(menu);
  const at = items.indexOf(event.target as HTMLElement);
  const moves = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 };
  if (event.key === 'Tab') menu.hidePopover();
  if (!(event.key in moves)) return;
  event.preventDefault();
  items.at(moves[event.key as keyof typeof moves])?.focus();
}

/**
 * A button that opens a menu. `id` must be unique in the element. A `face` takes the place of its
 * label, and so does the icon `sign` where room is short.
 */
export function renderMenu(
  id: string,
  label: string,
  items: readonly MenuItem[],
  { face, sign }: { face?: unknown; sign?: string } = {},
): TemplateResult {
  const choose = (item: MenuItem) => (event: Event) => {
    (event.currentTarget as HTMLElement).parentElement!.hidePopover();
    item.run();
  };
  return html`<button
      class=${face ? '' : 'quiet menu'}
      title=${face ? label : nothing}
      aria-label=${face ? label : nothing}
      popovertarget=${id}
      aria-haspopup="menu"
      @click=${open}
    >
      ${face ?? [html`<span>${label}</span>`, icon(CHEVRON)]}
      ${sign ? html`<i>${icon(sign)}</i>` : nothing}
    </button>
    <div id=${id} role="menu" aria-label=${label} popover @keydown=${move}>
      ${items.map(
        (item) =>
          html`<button role="menuitem" ?disabled=${item.disabled} @click=${choose(item)}>
            ${item.icon ? icon(item.icon) : nothing}${item.label}${item.hint ? html`<span class="hint">${item.hint}</span>` : nothing}
          </button>`,
      )}
    </div>`;
}

export const menuStyles = css`
  button.menu {
    gap: 2px;
    padding-inline: 10px 6px;
  }
  button.menu .icon {
    color: var(--_muted);
  }
  button.menu i {
    display: none;
  }
  @container (width < 440px) {
    button.menu i {
      display: flex;
    }
    button.menu:has(i) span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  [role='menu'] {
    inset: auto;
    min-width: 180px;
    max-width: min(340px, 100vw - 16px);
    margin: 0;
    padding: 4px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) + 2px);
    background: var(--_background);
    color: inherit;
    box-shadow: var(--_shadow);
  }
  [role='menuitem'] {
    display: grid;
    justify-content: start;
    gap: 0;
    width: 100%;
    padding: 6px 10px;
    border: 0;
    text-align: start;
    white-space: normal;
  }
  [role='menuitem']:has(> .icon) {
    display: flex;
    gap: 10px;
    min-height: 40px;
  }
  [role='menuitem'] > .icon {
    width: 20px;
    height: 20px;
    color: var(--_accent);
  }
`;
