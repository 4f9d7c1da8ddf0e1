import { edited, type Edit, type Task, type TaskStore } from './store.js';

/** What the results of ended tasks may take, as JSON. */
const MAX_RESULT_CHARACTERS = 256 * 2 ** 20;

/** The tasks of one server. None is forgotten before it expires, so a full store takes no more. */
export class MemoryTasks implements TaskStore {
  readonly #tasks = new Map<string, Task>();
  /** The size of each ended task, in the order of their ends and so of their expiry. */
  readonly #ended = new Map<string, number>();
  readonly #listeners = new Map<string, (task: Task) => void>();
  #size = 0;

  constructor(private readonly maxTasks: number) {}

  async add(task: Task) {
    this.#sweep();
    if (this.#tasks.size >= this.maxTasks || this.#size >= MAX_RESULT_CHARACTERS) return false;
    this.#tasks.set(task.id, task);
    return true;
  }

  async get(id: string) {
    this.#sweep();
    return this.#tasks.get(id);
  }

  async change(id: string, edit: Edit) {
    const earlier = this.#tasks.get(id);
    if (!earlier || earlier.ending) return;
    const task = edited(earlier, edit);
    if (task.ending) {
      const json = JSON.stringify(task.ending);
      // The tool may go on to change the object that it returned.
      task.ending = JSON.parse(json);
      this.#ended.set(id, json.length);
      this.#size += json.length;
    }
    this.#tasks.set(id, task);
    this.#listeners.get(id)?.(task);
  }

  watch(id: string, listener: (task: Task) => void) {
    this.#listeners.set(id, listener);
    return () => void this.#listeners.delete(id);
  }

  async delete(id: string) {
    this.#size -= this.#ended.get(id) ?? 0;
    this.#ended.delete(id);
    this.#tasks.delete(id);
  }

  #sweep(): void {
    for (const id of this.#ended.keys()) {
      const { updatedAt, keepMs } = this.#tasks.get(id)!;
      if (updatedAt + keepMs > Date.now()) return;
      void this.delete(id);
    }
  }
}
