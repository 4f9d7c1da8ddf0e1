/* As much of the tasks extension as every server needs. The rest loads when a client has it. */
import { isJsonObject } from '#base';
import type { Peer } from '../running-call.js';

export const TASKS = 'io.modelcontextprotocol/tasks';
export const TASK_METHODS = ['tasks/get', 'tasks/update', 'tasks/cancel'] as const;
export type TaskMethod = (typeof TASK_METHODS)[number];
export const NEEDS_TASKS = { requiredCapabilities: { extensions: { [TASKS]: {} } } };

export interface TaskOptions {
  /** How long a call runs before a client that has tasks is given one. Defaults to 2 seconds. */
  taskAfterMs?: number;
  /** How long a task may run, unless it is durable, and how long it is then kept. Defaults to a day. */
  taskTtlMs?: number;
  /** How many tasks are kept in memory. Defaults to 10,000. */
  maxTasks?: number;
}

export const takesTasks = ({ round, capabilities }: Peer): boolean =>
  !!(round && capabilities.extensions?.[TASKS]);

export const isTaskRequest = (message: unknown): message is { params?: unknown } =>
  isJsonObject(message) && TASK_METHODS.includes(message.method as TaskMethod);
