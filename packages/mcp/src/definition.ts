import type { JsonObject } from '#base';
import type {
  CallToolResult,
  ClientCapabilities,
  CreateMessageRequestParams,
  CreateMessageResult,
  GetPromptResult,
  LoggingLevel,
  Prompt,
  ReadResourceResult,
  Resource,
  Root,
  Tool,
} from '@modelcontextprotocol/server';
import type { $ZodType, output } from 'zod/v4/core';
import type { Caller, Middleware } from './middleware.js';
import type { TaskStore } from './tasks/store.js';
import type { TraceEvent } from './trace-event.js';

/** What the user did with a form. */
export type Reply<Content> =
  { action: 'accept'; content: Content } | { action: 'decline' | 'cancel'; content?: undefined };

export interface QuestionOptions {
  /** The question's name on the wire. Questions are numbered otherwise. */
  key?: string;
  /** Withdraws the question. It defaults to the signal of the call or step that asks. */
  signal?: AbortSignal;
}

/** Something that clients may want to hear of: a list has changed, or a resource has. */
export type Change = { list: 'tools' | 'resources' | 'prompts' } | { uri: string };

/** One client's connection, or its session over HTTP. */
export interface Session {
  readonly id: string;
  /** A port counts as `stdio`. */
  readonly transport: HttpTransport | 'stdio';
}

/** What a handler is given besides its arguments. */
export interface CallContext extends Caller {
  /** Aborts when the client cancels, or goes away from a call that is not a durable run. */
  signal: AbortSignal;
  /** What the client has said that it can do. */
  capabilities: ClientCapabilities;
  /** The request's `_meta`. */
  meta: JsonObject;
  /** Sends a line to the client's log, if the client asked for one. The level defaults to `info`. */
  log(message: string, level?: LoggingLevel): void;
  /** Tells the client how far the work is, if it asked. A value that does not rise is dropped. */
  progress(done: number, total?: number, message?: string): void;
  /** Asks the user to fill in a flat form, given as a Zod schema or as JSON Schema. */
  ask<Form extends $ZodType | JsonObject>(
    message: string,
    form: Form,
    options?: QuestionOptions,
  ): Promise<Reply<Form extends $ZodType ? output<Form> : JsonObject>>;
  /** Asks the client's language model. */
  sample(
    request: CreateMessageRequestParams,
    options?: QuestionOptions,
  ): Promise<CreateMessageResult>;
  /** Asks which folders the client works in. */
  roots(options?: QuestionOptions): Promise<Root[]>;
  /**
   * The same object for each call of one client, if that client stays connected.
   *
   * @internal
   */
  session?: Session;
  /** @internal */
  requestId?: string | number;
  /**
   * Tells the client that a list or a resource has changed.
   *
   * @internal
   */
  announce?(change: Change): void;
  /**
   * Reads one of the server's own resources, without its middleware. That one cannot read another.
   *
   * @internal
   */
  read?(uri: string): Promise<ReadResourceResult>;
  /**
   * Set when the client wants the run's trace.
   *
   * @internal
   */
  trace?(event: TraceEvent): void;
  /**
   * From now on, the call goes on if its client goes away.
   *
   * @internal
   */
  outliveClient?(): void;
  /**
   * Answers the client with a task, if it takes one, and gives the task's id. A durable run names
   * itself, and keeps the task up to date.
   *
   * @internal
   */
  becomeTask?(runId?: string): Promise<string | undefined>;
}

export type HttpTransport = 'streamable-http' | 'sse';

/** Suggests values for an argument from what has been typed, and from the other arguments. */
export type Completer = (
  typed: string,
  others: Record<string, string>,
) => readonly string[] | Promise<readonly string[]>;

/** What tools, resources and prompts have in common. */
export interface Offer {
  name: string;
  /** A name for people to read. */
  title?: string;
  description?: string;
  /** Listed with it, as it is. Extensions of MCP keep their settings here. */
  _meta?: JsonObject;
  /** The OAuth scopes that a caller over HTTP needs, all of them. The server must have `auth`. */
  scopes?: readonly string[];
  /** Runs before each use, after the server's. */
  middleware?: readonly Middleware[];
  /** The HTTP transports that offer it, by default both. Stdio and postMessage offer everything. */
  transports?: readonly HttpTransport[];
}

