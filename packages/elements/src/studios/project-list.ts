import { toMessage, type Message } from '#base';
import { UnreadableWork, type Projects } from '#work/projects';
import type { Entry, Version } from 'blockwright/work';
import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Dialogs } from '../shared/dialogs.js';
import type { BlockwrightElement } from '../shared/element.js';
import { download } from '../shared/files.js';
import { COPY, DOWNLOAD, FOLDER, icon, iconButton, TRASH } from '../shared/icons.js';
import { keepingMessages } from '../shared/keeping.js';
import { localize } from '../shared/messages.js';
import { CLOCK, renderTime, renderVersions, versionStyles } from '../shared/versions.js';
import { projectMessages } from './messages.js';

export const PENCIL = 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5';

export interface ProjectListOptions<Value> {
  dialogs: Dialogs;
  projects: Projects<Value>;
  /** Resolves to whether the user is content to leave the open project. */
  mayLeave(): Promise<boolean>;
  /** The open project has gone to the bin. */
  onDeleted(): Promise<void>;
}

/** The “My projects” dialog, from when it is shown until it closes. */
export class ProjectList<Value> {
  #entries?: Entry[];
  #removed: Entry[] = [];
  /** The one row that is being renamed, shows its versions, or asks before it is erased. */
  #active?: { id: string; mode: 'rename' | 'versions' | 'erase'; versions?: Version[] };
  #deleted?: Entry;
  #problem?: Message;
  readonly #t;
  readonly #closing = new AbortController();

  constructor(
    private readonly host: BlockwrightElement,
    private readonly options: ProjectListOptions<Value>,
  ) {
    this.#t = localize(host, projectMessages);
  }

