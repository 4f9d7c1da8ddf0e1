import './jitless.js';
import { MessageError, nestsDeeperThan, type JsonObject } from '#base';
import {
  isSpecType,
  MissingRequiredClientCapabilityError,
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  type CallToolResult,
  type GetPromptResult,
  type InputRequiredResult,
  type ReadResourceResult,
} from '@modelcontextprotocol/server';
import { CANCEL_KEY } from './cancellation.js';
import { contextOf } from './context.js';
import type { CallContext, ToolDefinition } from './definition.js';
import { toProtocolError } from './errors.js';
import { say } from './messages.js';
import { Refusal, runMiddleware, signedInAs, type Caller } from './middleware.js';
import { checked, checkedToolResult, errorResult } from './outcome.js';
import { randomId } from './random-id.js';
import type { Registry } from './registry.js';
import { RunningCall, type Peer } from './running-call.js';
import { backgroundTimer, onAbort } from './signals.js';
import { NEEDS_TASKS, takesTasks, type TaskOptions } from './tasks/extension.js';
import type { Tasks } from './tasks/tasks.js';

const MAX_ARGUMENT_NESTING = 100;

export interface ServerOptions extends TaskOptions {
  /** How many calls may run or wait for an answer at once. Defaults to 1,000. */
  maxRuns?: number;
  /** How long a call waits for the answer to a question. Defaults to ten minutes. */
  answerTimeoutMs?: number;
}

interface Results {
  'tools/call': CallToolResult;
  'resources/read': ReadResourceResult;
  'prompts/get': GetPromptResult;
}
export type CallMethod = keyof Results;
export interface CallParams {
  name?: string;
  uri?: string;
  arguments?: JsonObject;
}

function unknown(what: string, name: string, known: Map<string, unknown>): never {
  const names = [...known.keys()].slice(0, 20).join(', ') || 'none';
  throw new ProtocolError(
    ProtocolErrorCode.InvalidParams,
    `There is no ${what} called "${name.slice(0, 200)}". This server has: ${names}.`,
  );
}

function refuseUnknown({ name: tool, inputSchema }: ToolDefinition, args: JsonObject): void {
  const known = Object.keys(inputSchema.properties ?? {});
  const strays = Object.keys(args).filter((name) => !known.includes(name));
  if (strays.length === 0 || inputSchema.additionalProperties) return;
  const quoted = (list: string[]) => list.map((name) => `“${name.slice(0, 100)}”`);
  const names = quoted(strays.slice(0, 20));
  throw new MessageError(
    known.length > 0
      ? say('unknownArgument', { tool, names, count: names.length, known: quoted(known) })
      : say('noArguments', { tool, names }),
  );
}

async function callTool(tool: ToolDefinition, args: JsonObject, context: CallContext) {
  if (nestsDeeperThan(args, MAX_ARGUMENT_NESTING)) {
    throw new Error(`The arguments nest more than ${MAX_ARGUMENT_NESTING} deep, the limit.`);
  }
  if (tool.task && !tool.durable) await context.becomeTask?.();
  return checkedToolResult(await tool.call(args, context), !!tool.outputSchema);
}

function workFor(
  registry: Registry,
  method: CallMethod,
  { name = '', uri = '', arguments: args = {} }: CallParams,
): (context: CallContext) => Promise<unknown> {
  if (method === 'tools/call') {
    const tool = registry.tools.get(name) ?? unknown('tool', name, registry.tools);
    return (context) => {
      if (registry.definition.refuseUnknownArguments) refuseUnknown(tool, args);
      return callTool(tool, args, context);
    };
  }
  if (method === 'prompts/get') {
    const prompt = registry.prompts.get(name) ?? unknown('prompt', name, registry.prompts);
    return async (context) =>
      checked(
        await prompt.get(args as Record<string, string>, context),
        isSpecType.GetPromptResult,
      );
  }
  const found = registry.resourceAt(uri);
  if (!found) throw new ResourceNotFoundError(uri);
  return async (context) =>
    checked(
      await found.resource.read(uri, found.variables, context),
      isSpecType.ReadResourceResult,
    );
}

/** Runs the middleware of the server, then of whatever the request names. Throws to refuse. */
export function admit(
  registry: Registry,
  caller: Caller,
  method: string,
  params: JsonObject = {},
): Promise<void> {
  const { middleware: shared = [] } = registry.definition;
  const own = registry.targetOf(method, params)?.middleware ?? [];
  return runMiddleware([...shared, ...own], { ...caller, method, params });
}

/** Runs a server's calls, whichever transport they came by. */
export class Dispatcher {
  readonly answerTimeoutMs: number;
  readonly #maxRuns: number;
  readonly #running = new Set<RunningCall>();
  /** Calls whose clients are away answering, by the token that brings them back. */
  readonly #waiting = new Map<string, { target: string; resume(): RunningCall }>();
  #idle?: Promise<void>;
  #onIdle?: () => void;
  #tasks?: Promise<Tasks>;