/** A page that shows a tool's calls. Several tools may share one. */
export interface View {
  /** A whole HTML document, the same for every call and caller. A function is asked at each read. */
  html: string | (() => string | Promise<string>);
  /** Begins with `ui://`. Defaults to `ui://<tool>/view`. */
  uri?: string;
  /** The origins that the page may reach. By default there are none. */
  csp?: Partial<Record<`${'connect' | 'resource' | 'frame' | 'baseUri'}Domains`, string[]>>;
  /** What it asks to use, such as `{ clipboardWrite: {} }`. */
  permissions?: Record<string, object>;
  /** Whether the chat should draw a border and a background for it. */
  prefersBorder?: boolean;
  availableDisplayModes?: ('inline' | 'fullscreen' | 'pip')[];
}

/** What a tool may say about views. */
export interface ViewOptions {
  /** Shown with each call, by a client that supports MCP Apps. Other clients hear nothing of it. */
  view?: View;
  /** Who may call it in such a client, by default both. Without `model`, no other client has it. */
  visibility?: readonly ('model' | 'app')[];
  /** Offers it only to clients that show views. */
  needsViews?: boolean;
}

export interface ToolDefinition extends Offer, ViewOptions {
  /** What the tool advertises. The arguments arrive as they were sent, for `call` to check. */
  inputSchema: JsonObject & { type: 'object' };
  outputSchema?: JsonObject & { type: 'object' };
  annotations?: Tool['annotations'];
  /**
   * When a client with the tasks extension is given a task: by default, once a call has taken
   * `taskAfterMs`. `required` is `always`, and refuses other clients.
   */
  task?: 'always' | 'never' | 'required';
  /**
   * Whether its calls are durable runs, each of which becomes a task as soon as it is recorded.
   *
   * @internal
   */
  durable?: boolean;
  /** An error that it throws reaches the client as a result with `isError`, without its stack. */
  call(args: JsonObject, context: CallContext): CallToolResult | Promise<CallToolResult>;
}

export interface ResourceDefinition extends Offer {
  /** A fixed URI, or an RFC 6570 template. */
  uri: string;
  mimeType?: string;
  /** With `audience: ['assistant']` and `priority: 1`, the assistant reads it before each reply. */
  annotations?: Resource['annotations'];
  complete?: Record<string, Completer>;
  /** `variables` are the template's, still percent-encoded. */
  read(
    uri: string,
    variables: Record<string, string | string[]>,
    context: CallContext,
  ): ReadResourceResult | Promise<ReadResourceResult>;
}

export interface PromptDefinition extends Offer {
  arguments?: Prompt['arguments'];
  complete?: Record<string, Completer>;
  get(
    args: Record<string, string>,
    context: CallContext,
  ): GetPromptResult | Promise<GetPromptResult>;
}

/** All that a server offers, apart from how it is reached. */
export interface ServerDefinition {
  name: string;
  /** Defaults to 1.0.0. */
  version?: string;
  instructions?: string;
  /** Runs before every request, listings included. */
  middleware?: readonly Middleware[];
  /** Makes an argument that a tool's schema does not list an error that names it. */
  refuseUnknownArguments?: boolean;
  /**
   * Whether calls may outlive their clients, which then have to cancel in so many words.
   *
   * @internal
   */
  durable?: boolean;
  /**
   * Keeps its tasks, which are otherwise in memory.
   *
   * @internal
   */
  taskStore?: TaskStore;
  tools?: readonly ToolDefinition[];
  resources?: readonly ResourceDefinition[];
  prompts?: readonly PromptDefinition[];
}

/** Thrown by a resource or prompt to refuse a request. `invalidParams` blames the caller. */
export class RequestError extends Error {
  readonly code: number;
  /** Sent as the JSON-RPC error's `data`. */
  readonly data?: JsonObject;

  constructor(
    message: string,
    { invalidParams = false, data }: { invalidParams?: boolean; data?: JsonObject } = {},
  ) {
    super(message);
    this.data = data;
    this.code = invalidParams ? -32602 : -32603;
  }
}
