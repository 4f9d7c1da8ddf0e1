import type { JsonObject } from '#base';
import type {
  CallToolResult,
  GetPromptResult,
  Prompt,
  ReadResourceResult,
  Tool,
} from '@modelcontextprotocol/server';

/** What a handler is given besides its arguments. */
export interface CallContext {
  /** Aborts when the client cancels or goes away. */
  signal: AbortSignal;
  /** Sends a line to the client's log, if the client asked for one. */
  log(message: string): void;
}

export interface ToolDefinition {
  name: string;
  description?: string;
  /** What the tool advertises. The arguments arrive as they were sent, for `call` to check. */
  inputSchema: JsonObject & { type: 'object' };
  outputSchema?: JsonObject & { type: 'object' };
  annotations?: Tool['annotations'];
  /** An error that it throws reaches the client as a result with `isError`, without its stack. */
  call(args: JsonObject, context: CallContext): CallToolResult | Promise<CallToolResult>;
}

export interface ResourceDefinition {
  name: string;
  description?: string;
  /** A fixed URI, or an RFC 6570 template. */
  uri: string;
  mimeType?: string;
  /** `variables` are the template's, still percent-encoded. */
  read(
    uri: string,
    variables: Record<string, string | string[]>,
    context: CallContext,
  ): ReadResourceResult | Promise<ReadResourceResult>;
}

export interface PromptDefinition {
  name: string;
  description?: string;
  arguments?: Prompt['arguments'];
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
  tools?: readonly ToolDefinition[];
  resources?: readonly ResourceDefinition[];
  prompts?: readonly PromptDefinition[];
}

/** Thrown by a resource or prompt to refuse a request. `invalidParams` blames the caller. */
export class RequestError extends Error {
  readonly code: number;

  constructor(message: string, { invalidParams = false } = {}) {
    super(message);
    this.code = invalidParams ? -32602 : -32603;
  }
}
