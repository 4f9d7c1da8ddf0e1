/* The tasks extension of MCP. A server loads this when a client first declares that it has it. */
import '../jitless.js';
import { own, type JsonObject } from '#base';
import {
  isSpecType,
  MissingRequiredClientCapabilityError,
  type CallToolResult,
} from '@modelcontextprotocol/server';
import { RequestError, type ToolDefinition } from '../definition.js';
import { publicMessage } from '../errors.js';
import { Refusal, runMiddleware } from '../middleware.js';
import { randomId } from '../random-id.js';
import type { Registry } from '../registry.js';
import type { Peer, RunningCall, Turn } from '../running-call.js';
import { backgroundTimer } from '../signals.js';
import { ownerOf } from '../workflow/identity.js';
import { NEEDS_TASKS, takesTasks, TASKS, type TaskMethod, type TaskOptions } from './extension.js';
import { MemoryTasks } from './memory.js';
import { say } from './messages.js';
import { endingOf, inWords, TaskPeer } from './peer.js';
import { endWith, failure, type Task, type TaskStore } from './store.js';

const [MIN_POLL_MS, MAX_POLL_MS] = [250, 5000];
/** What a poll gets for its journey. */
const POLL_SLACK_MS = 1000;
/** The longest that a timer can wait. */
const MAX_TIMER_MS = 2 ** 31 - 1;

const FITS = {
  'elicitation/create': isSpecType.ElicitResult,
  'sampling/createMessage': isSpecType.CreateMessageResult,
  'roots/list': isSpecType.ListRootsResult,
};

const invalid = ({ message }: { message: string }) =>
  new RequestError(message, { invalidParams: true });

/** The longer that a task has taken, the less a late word of its end matters. */
const pollIntervalAt = (age: number) => Math.min(MIN_POLL_MS + Math.round(age / 10), MAX_POLL_MS);

/** A task as clients see it. */
function shown({ id, createdAt, updatedAt, keepMs, message, questions, ending }: Task) {
  const age = Math.max(0, (ending ? updatedAt : Date.now()) - createdAt);
  const open = Object.entries(questions).filter(([, { answer }]) => answer === undefined);
  const inputRequests = Object.fromEntries(open.map(([key, { request }]) => [key, request]));
  return {
    taskId: id,
    createdAt: new Date(createdAt).toISOString(),
    lastUpdatedAt: new Date(updatedAt).toISOString(),
    ttlMs: age + keepMs,
    pollIntervalMs: pollIntervalAt(age),
    statusMessage: ending?.status === 'failed' ? ending.error.message : message,
    ...(open.length > 0 ? { status: 'input_required', inputRequests } : { status: 'working' }),
    ...ending,
    ...(ending?.status === 'completed' && { result: { resultType: 'complete', ...ending.result } }),
  };
}

/** A task's questions with these answers. An answer to none that is open is ignored. */
function answered({ questions }: Task, answers: JsonObject): Pick<Task, 'questions'> {
  const entries = Object.entries(questions).map(([key, question]) => {
    const answer = own(answers, key);
    if (answer === undefined || question.answer !== undefined) return [key, question];
    const { method } = question.request;
    if (!FITS[method](answer)) throw invalid(say('badAnswer', { key, method }));
    return [key, { ...question, answer }];
  });
  return { questions: Object.fromEntries(entries) };
}

/** A durable run tells its task what happens itself, on whichever replica it is. */
const nobodyFor = ({ caller, capabilities }: Peer): Peer => ({
  caller,
  capabilities,
  meta: {},
  signal: new AbortController().signal,
  log() {},
  notify() {},
});

/** Makes tasks of one server's calls, and answers what clients ask about them. */
export class Tasks {
  readonly #memory: TaskStore;
  readonly #afterMs: number;
  readonly #keepMs: number;
  /** The tasks in memory whose clients may yet come to hear how they ended. */
  readonly #awaited = new Set<string>();
  readonly #onCollected: (() => void)[] = [];

  constructor({ taskAfterMs = 2000, taskTtlMs = 86_400_000, maxTasks = 10_000 }: TaskOptions) {
    this.#memory = new MemoryTasks(maxTasks);
    this.#afterMs = Math.min(taskAfterMs, MAX_TIMER_MS);
    this.#keepMs = Math.min(Math.ceil(taskTtlMs), MAX_TIMER_MS);
  }

