import type { JsonObject } from '#base';
import type { ClientCapabilities, InputRequest } from '@modelcontextprotocol/server';

/** How a task ended. */
export type Ending =
  | { status: 'completed'; result: JsonObject }
  | { status: 'failed'; error: { code: number; message: string; data?: unknown } }
  | { status: 'cancelled' };

/** All that is kept of a task. It is JSON, and its times are milliseconds since 1970. */
export interface Task {
  id: string;
  tool: string;
  /** A digest of who called. */
  owner: string;
  /** Those of the request that made it. */
  capabilities: ClientCapabilities;
  /** The durable run that does its work, if it has one. */
  runId?: string;
  createdAt: number;
  updatedAt: number;
  /** How long it is kept once it has ended, and the longest that it waits for an answer. */
  keepMs: number;
  message?: string;
  /** A question stays here, with its answer, until the call has read that. */
  questions: Record<string, { request: InputRequest; answer?: unknown }>;
  ending?: Ending;
}

/** Gives the members to replace. It may be called again, if the task has changed meanwhile. */
export type Edit = (task: Task) => Partial<Task>;

/** Where tasks are kept: in memory, or in the database of a durable engine. */
export interface TaskStore {
  /** Resolves to false if there is no room. */
  add(task: Task): Promise<boolean>;
  /** Nothing, if the task is unknown or has expired. */
  get(id: string): Promise<Task | undefined>;
  /** Does nothing to a task that has ended. */
  change(id: string, edit: Edit): Promise<void>;
  /** Tells `listener` of changes, wherever they are made. Returns a function that ends that. */
  watch(id: string, listener: (task: Task) => void): () => void;
  delete(id: string): Promise<void>;
}

export const edited = (task: Task, edit: Edit): Task => ({
  ...task,
  ...edit(task),
  updatedAt: Date.now(),
});

export const endWith =
  (ending: Ending): Edit =>
  () => ({ ending, questions: {}, message: undefined });

export const failure = (message: string): Ending => ({
  status: 'failed',
  error: { code: -32603, message },
});
