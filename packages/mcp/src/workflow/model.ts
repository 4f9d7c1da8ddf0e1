import type { JsonObject } from '#base';
import type { $ZodType } from 'zod/v4/core';
import type {
  CallContext,
  Completer,
  HttpTransport,
  ToolDefinition,
  ViewOptions,
} from '../definition.js';
import type { Middleware } from '../middleware.js';

/** Milliseconds, or a number with a unit, such as `'30s'`. */
export type Duration = number | `${number}${'ms' | 's' | 'm' | 'h' | 'd'}`;

/** A function, or the name under which one is registered in `namedMiddleware`. */
export type MiddlewareList = readonly (Middleware | string)[];

export interface StepContext<Input = JsonObject, State = JsonObject> extends CallContext {
  input: Input;
  /** The output of each earlier step, by its id. */
  state: State;
  runId: string;
  /** Runs another workflow as a part of this step, and returns its result. */
  call<In, Out>(workflow: Workflow<In, Out>, input: NoInfer<In>): Promise<Out>;
}

export interface ItemContext<Input, State, Item> extends StepContext<Input, State> {
  /** With `forEach`, the item to work on, and its place in the list. */
  item: Item;
  index: number;
}

export interface RetryOptions {
  /** From 1 to 20, the first attempt included. */
  maxAttempts: number;
  /** The first wait. Defaults to 1,000. */
  minTimeoutInMs?: number;
  /** The longest wait. Defaults to 30,000. */
  maxTimeoutInMs?: number;
  /** How much longer each wait is than the last. Defaults to 2. */
  factor?: number;
  /** An error with one of these names, or caused by one, is final. */
  nonRetryableErrorNames?: readonly string[];
}

/** With `forEach`, the key, the retries and the time limit apply to each item. */
export interface Step<
  Input = JsonObject,
  State = JsonObject,
  Id = string,
  Item = unknown,
  Result = unknown,
  When = unknown,
> {
  id: Id;
  /** The step is skipped unless this holds. */
  when?(context: StepContext<Input, State>): When;
  /** Runs the step once for each item. Its output is the list of results, in order. */
  forEach?(context: StepContext<Input, State>): Iterable<Item> | Promise<Iterable<Item>>;
  /** How many items run at once. Defaults to 10. */
  concurrency?: number;
  retry?: RetryOptions;
  /** The time limit of one attempt. */
  maxDuration?: Duration;
  /** One caller's calls with the same key share one result. With no key, the step just runs. */
  idempotencyKey?(context: ItemContext<Input, State, Item>): string | number | undefined;
  /** How long that result is kept. Defaults to 24 hours. */
  idempotencyKeyTTL?: Duration;
  /** With `shared`, every caller that sends the key gets that result. Defaults to `caller`. */
  idempotencyScope?: 'caller' | 'shared';
  /** What must be the same each time that a key is used. Defaults to the input and the item. */
  idempotencyInput?(context: ItemContext<Input, State, Item>): unknown;
  run(context: ItemContext<Input, State, Item> & { attempt: number }): Result | Promise<Result>;
}

type Maybe<T> = T | Promise<T>;

/** Where the results of steps with an idempotency key are kept. */
export interface IdempotencyStore {
  /** Nothing, if the key is unknown or has expired. */
  get(key: string): Maybe<{ value: unknown } | undefined>;
  set(key: string, value: unknown, ttlMs: number): Maybe<unknown>;
  /**
   * Called before a key is looked up and its step is run. Waits until no other process holds the
   * key, and returns the function that lets it go. Calls within one process already take turns. A
   * store that is full throws here for a new key.
   */
  lock?(key: string, signal: AbortSignal): Promise<() => Maybe<unknown>>;
}

interface Naming {
  /** Defaults to the workflow's, as does the description. */
  name?: string;
  title?: string;
  description?: string;
  /** Listed with it, as it is. */
  _meta?: JsonObject;
}

interface Completing {
  /** Suggestions for arguments, by name. Those with a fixed set of values have them already. */
  complete?: Record<string, Completer>;
}

export interface McpTrigger {
  /** Workflows that share a path form one server. Defaults to `/mcp`. */
  path?: string;
  /** Defaults to `blockwright`. */
  serverName?: string;
  /** Defaults to 1.0.0. */
  serverVersion?: string;
  instructions?: string;
  /** Defaults to both. */
  transports?: readonly HttpTransport[];
  /** A workflow is a tool unless it has `resource` or `prompt`. */
  tool?: Naming & ViewOptions & Pick<ToolDefinition, 'annotations' | 'task'>;
  /** The variables of an RFC 6570 template are the input. The type defaults to JSON. */
  resource?: Naming & Completing & { uri: string; mimeType?: string };
  prompt?: Naming & Completing;
  /** The OAuth scopes that a caller over HTTP needs, all of them. The server must have `auth`. */
  scopes?: readonly string[];
  /** Runs after the server's and the workflow's. */
  middleware?: MiddlewareList;
}

export interface WorkflowSettings {
  name: string;
  /** Defaults to 1.0.0. */
  version?: string;
  description?: string;
  middleware?: MiddlewareList;
  /** Without one, only other workflows can call it. */
  trigger?: { mcp?: McpTrigger };
}

declare const types: unique symbol;

export interface Workflow<In = unknown, Out = unknown> extends WorkflowSettings {
  input?: $ZodType;
  output?: $ZodType;
  steps: readonly Step[];
  /** Never set. It carries the types of the input and the result. */
  readonly [types]?: { input: In; result: Out };
}

const UNITS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** NaN if it is not a duration. */
export function millisecondsOf(duration: unknown): number {
  if (typeof duration === 'number') return duration;
  const [, count, unit] = /^([\d.]+)(ms|[smhd])$/.exec(String(duration)) ?? [];
  return Number(count) * UNITS[unit as keyof typeof UNITS];
}
