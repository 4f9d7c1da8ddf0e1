import type { Message } from '#base';
import { css, html, nothing, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { commonMessages } from './common-messages.js';
import type { BlockwrightElement } from './element.js';

export interface Question {
  title: Message;
  /** Drawn afresh at each update. A field with `autofocus` gets the focus. */
  body?(): unknown;
  /** The label of the main button. Without one the dialog only informs. */
  confirm?: Message;
  cancel?: Message;
  /** Runs on confirming. A message that it returns is shown, and the dialog stays open. */
  check?(dialog: HTMLDialogElement): Message | void;
  /** Withdraws the question, as a refusal. */
  signal?: AbortSignal;
}

interface Asked extends Question {
  problem?: Message;
  answer(confirmed: boolean): void;
}

/** Asks questions one at a time. It uses no form and no `prompt`, which a sandbox forbids. */
export class Dialogs implements ReactiveController {
  #queue: Asked[] = [];

  constructor(private readonly host: BlockwrightElement) {
    host.addController(this);
  }

  /** Resolves to whether the user confirmed. */
  ask(question: Question): Promise<boolean> {
    return new Promise((resolve) => {
      const asked: Asked = {
        ...question,
        answer: (confirmed) => {
          // Closing gives the focus back to where it was; only removing the dialog would not.
          if (asked === this.#queue[0]) this.#dialog?.close();
          this.#queue = this.#queue.filter((other) => other !== asked);
          this.host.requestUpdate();
          resolve(confirmed);
        },
      };
      this.#queue.push(asked);
      this.host.requestUpdate();
      question.signal?.addEventListener('abort', () => asked.answer(false), { once: true });
      if (question.signal?.aborted) asked.answer(false);
    });
  }

  get #dialog(): HTMLDialogElement | null {
    return this.host.renderRoot?.querySelector('dialog.question');
  }

  hostUpdated(): void {
    const dialog = this.#dialog;
    if (!dialog || dialog.open || !this.host.isConnected) return;
    // A modal dialog inside a hidden element would lock the page with nothing to answer.
    if (this.host.checkVisibility()) dialog.showModal();
    else dialog.show();
  }

  hostDisconnected(): void {
    for (const asked of this.#queue) asked.answer(false);
  }

  render(): unknown {
    const [asked] = this.#queue;
    if (!asked) return nothing;
    const confirm = () => {
      asked.problem = asked.check?.(this.#dialog!) || undefined;
      if (asked.problem) this.host.requestUpdate();
      else asked.answer(true);
    };
    const onKey = (event: KeyboardEvent) => {
      const inField = event.target instanceof HTMLInputElement;
      if (event.key !== 'Enter' || !inField) return;
      event.preventDefault();
      confirm();
    };
    const { say } = this.host;
    const cancel = asked.cancel ?? commonMessages(asked.confirm ? 'cancel' : 'close');
    return keyed(
      asked,
      html`<dialog
        class="question"
        aria-labelledby="question"
        @cancel=${(event: Event) => event.target === this.#dialog && asked.answer(false)}
        @keydown=${onKey}
      >
        <div class="stack">
          <h2 id="question">${say(asked.title)}</h2>
          ${asked.body?.()}
          ${asked.problem ? html`<p class="error" role="alert">${say(asked.problem)}</p>` : nothing}
          <div class="row">
            <button @click=${() => asked.answer(false)}>${say(cancel)}</button>
            ${
              asked.confirm
                ? html`<button class="primary" @click=${confirm}>${say(asked.confirm)}</button>`
                : nothing
            }
          </div>
        </div>
      </dialog>`,
    );
  }
}

export const dialogStyles = css`
  .question {
    z-index: 100;
    inset: 0;
    width: min(440px, 100vw - 24px);
    max-width: none;
    padding: 20px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.75);
    background: var(--_background);
    color: var(--_text);
    box-shadow: var(--_shadow);
    visibility: visible;
    overflow-wrap: anywhere;
  }
  .question::backdrop {
    background: #0c0e1480;
  }
  .question h2 {
    font-size: 17px;
  }
  .question > .stack > .row:last-child {
    justify-content: end;
    margin-top: 4px;
  }
`;
