import { css, html, type TemplateResult } from 'lit';

export interface Tab<Id extends string> {
  id: Id;
  label: unknown;
}

/** A row of tabs that the arrow keys move through. Each tab's own id is `tab-<id>`. */
export function renderTabs<Id extends string>(
  label: string,
  tabs: readonly Tab<Id>[],
  selected: Id,
  select: (id: Id) => void,
): TemplateResult {
  const onKey = (event: KeyboardEvent) => {
    const list = event.currentTarget as HTMLElement;
    const forward = list.matches(':dir(rtl)') ? -1 : 1;
    const at = tabs.findIndex(({ id }) => id === selected);
    const moves = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 };
    if (!(event.key in moves)) return;
    event.preventDefault();
    const next = (moves[event.key as keyof typeof moves] + tabs.length) % tabs.length;
    select(tabs[next]!.id);
    list.querySelectorAll('button')[next]!.focus();
  };
  return html`<div role="tablist" aria-label=${label} @keydown=${onKey}>
    ${tabs.map(
      (tab) =>
        html`<button
          role="tab"
          id="tab-${tab.id}"
          aria-selected=${tab.id === selected}
          tabindex=${tab.id === selected ? 0 : -1}
          @click=${() => select(tab.id)}
        >
          ${tab.label}
        </button>`,
    )}
  </div>`;
}

export const tabStyles = css`
  [role='tablist'] {
    display: flex;
    align-self: stretch;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
  }
  [role='tab'] {
    padding: 0 10px;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--_muted);
    outline-offset: -4px;
  }
  [role='tab']:hover,
  [role='tab'][aria-selected='true'] {
    color: var(--_text);
  }
  [role='tab'][aria-selected='true'] {
    box-shadow: inset 0 -2px var(--_accent);
  }
  .badge {
    min-width: 18px;
    padding: 0 5px;
    border-radius: 9px;
    background: var(--_hover);
    font-size: 12px;
    line-height: 18px;
  }
`;
