import type { Diagnostic } from '#base';
import { html, nothing, type ReactiveControllerHost } from 'lit';
import { download } from './files.js';
import { ALERT, icon } from './icons.js';
import type { Translate } from './messages.js';
import { readStored, store } from './storage.js';

/** How one kind of project becomes the text of its file, and comes back. */
export interface SavedForm<Project> {
  /** Keeps this kind's keys in storage apart from those of others. */
  kind: string;
  write(project: Project): string;
  read(text: string): { project?: Project; diagnostics: readonly Diagnostic[] };
}

/** Keeps a studio's project, and the one that it replaced, as project files in local storage. */
export class Autosave<Project> {
  /** Whether the latest work is stored. It is undefined until there is any. */
  saved?: boolean;
  /** Stored work that cannot be opened. Nothing is saved over it until `release` is called. */
  unreadable?: { text: string; reason: string };
  /** What this page last found or left in storage. Anything else there is another tab's work. */
  #known?: string;
  readonly #key: string;

  constructor(
    name: string,
    private readonly form: SavedForm<Project>,
  ) {
    this.#key = `blockwright:${form.kind}:${name}`;
  }

  restore(): Project | undefined {
    const text = (this.#known = readStored(this.#key));
    if (text === undefined) return undefined;
    const { project, diagnostics } = this.form.read(text);
    if (project) this.saved = true;
    else this.unreadable = { text, reason: diagnostics[0]!.message };
    return project;
  }

  get previous(): Project | undefined {
    const text = readStored(`${this.#key}:previous`);
    if (text !== this.#previous?.text) {
      this.#previous = { text, project: text === undefined ? text : this.form.read(text).project };
    }
    return this.#previous?.project;
  }

  #previous?: { text?: string; project?: Project };

  /** With `replacing`, what is stored now can be had back as `previous`. */
  save(project: Project, { replacing = false } = {}): void {
    const text = this.form.write(project);
    const stored = readStored(this.#key);
    const displaced =
      stored !== undefined && stored !== text && (replacing || stored !== this.#known);
    this.saved =
      !this.unreadable &&
      (!displaced || store(`${this.#key}:previous`, stored)) &&
      store(this.#key, text);
    if (this.saved) this.#known = text;
  }

  release(): void {
    this.unreadable = undefined;
  }
}

/** Tells of stored work that cannot be opened, and offers it as a file before saving starts again. */
export function renderUnreadable<Project>(
  host: ReactiveControllerHost,
  t: Translate<'keptAutosave' | 'downloadAutosave'>,
  autosave: Autosave<Project> | undefined,
  current: () => Project,
): unknown {
  if (!autosave?.unreadable) return nothing;
  const { text, reason } = autosave.unreadable;
  const rescue = () => {
    download('saved-work.json', text, 'application/json');
    autosave.release();
    autosave.save(current());
    host.requestUpdate();
  };
  return html`<div class="notice error row" role="alert">
    ${icon(ALERT)}
    <p>${t('keptAutosave', { reason })}</p>
    <button @click=${rescue}>${t('downloadAutosave')}</button>
  </div>`;
}
