import { sleep } from '../signals.js';
import { say } from '../tasks/messages.js';
import { edited, endWith, failure, type Edit, type Task, type TaskStore } from '../tasks/store.js';
import { IS_TASK_ALIVE, type Database } from './database.js';

const POLL_MS = 250;

interface Watch {
  id: string;
  revision: number;
  listener(task: Task): void;
}

/** Tasks that every replica can read, answer and cancel. */
export class DatabaseTasks implements TaskStore {
  readonly #watches = new Set<Watch>();
  #polling = false;

  constructor(
    private readonly database: Database,
    private readonly stopped: AbortSignal,
  ) {}

  async add(task: Task) {
    await this.database.query(
      `INSERT INTO blockwright.tasks (id, run_id, replica, value, expires_at)
       VALUES ($1, $2, $3, $4, now() + $5 * interval '1 millisecond') ON CONFLICT DO NOTHING`,
      [
        task.id,
        task.runId,
        task.runId ? null : this.database.replica,
        JSON.stringify(task),
        task.keepMs,
      ],
    );
    return true;
  }

  async get(id: string): Promise<Task | undefined> {
    // PostgreSQL refuses some text, such as a NUL, which no id of ours has.
    const found = /^[\w-]{1,64}$/.test(id) ? await this.#read('id', id) : undefined;
    if (!found || found.alive || found.task.ending) return found?.task;
    await this.change(id, endWith(failure(say('lost').message)));
    return this.get(id);
  }

  /** The task of a durable run, if it has one. */
  async ofRun(runId: string): Promise<Task | undefined> {
    return (await this.#read('run_id', runId))?.task;
  }

  async change(id: string, edit: Edit) {
    for (;;) {
      const found = await this.#read('id', id);
      if (!found || found.task.ending) return;
      const task = edited(found.task, edit);
      const { rowCount } = await this.database.query(
        `UPDATE blockwright.tasks SET value = $3, revision = revision + 1, 
           replica = CASE WHEN $4 THEN NULL ELSE replica END,
           expires_at = now() + $5 * interval '1 millisecond' WHERE id = $1 AND revision = $2`,
        [id, found.revision, JSON.stringify(task), !!task.ending, task.keepMs],
      );
      if (rowCount) return;
    }
  }

  watch(id: string, listener: Watch['listener']) {
    const watch = { id, revision: 0, listener };
    this.#watches.add(watch);
    if (!this.#polling) void this.#poll();
    return () => void this.#watches.delete(watch);
  }

  async delete(id: string) {
    await this.database.query('DELETE FROM blockwright.tasks WHERE id = $1', [id]);
  }

  async #read(column: 'id' | 'run_id', value: string) {
    const { rows } = await this.database.query(
      `SELECT value, revision, ${IS_TASK_ALIVE} AS alive FROM blockwright.tasks
       WHERE ${column} = $1 AND (expires_at > now() OR ${IS_TASK_ALIVE})`,
      [value],
    );
    const [row] = rows as { value: string; revision: number; alive: boolean }[];
    return row && { ...row, task: JSON.parse(row.value) as Task };
  }

  /** One query looks for changes to all the tasks that are running here. */
  async #poll(): Promise<void> {
    this.#polling = true;
    while (this.#watches.size > 0 && !this.stopped.aborted) {
      await sleep(POLL_MS, this.stopped)
        .then(() => this.#look([...this.#watches]))
        .catch(() => {});
    }
    this.#polling = false;
  }

  async #look(watches: Watch[]): Promise<void> {
    const { rows } = await this.database.query(
      `SELECT place::integer, value, revision FROM blockwright.tasks
       JOIN unnest($1::text[], $2::integer[]) WITH ORDINALITY AS known (id, seen, place) USING (id)
       WHERE revision > seen`,
      [watches.map(({ id }) => id), watches.map(({ revision }) => revision)],
    );
    for (const { place, value, revision } of rows) {
      const watch = watches[place - 1]!;
      watch.revision = revision;
      if (this.#watches.has(watch)) watch.listener(JSON.parse(value));
    }
  }
}
