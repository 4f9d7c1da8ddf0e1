import type { ConnectOptions } from 'blockwright/mcp/client';
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CODE, icon } from '../shared/icons.js';
import type { Text } from './messages.js';
import { renderJson } from './text.js';

type Seen = Parameters<NonNullable<ConnectOptions['onMessage']>>;

interface Line {
  direction: Seen[0];
  message: Seen[1];
  /** Its JSON is drawn only while it is open. */
  opened?: boolean;
}

const MAX_LINES = 200;

/** The latest messages between a panel and its servers, newest first. Headers are never shown. */
export class ProtocolLog {
  #lines: Line[] = [];

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly t: Text,
  ) {}

  readonly add = (...[direction, message]: Seen): void => {
    this.#show([{ direction, message }, ...this.#lines.slice(0, MAX_LINES - 1)]);
  };

  readonly clear = (): void => this.#show([]);

  #show(lines: Line[]): void {
    this.#lines = lines;
    this.host.requestUpdate();
  }

  #renderLine(line: Line): TemplateResult {
    const { t } = this;
    const { direction, message } = line;
    const title =
      'method' in message ? message.method : t('error' in message ? 'errorReply' : 'reply');
    const open = ({ target }: Event) => {
      line.opened = (target as HTMLDetailsElement).open;
      this.host.requestUpdate();
    };
    return html`<details class=${direction} .open=${live(line.opened === true)} @toggle=${open}>
      <summary>
        <span class="hint">${t(direction)}</span> <code>${title}</code>
        <span class="hint">${'id' in message ? `#${message.id}` : ''}</span>
      </summary>
      ${line.opened ? renderJson(message, t) : ''}
    </details>`;
  }

  render(): TemplateResult {
    if (this.#lines.length === 0) {
      return html`<div class="empty">
        ${icon(CODE)}
        <p>${this.t('noMessages')}</p>
      </div>`;
    }
    return html`<div class="protocol">
      <button class="quiet" @click=${this.clear}>${this.t('clear')}</button>
      ${this.#lines.map((line) => this.#renderLine(line))}
    </div>`;
  }
}
