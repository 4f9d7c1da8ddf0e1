import { createProject } from './build.js';
import type { Project } from './model.js';
import { withIds } from './tree.js';

const MAX_HISTORY = 200;

interface State {
  project: Project;
  origin: object;
}

export interface ProjectChange {
  project: Project;
  /** `open` and `reset` bring another project; the rest change the same one. */
  cause: 'edit' | 'undo' | 'redo' | 'open' | 'reset';
}

/**
 * Holds a project and its history. Every edit, a person's or a program's, goes through `apply`.
 *
 * @example
 * const editor = new ProjectEditor(project);
 * editor.subscribe(({ project }) => save(project));
 * editor.apply({ ...editor.project, name: 'quiz' });
 * editor.undo();
 */
export class ProjectEditor {
  #present: State;
  #past: State[] = [];
  #future: State[] = [];
  #mergeKey?: string;
  readonly #listeners = new Set<(change: ProjectChange) => void>();

  constructor(project: Project = createProject()) {
    this.#present = { project: withIds(project), origin: {} };
  }

  get project(): Project {
    return this.#present.project;
  }

  /** An object that stays the same through edits, and changes when another project comes in. */
  get origin(): object {
    return this.#present.origin;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Calls the listener after each change. Returns a function that ends this. */
  subscribe(listener: (change: ProjectChange) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Makes an edit as one undo step. Edits in a row with the same `mergeKey` share a step. */
  apply(project: Project, { mergeKey }: { mergeKey?: string } = {}): void {
    if (project === this.project) return;
    if (mergeKey === undefined || mergeKey !== this.#mergeKey) this.#remember();
    this.#move({ project: withIds(project), origin: this.#present.origin }, 'edit', mergeKey);
  }

  /** Brings in another project. Undo goes back to the one before. */
  open(project: Project): void {
    this.#remember();
    this.#move({ project: withIds(project), origin: {} }, 'open');
  }

  /** Starts again from this project, with no history. */
  reset(project: Project): void {
    [this.#past, this.#future] = [[], []];
    this.#move({ project: withIds(project), origin: {} }, 'reset');
  }

  undo(): void {
    this.#travel(this.#past, this.#future, 'undo');
  }

  redo(): void {
    this.#travel(this.#future, this.#past, 'redo');
  }

  #remember(): void {
    this.#past = [...this.#past.slice(1 - MAX_HISTORY), this.#present];
    this.#future = [];
  }

  #travel(from: State[], to: State[], cause: 'undo' | 'redo'): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.#present);
    this.#move(state, cause);
  }

  #move(state: State, cause: ProjectChange['cause'], mergeKey?: string): void {
    this.#present = state;
    this.#mergeKey = mergeKey;
    for (const listener of [...this.#listeners]) listener({ project: state.project, cause });
  }
}