  async show(): Promise<void> {
    const { dialogs, projects } = this.options;
    const stop = projects.library.subscribe?.(() => void this.#load());
    void this.#act(() => projects.keeper.flush());
    await dialogs.ask({
      title: projectMessages('title'),
      body: () => this.#render(),
      signal: this.#closing.signal,
    });
    stop?.();
  }

  async #load(): Promise<void> {
    const { library } = this.options.projects;
    try {
      [this.#entries, this.#removed = []] = await Promise.all([
        library.list(),
        library.listRemoved?.(),
      ]);
    } catch (thrown) {
      this.#problem = this.#explain(thrown);
    }
    this.host.requestUpdate();
  }

  #explain(thrown: unknown): Message {
    if (Object(thrown).name === 'QuotaExceededError') return projectMessages('full');
    if (!(thrown instanceof UnreadableWork))
      return projectMessages('failed', { reason: toMessage(thrown) });
    const [first] = thrown.work.diagnostics;
    return first ? toMessage(first) : projectMessages('gone');
  }

  /** Does something to the library. The button that did it may go, so the focus follows `focus`. */
  async #act(work: () => unknown, focus?: string): Promise<void> {
    this.#problem = this.#active = undefined;
    try {
      await work();
    } catch (thrown) {
      this.#problem = this.#explain(thrown);
    }
    await this.#load();
    await this.host.updateComplete;
    const target = focus && this.host.renderRoot.querySelector<HTMLElement>(`.projects ${focus}`);
    if (target) target.focus();
    if (target instanceof HTMLInputElement) target.select();
  }

  /** Only one question shows at a time, so the list makes way if the user has to be asked. */
  #leaveFor(open: () => Promise<void>): Promise<void> {
    const { projects, mayLeave } = this.options;
    return this.#act(async () => {
      if (!(await projects.keeper.flush())) this.#closing.abort();
      if (await mayLeave()) await open();
      this.#closing.abort();
    });
  }

  #nameOf({ name }: Entry): string {
    return name.trim() || this.#t('untitled');
  }

  #renderName(entry: Entry): TemplateResult {
    const [t, { projects }, { id }] = [this.#t, this.options, entry];
    if (this.#active?.id !== id || this.#active.mode !== 'rename') {
      const hasNamesake = this.#entries!.some((each) => each !== entry && each.name === entry.name);
      return html`<button
        class="quiet title"
        @click=${() => this.#leaveFor(() => projects.open(id))}
      >
        <b dir="auto">${this.#nameOf(entry)}</b>
        <span class="hint"
          >${renderTime(this.host, entry, hasNamesake ? 'medium' : 'short')}${id === projects.keeper.id ? html` · <span class="current">${t('current')}</span>` : nothing}</span
        >
      </button>`;
    }
    const finish = (name: string, focus?: string) => {
      if (this.#active?.mode === 'rename')
        void this.#act(() => name && name !== entry.name && projects.rename(id, name), focus);
    };
    const typed = ({ target }: Event) => (target as HTMLInputElement).value.trim();
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' && event.key !== 'Escape') return;
      // Either key would else close the dialog.
      event.preventDefault();
      event.stopPropagation();
      finish(event.key === 'Enter' ? typed(event) : '', `[data-id="${CSS.escape(id)}"] .title`);
    };
    return html`<input
      class="input"
      aria-label=${t('newName')}
      maxlength="100"
      .value=${entry.name}
      @keydown=${onKey}
      @blur=${(event: Event) => finish(typed(event))}
    />`;
  }

  #renderEntry(entry: Entry): TemplateResult {
    const [t, { projects, onDeleted }, { id }] = [this.#t, this.options, entry];
    const { library } = projects;
    const name = this.#nameOf(entry);
    const versions = this.#active?.id === id ? this.#active.versions : undefined;
    const save = async () =>
      download(`${name}.json`, (await library.read(id))!.value, 'application/json');
    const toggleVersions = async () =>
      versions || (this.#active = { id, mode: 'versions', versions: await library.versions!(id) });
    const remove = async () => {
      const wasOpen = id === projects.keeper.id;
      await projects.remove(id);
      this.#deleted = entry;
      if (wasOpen) await onDeleted();
    };
    return html`<li data-id=${id}>
      <div class="entry" role="group" aria-label=${name}>
        ${this.#renderName(entry)}
        <div class="tools">
          ${iconButton(PENCIL, t('rename'), () => this.#act(() => (this.#active = { id, mode: 'rename' }), '.input'))}
          ${iconButton(COPY, t('duplicate'), () => this.#act(() => projects.duplicate(id, t('copyName', { name }))))}
          ${iconButton(DOWNLOAD, t('download'), () => this.#act(save))}
          ${library.versions ? iconButton(CLOCK, localize(this.host, keepingMessages)('versions'), () => this.#act(toggleVersions)) : nothing}
          ${library.remove ? iconButton(TRASH, t('delete'), () => this.#act(remove, '.deleted button')) : nothing}
        </div>
      </div>
      ${versions ? renderVersions(this.host, versions, (revision) => this.#leaveFor(() => projects.revert(id, revision))) : nothing}
    </li>`;
  }

  #restore({ id }: Entry): Promise<void> {
    this.#deleted = undefined;
    return this.#act(
      () => this.options.projects.library.restore!(id),
      `[data-id="${CSS.escape(id)}"] .title`,
    );
  }

  #renderBin(): unknown {
    const [t, { library, keeper }] = [this.#t, this.options.projects];
    if (this.#removed.length === 0) return nothing;
    const render = (entry: Entry) => {
      const { id } = entry;
      const isSure = this.#active?.id === id;
      const erase = async () => {
        if (!isSure) return (this.#active = { id, mode: 'erase' });
        if (this.#deleted?.id === id) this.#deleted = undefined;
        await library.erase!(id);
        return keeper.flush();
      };
      return html`<li class="row" role="group" aria-label=${this.#nameOf(entry)}>
        <span class="grow"
          ><bdi>${this.#nameOf(entry)}</bdi><br /><span class="hint"
            >${renderTime(this.host, entry)}</span
          ></span
        >
        <button @click=${() => this.#restore(entry)}>${t('restore')}</button>
        ${library.erase ? html`<button class="error" @click=${() => this.#act(erase)}>${t(isSure ? 'sure' : 'erase')}</button>` : nothing}
      </li>`;
    };
    return html`<details class="bin">
      <summary>${t('bin', { count: this.#removed.length })}</summary>
      <p class="hint">${t('binHint')}</p>
      <ul role="none">
        ${repeat(this.#removed, ({ id }) => id, render)}
      </ul>
    </details>`;
  }

  #render(): TemplateResult {
    const [t, entries, deleted] = [this.#t, this.#entries, this.#deleted];
    const list = entries?.[0]
      ? html`<ul class="list">
          ${repeat(
            entries,
            ({ id }) => id,
            (entry) => this.#renderEntry(entry),
          )}
        </ul>`
      : html`<div class="empty">
          ${
            entries
              ? html`${icon(FOLDER)}
                  <p>${t('empty')}</p>`
              : this.#problem
                ? nothing
                : html`<span class="spinner"></span>`
          }
        </div>`;
    return html`<div class="projects stack">
      ${this.#problem ? html`<p class="error" role="alert">${this.host.say(this.#problem)}</p>` : nothing}
      ${
        deleted && this.options.projects.library.restore
          ? html`<div class="notice deleted" role="status">
              <p>${t('deleted', { name: this.#nameOf(deleted) })}</p>
              <button @click=${() => this.#restore(deleted)}>${t('undo')}</button>
            </div>`
          : nothing
      }
      ${list}${this.#renderBin()}
    </div>`;
  }
}

export const projectListStyles = css`
  ${versionStyles}
  .question:has(.projects) {
    width: min(580px, 100vw - 24px);
  }
  .projects ul:not(.versions) {
    padding: 0;
    list-style: none;
  }
  .projects .list {
    max-height: min(420px, 55vh);
    margin-inline: -8px;
    overflow: auto;
  }
  .projects .list > li + li {
    border-top: 1px solid var(--_border);
  }
  .projects .entry {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 8px;
    min-height: 56px;
    padding-block: 4px;
  }
  .projects .entry > :first-child {
    flex: 1 1 200px;
    width: 0;
  }
  .projects .title {
    display: grid;
    justify-content: start;
    gap: 0;
    padding: 4px 8px;
    text-align: start;
  }
  .projects .title > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .projects .title b {
    font-weight: 600;
  }
  .projects .current {
    color: var(--_accent);
  }
  .projects .tools {
    display: flex;
  }
  .projects .versions {
    margin: 0 8px 10px;
  }
  .projects .bin li {
    display: flex;
    align-items: center;
    padding-block: 3px;
  }
  .projects .deleted {
    border: 0;
    border-radius: var(--_radius);
  }
  .projects .bin summary {
    color: var(--_muted);
  }
`;
