import { readProject, writeProject, type Project } from 'blockwright/program';
import { readStored, store } from '../shared/storage.js';

/** Keeps a studio's project, and the one that it replaced, as project files in local storage. */
export class Autosave {
  /** Whether the latest work is stored. It is undefined until there is any. */
  saved?: boolean;
  /** Stored work that cannot be opened. Nothing is saved over it until `release` is called. */
  unreadable?: { text: string; reason: string };
  /** What this page last found or left in storage. Anything else there is another tab's work. */
  #known?: string;
  readonly #key: string;

  constructor(name: string) {
    this.#key = `blockwright:project:${name}`;
  }

  restore(): Project | undefined {
    const text = (this.#known = readStored(this.#key));
    if (text === undefined) return undefined;
    const { project, diagnostics } = readProject(text);
    if (project) this.saved = true;
    else this.unreadable = { text, reason: diagnostics[0]!.message };
    return project;
  }

  get previous(): Project | undefined {
    const text = readStored(`${this.#key}:previous`);
    if (text !== this.#previous?.text) {
      this.#previous = { text, project: text === undefined ? text : readProject(text).project };
    }
    return this.#previous?.project;
  }

  #previous?: { text?: string; project?: Project };

  /** With `replacing`, what is stored now can be had back as `previous`. */
  save(project: Project, { replacing = false } = {}): void {
    const text = writeProject(project, { compact: true });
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
