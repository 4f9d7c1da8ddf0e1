/* Shows what a server remembers. This loads with the first project that remembers anything. */
import { defineMessages, toMessage, type Message } from '#base';
import { serverVariablesOf, shorten, startOf, usesStorage } from '#program';
import { readEntries, writeEntries } from '#program/storage';
import { css, html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Dialogs } from '../shared/dialogs.js';
import type { BlockwrightElement } from '../shared/element.js';
import { icon, RESTART, TRASH } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import type { CanvasHost } from './host.js';
import { memoryOf, type Memory } from './page-host.js';

const MAX_LISTED = 100;
const MAX_LENGTH = 200;
const ROOMY = 480;

export const messages = defineMessages('memory', {
  title: 'What the server remembers',
  variables: 'Variables',
  noVariables: 'They get their values at the next call.',
  reset: 'Reset',
  resetHelp: 'Start the server again, with its variables as they begin',
  stored: 'Stored',
  storedForNow: 'Stored until this page closes',
  nothingStored: 'Nothing is stored yet.',
  more: 'And {count} more.',
  erase: 'Erase',
  eraseTitle: 'Erase all that is stored?',
  eraseBody: 'The blocks stay as they are, and the server starts again. This cannot be undone.',
});

const styles = css`
  .remembered summary {
    padding: 7px 14px;
    font-weight: 500;
  }
  .remembered > div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
    grid-auto-rows: max-content;
    gap: 6px;
    max-height: 132px;
    padding: 0 8px 8px;
    overflow: auto;
  }
  .remembered section {
    min-width: 0;
    padding-block: 2px 6px;
    padding-inline: 10px 2px;
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .remembered h3 {
    font-size: 13px;
  }
  .remembered button {
    min-height: 28px;
    font-size: 13px;
  }
  .remembered dl {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr;
    gap: 0 12px;
    padding-inline-end: 8px;
    font: 12.5px / 1.7 var(--_mono);
    overflow-wrap: anywhere;
  }
  .remembered dt {
    color: var(--_accent);
  }
`.styleSheet!;

interface Row {
  name: string;
  value: string;
}

export class MemoryPanel implements ReactiveController {
  readonly #t;
  #shown?: { memory: Memory; projects: CanvasHost['projects']; stop: AbortController };
  #variables: Row[] = [];
  #stored: Row[] = [];
  #problem?: Message;
  #isOpen: boolean;
  #reading?: 'once' | 'again';

  constructor(
    private readonly host: BlockwrightElement & CanvasHost,
    private readonly dialogs: Dialogs,
  ) {
    this.#t = localize(host, messages);
    // On a phone it would leave little room for the blocks.
    this.#isOpen = host.clientWidth >= ROOMY;
    host.shadowRoot!.adoptedStyleSheets.push(styles);
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#shown?.stop.abort();
    this.#shown = undefined;
  }

  /** Follows the project that is open, in this tab and in others. */
  hostUpdate(): void {
    const [memory, { projects, isConnected }] = [memoryOf(this.host), this.host];
    if (!isConnected || (memory === this.#shown?.memory && projects === this.#shown.projects))
      return;
    this.#shown?.stop.abort();
    const { signal } = (this.#shown = { memory, projects, stop: new AbortController() }).stop;
    const refresh = () => {
      this.#variables = memory.variables.list();
      this.host.requestUpdate();
      void this.#readStored();
    };
    memory.variables.addEventListener('change', refresh, { signal });
    const stop = projects?.library.subscribe?.(
      (id, revision) => id === projects.keeper.id && !revision && void this.#readStored(),
    );
    signal.addEventListener('abort', () => stop?.());
    [this.#stored, this.#problem] = [[], undefined];
    refresh();
  }

  /** One reading at a time, however many calls end meanwhile. */
  async #readStored(): Promise<void> {
    if (this.#reading) return void (this.#reading = 'again');
    const shown = this.#shown;
    if (!shown) return;
    this.#reading = 'once';
    const { storage, variables } = shown.memory;
    let [rows, problem]: [Row[], Message?] = [[]];
    try {
      const opened = await storage.open(shown.stop.signal);
      await opened.close();
      // What was stored before a reload may hold a secret that no call has read since.
      for (const secret of Object.values(this.host.secrets ?? {})) variables.secrets.hide(secret);
      const short = (text: string) => shorten(variables.secrets.mask(text), MAX_LENGTH);
      rows = Array.from(readEntries(opened.text), ([key, json]) => ({
        name: short(key),
        value: short(json),
      }));
    } catch (thrown) {
      problem = toMessage(thrown);
    }
    if (shown === this.#shown) [this.#stored, this.#problem] = [rows, problem];
    this.host.requestUpdate();
    const isStale = (this.#reading as string) === 'again';
    this.#reading = undefined;
    if (isStale) await this.#readStored();
  }

  async #erase({ storage, variables }: Memory): Promise<void> {
    const t = this.#t;
    const body = () => html`<p>${t('eraseBody')}</p>`;
    if (
      !(await this.dialogs.ask({ title: messages('eraseTitle'), body, confirm: messages('erase') }))
    )
      return;
    try {
      await (await storage.open()).close(writeEntries(new Map()));
      // The start may have copied stored data into a variable, from where it would come back.
      variables.reset();
    } catch (thrown) {
      this.#problem = toMessage(thrown);
      this.host.requestUpdate();
    }
  }

  #renderPart(title: string, button: TemplateResult, rows: readonly Row[], none: string) {
    const more = rows.length - MAX_LISTED;
    return html`<section aria-label=${title}>
      <div class="row">
        <h3 class="hint grow">${title}</h3>
        ${button}
      </div>
      ${
        rows.length === 0
          ? html`<p class="hint">${none}</p>`
          : html`<dl dir="ltr">
              ${rows.slice(0, MAX_LISTED).map(
                ({ name, value }) =>
                  html`<dt>${name}</dt>
                    <dd>${value}</dd>`,
              )}
            </dl>`
      }
      ${more > 0 ? html`<p class="hint">${this.#t('more', { count: more })}</p>` : nothing}
    </section>`;
  }

  render(): TemplateResult {
    const [t, { host }] = [this.#t, this];
    const [{ project }, library, memory] = [host.editor, host.projects?.library, memoryOf(host)];
    const names = serverVariablesOf(project);
    const variables = this.#renderPart(
      t('variables'),
      html`<button class="quiet" title=${t('resetHelp')} @click=${() => memory.variables.reset()}>
        ${icon(RESTART)}${t('reset')}
      </button>`,
      this.#variables.filter(({ name }) => names.has(name)),
      t('noVariables'),
    );
    const stored = this.#renderPart(
      t(library?.writeData && library.caveat?.isSafe !== false ? 'stored' : 'storedForNow'),
      html`<button
        class="quiet"
        ?disabled=${this.#stored.length === 0 && !this.#problem}
        @click=${() => this.#erase(memory)}
      >
        ${icon(TRASH)}${t('erase')}
      </button>`,
      this.#problem ? [] : this.#stored,
      this.#problem ? host.say(this.#problem) : t('nothingStored'),
    );
    return html`<details
      class="drawer remembered"
      part="memory"
      .open=${this.#isOpen}
      @toggle=${({ newState }: ToggleEvent) => (this.#isOpen = newState === 'open')}
    >
      <summary>${t('title')}</summary>
      <div tabindex="0">
        ${startOf(project) ? variables : nothing} ${usesStorage(project) ? stored : nothing}
      </div>
    </details>`;
  }
}
