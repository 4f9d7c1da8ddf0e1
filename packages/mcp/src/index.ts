export type { CallToolResult } from '@modelcontextprotocol/server';
export type { AccessOptions } from './access.js';
export { createApp, type App, type AppOptions, type Route, type Router } from './app.js';
export type { AuthOptions } from './auth/options.js';
export {
  RequestError,
  type CallContext,
  type Completer,
  type HttpTransport,
  type Offer,
  type PromptDefinition,
  type QuestionOptions,
  type Reply,
  type ResourceDefinition,
  type ServerDefinition,
  type ToolDefinition,
  type View,
  type ViewOptions,
} from './definition.js';
export type { ServerOptions } from './dispatch.js';
export { createHttpHandler, type HttpHandler, type HttpOptions } from './http/handler.js';
export {
  bearerAuth,
  Refusal,
  type BearerOptions,
  type Caller,
  type Identity,
  type Middleware,
  type MiddlewareRequest,
  type UserContext,
} from './middleware.js';
export { PortTransport } from './port.js';
export { acceptPostMessage, type AcceptOptions } from './post-message/accept.js';
export { createServer, type BlockwrightServer, type Connection } from './server.js';
export { defineTool, type ToolOptions } from './tool.js';
export type { TraceEvent } from './trace-event.js';
export { showsViews } from './views.js';
export { publishToWebMcp, type WebMcpOptions } from './webmcp.js';
export { runWorkflow, type Engine, type RunOptions } from './workflow/engine.js';
export { memoryStore } from './workflow/memory-store.js';
export type {
  Duration,
  IdempotencyStore,
  ItemContext,
  McpTrigger,
  MiddlewareList,
  RetryOptions,
  Step,
  StepContext,
  Workflow,
  WorkflowSettings,
} from './workflow/model.js';
export type { TraceListener } from './workflow/trace.js';
export { defineWorkflowServer, type WorkflowServerOptions } from './workflow/triggers.js';
export { workflow } from './workflow/workflow.js';
