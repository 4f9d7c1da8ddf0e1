export type { CallToolResult } from '@modelcontextprotocol/server';
export { refuseAccess, type AccessOptions } from './access.js';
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
} from './definition.js';
export type { ServerOptions } from './dispatch.js';
export { createHttpHandler, type HttpHandler, type HttpOptions } from './http/handler.js';
export {
  bearerAuth,
  Refusal,
  type BearerOptions,
  type Caller,
  type Middleware,
  type MiddlewareRequest,
  type UserContext,
} from './middleware.js';
export { PortTransport } from './port.js';
export { createServer, type BlockwrightServer, type Connection } from './server.js';
export { defineTool, type ToolOptions } from './tool.js';
export type { TraceEvent } from './trace-event.js';
