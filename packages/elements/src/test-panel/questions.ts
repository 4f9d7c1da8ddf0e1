import type { ConnectOptions, Question } from 'blockwright/mcp/client';
import { css, html, nothing } from 'lit';
import { adoptStyles } from '../shared/adopt-styles.js';
import type { Link } from '../shared/clients.js';
import type { BlockwrightElement } from '../shared/element.js';
import { editorOf } from './entries.js';
import { fieldsOf, readForm, type Drafts, type Field, type Problem } from './fields.js';
import { renderFields } from './form.js';
import type { Text } from './messages.js';

type Reply = Awaited<ReturnType<NonNullable<ConnectOptions['onAsk']>>>;

interface Asked {
  server: string;
  message: string;
  fields: Field[];
  drafts: Drafts;
  problems: Map<string, Problem>;
  reply(reply: Reply): void;
}

const styles = css`
  .question {
    padding: 12px;
    border: 1px solid var(--_accent);
    border-radius: var(--_radius);
  }
  .scroll > .question {
    margin: 12px 14px 0;
  }
  .question .about {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
`;

/** A form's defaults are shown filled in, since they are sent as the user's answer. */
const draftsOf = (fields: Field[]): Drafts =>
  new Map(
    fields
      .filter((field) => field.default !== undefined)
      .map(({ key, kind, default: value }) => [
        key,
        kind === 'text' ? String(value) : JSON.stringify(value),
      ]),
  );

/** The forms that servers want filled in, shown one at a time. */
export class Questions {
  #queue: Asked[] = [];

  constructor(
    private readonly host: BlockwrightElement,
    private readonly t: Text,
  ) {
    adoptStyles(host, styles);
  }

  get isWaiting(): boolean {
    return this.#queue.length > 0;
  }

  ask(link: Link, { message, schema, signal }: Question): Promise<Reply> {
    return new Promise((resolve) => {
      const fields = fieldsOf(schema, 'answer');
      const asked: Asked = {
        server: editorOf(link)?.project?.name ?? link.client?.getServerVersion()?.name ?? '',
        message,
        fields,
        drafts: draftsOf(fields),
        problems: new Map(),
        reply: (reply) => {
          if (!this.#queue.includes(asked)) return;
          this.#queue = this.#queue.filter((each) => each !== asked);
          resolve(reply);
          void this.#show();
        },
      };
      signal.addEventListener('abort', () => asked.reply({ action: 'cancel' }));
      if (this.#queue.push(asked) === 1) void this.#show();
    });
  }

  /** Withdraws every question, as when the call that asked is over. */
  dismiss(): void {
    for (const { reply } of this.#queue) reply({ action: 'cancel' });
  }

  /** Focus moves only if it is in the panel already, so a question cannot take it from the page. */
  async #show(): Promise<void> {
    const root = this.host.shadowRoot!;
    const focused = root.activeElement;
    this.host.requestUpdate();
    await this.host.updateComplete;
    const card = root.querySelector<HTMLElement>('.question');
    const view = card?.closest('.scroll');
    if (card && view) view.scrollTop = card.offsetTop - 56;
    const next = card?.querySelector<HTMLElement>('.input, button');
    const fallback = focused?.isConnected
      ? null
      : root.querySelector<HTMLElement>('.launch button');
    if (focused) (next ?? fallback)?.focus({ preventScroll: true });
  }

  render(): unknown {
    const { t, host } = this;
    const [asked] = this.#queue;
    if (!asked) return nothing;
    const { fields, drafts, problems, reply } = asked;
    const changed = () => host.requestUpdate();
    const submit = () => {
      problems.clear();
      const { values } = readForm(fields, drafts, problems);
      const [faulty] = problems.keys();
      if (!faulty) return reply({ action: 'accept', content: values as Reply['content'] });
      changed();
      host.shadowRoot!.getElementById(faulty)?.focus();
    };
    return html`<div class="question stack" part="question" role="group" aria-labelledby="question">
      <div id="question">
        <p class="hint">${t('asks', { server: asked.server })}</p>
        <p class="about" dir="auto" .textContent=${asked.message}></p>
      </div>
      ${renderFields(fields, { drafts, problems, changed, submit, titled: true }, t)}
      <div class="row">
        <button class="primary" @click=${submit}>${t('answer')}</button>
        <button @click=${() => reply({ action: 'decline' })}>${t('decline')}</button>
      </div>
    </div>`;
  }
}
