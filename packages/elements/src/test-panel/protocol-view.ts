import type { ConnectOptions } from 'blockwright/mcp/client';
import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { adoptStyles } from '../shared/adopt-styles.js';
import type { BlockwrightElement } from '../shared/element.js';
import { CODE, icon } from '../shared/icons.js';
import type { Text } from './messages.js';
import { renderJson } from './text.js';

type Seen = Parameters<NonNullable<ConnectOptions['onMessage']>>;

export interface Line {
  direction: Seen[0];
  message: Seen[1];
  /** Its JSON is drawn only while it is open. */
  opened?: boolean;
}

const styles = css`
  .protocol {
    padding: 8px 14px;
  }
  .protocol > button {
    position: absolute;
    inset-block: 6px auto;
    inset-inline: auto 8px;
    background: var(--_background);
  }
  .protocol summary {
    padding: 4px 0;
  }
  .protocol summary > :first-child {
    display: inline-block;
    min-width: 5em;
  }
  .protocol .sent code {
    color: var(--_accent);
  }
  .protocol pre {
    padding: 8px 10px;
    border-radius: var(--_radius);
    background: var(--_surface);
  }
`;

function renderLine(host: BlockwrightElement, t: Text, line: Line): TemplateResult {
  const { direction, message } = line;
  const title =
    'method' in message ? message.method : t('error' in message ? 'errorReply' : 'reply');
  const open = ({ target }: Event) => {
    line.opened = (target as HTMLDetailsElement).open;
    host.requestUpdate();
  };
  return html`<details class=${direction} .open=${live(line.opened === true)} @toggle=${open}>
    <summary>
      <span class="hint">${t(direction)}</span> <code>${title}</code>
      <span class="hint" dir="ltr">${'id' in message ? `#${message.id}` : ''}</span>
    </summary>
    ${line.opened ? renderJson(message, t) : ''}
  </details>`;
}

export function renderProtocol(
  host: BlockwrightElement,
  t: Text,
  lines: readonly Line[],
  clear: () => void,
): TemplateResult {
  adoptStyles(host, styles);
  if (lines.length === 0) {
    return html`<div class="empty">
      ${icon(CODE)}
      <p>${t('noMessages')}</p>
    </div>`;
  }
  return html`<div class="protocol">
    <button class="quiet" @click=${clear}>${t('clear')}</button>
    ${lines.map((line) => renderLine(host, t, line))}
  </div>`;
}