  /** Serves one request for a call, and answers it with a task when the time for that has come. */
  async attend(
    call: RunningCall,
    peer: Peer,
    tool: ToolDefinition,
    registry: Registry,
  ): Promise<Turn<unknown>> {
    let made: Promise<string | undefined> | undefined;
    const become = (runId?: string) => (made ??= this.#make(call, tool, registry, runId));
    call.becomeTask = become;
    const waits = !tool.durable && !tool.task;
    // If no task can be stored, the call simply goes on.
    const timer = waits
      ? backgroundTimer(() => become().catch(() => {}), this.#afterMs)
      : undefined;
    try {
      return await call.attend(peer);
    } finally {
      clearTimeout(timer);
    }
  }

  async answer(
    registry: Registry,
    method: TaskMethod,
    params: JsonObject,
    peer: Peer,
  ): Promise<JsonObject> {
    if (!takesTasks(peer)) {
      const { message } = say('undeclared', { method, extension: TASKS });
      throw new MissingRequiredClientCapabilityError(NEEDS_TASKS, message);
    }
    const found = await this.find(registry, params);
    if (!found) throw invalid(say('unknown'));
    const { task, tool, store } = found;
    // The tool's own middleware may be what finds out who the caller is.
    const request = { ...peer.caller, method, params: { ...params, name: tool.name } };
    await runMiddleware(tool.middleware ?? [], request);
    if (task.owner !== ownerOf(peer.caller)) throw invalid(say('unknown'));

    if (method === 'tasks/get') {
      if (task.ending) this.#release(task.id);
      return shown(task);
    }
    if (method === 'tasks/cancel') {
      await store.change(task.id, endWith({ status: 'cancelled' }));
      this.#release(task.id);
    } else {
      const answers = peer.round?.responses;
      if (!answers) throw invalid(say('noAnswers'));
      await store.change(task.id, (latest) => answered(latest, answers));
    }
    return {};
  }

  /** The task that a request names, whoever it belongs to, if its tool is offered here. */
  async find(registry: Registry, params: unknown) {
    const store = this.#storeOf(registry);
    const { taskId } = Object(params);
    const task = typeof taskId === 'string' ? await store.get(taskId) : undefined;
    const tool = task && registry.targetOf('tools/call', { name: task.tool });
    return tool && { task, tool, store };
  }

  /** Resolves when each result in memory has been fetched, or its client has missed two polls. */
  async collected(): Promise<void> {
    if (this.#awaited.size > 0) await new Promise<void>((done) => this.#onCollected.push(done));
  }

  #release(id: string): void {
    this.#awaited.delete(id);
    if (this.#awaited.size === 0) for (const done of this.#onCollected.splice(0)) done();
  }

  #storeOf({ definition }: Registry): TaskStore {
    return definition.taskStore ?? this.#memory;
  }

  /** Gives the task's id, or nothing if the call stays as it is. */
  async #make(call: RunningCall, tool: ToolDefinition, registry: Registry, runId?: string) {
    const store = this.#storeOf(registry);
    const { caller, capabilities } = call.peer;
    const now = Date.now();
    const task: Task = {
      id: randomId(),
      tool: tool.name,
      owner: ownerOf(caller),
      capabilities,
      runId,
      createdAt: now,
      updatedAt: now,
      keepMs: this.#keepMs,
      message: call.reported && inWords(call.reported),
      questions: {},
    };
    if (!(await store.add(task))) {
      if (tool.task === 'required') throw new Refusal(say('full').message);
      return undefined;
    }
    const peer = runId ? undefined : new TaskPeer(store, task, caller);
    if (!call.handOver(peer ?? nobodyFor(call.peer), { resultType: 'task', ...shown(task) })) {
      peer?.close();
      await store.delete(task.id);
      return undefined;
    }
    if (peer && store === this.#memory) this.#awaited.add(task.id);
    if (peer) call.afterwards = this.#follow(call, peer, task);
    return task.id;
  }

  async #follow(call: RunningCall, peer: TaskPeer, { id, createdAt }: Task): Promise<void> {
    const ms = this.#keepMs;
    const timer = backgroundTimer(() => call.abort(new Error(say('tooLong', { ms }).message)), ms);
    const ending = await endingOf(call.outcome as Promise<CallToolResult>);
    clearTimeout(timer);
    const patienceMs = 2 * pollIntervalAt(Date.now() - createdAt) + POLL_SLACK_MS;
    backgroundTimer(() => this.#release(id), patienceMs);
    const { aborted, reason } = call.signal;
    await peer.end(aborted ? failure(publicMessage(reason)) : ending);
  }
}