  constructor(private readonly options: ServerOptions) {
    this.#maxRuns = options.maxRuns ?? 1000;
    this.answerTimeoutMs = options.answerTimeoutMs ?? 600_000;
  }

  get tasks(): Promise<Tasks> {
    return (this.#tasks ??= import('./tasks/tasks.js').then(
      ({ Tasks }) => new Tasks(this.options),
    ));
  }

  /** Rejects only with a `ProtocolError`, or with a `Refusal` if there is no room. */
  async call<Method extends CallMethod>(
    registry: Registry,
    method: Method,
    params: CallParams,
    peer: Peer,
  ): Promise<Results[Method] | InputRequiredResult> {
    const name = method === 'resources/read' ? params.uri : params.name;
    // Only the one who was asked a question may answer it.
    const target = `${signedInAs(peer.caller)} ${method} ${name}`;
    registry = registry.for(peer.capabilities);
    const tool = method === 'tools/call' ? registry.tools.get(params.name ?? '') : undefined;
    const tasks = tool && tool.task !== 'never' && takesTasks(peer) && (await this.tasks);
    if (tool?.task === 'required' && !tasks) {
      const { message } = say('needsTasks', { tool: tool.name });
      throw new MissingRequiredClientCapabilityError(NEEDS_TASKS, message);
    }
    const state = peer.round?.state;
    const call =
      state === undefined
        ? this.#start(peer, registry, workFor(registry, method, params))
        : this.#resume(state, target);
    try {
      const turn = await (tasks ? tasks.attend(call, peer, tool, registry) : call.attend(peer));
      if ('result' in turn) return turn.result as Results[Method];
      const requestState = this.#park(call, target);
      return { resultType: 'input_required', inputRequests: turn.questions, requestState };
    } catch (thrown) {
      if (method !== 'tools/call') throw toProtocolError(thrown);
      return errorResult(thrown) as Results[Method];
    }
  }

  /** Refuses new calls, and resolves when all results have been delivered or the time is up. */
  async drain(timeoutMs: number): Promise<void> {
    this.#idle ??= new Promise((resolve) => (this.#onIdle = resolve));
    if (this.#running.size === 0) this.#onIdle?.();
    const over = this.#idle.then(async () => (await this.#tasks)?.collected());
    let timer: ReturnType<typeof setTimeout> | undefined;
    await Promise.race([over, new Promise((end) => (timer = setTimeout(end, timeoutMs)))]);
    clearTimeout(timer);
  }

  /** Cancels the caller's call whose latest request carried this token. */
  cancel(token: string, by: Caller): void {
    for (const call of this.#running) {
      const { meta, caller } = call.peer;
      if (meta[CANCEL_KEY] === token && signedInAs(caller) === signedInAs(by)) call.abort(null);
    }
  }

  abortAll(): void {
    for (const call of this.#running) call.abort(new Error('The server has stopped.'));
  }

  #start(
    peer: Peer,
    registry: Registry,
    work: (context: CallContext) => Promise<unknown>,
  ): RunningCall {
    if (this.#idle || this.#running.size >= this.#maxRuns) {
      const reason = this.#idle ? 'is stopping' : `is running ${this.#maxRuns} calls, its limit`;
      throw new Refusal(`The server ${reason}. Try again soon.`, {
        status: 503,
        headers: { 'retry-after': '1' },
      });
    }
    const call: RunningCall = new RunningCall(peer, (started) => {
      const context = contextOf(started);
      context.read = async (uri) =>
        workFor(registry, 'resources/read', { uri })({
          ...context,
          read: undefined,
        }) as Promise<ReadResourceResult>;
      return work(context);
    });
    const end = async () => {
      await call.afterwards;
      this.#running.delete(call);
      if (this.#running.size === 0) this.#onIdle?.();
    };
    this.#running.add(call);
    call.outcome.then(end, end);
    return call;
  }

  #park(call: RunningCall, target: string): string {
    const token = randomId();
    const onConnection = call.peer.round?.waiting?.add(call);
    const expire = () => call.leave(new Error('The question was not answered in time.'));
    const timer = backgroundTimer(() => (resume(), expire()), this.answerTimeoutMs);
    const resume = () => {
      clearTimeout(timer);
      stopListening();
      onConnection?.delete(call);
      this.#waiting.delete(token);
      return call;
    };
    this.#waiting.set(token, { target, resume });
    const stopListening = onAbort(call.unattended, () => queueMicrotask(resume));
    return token;
  }

  #resume(token: unknown, target: string): RunningCall {
    const waiting = this.#waiting.get(token as string);
    if (waiting?.target === target) return waiting.resume();
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      'The requestState is unknown here or has expired. Make the call again.',
    );
  }
}
