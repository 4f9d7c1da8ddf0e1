export type { CallToolResult } from '@modelcontextprotocol/server';
export { refuseAccess, type AccessOptions } from './access.js';
export {
  RequestError,
  type CallContext,
  type PromptDefinition,
  type ResourceDefinition,
  type ServerDefinition,
  type ToolDefinition,
} from './definition.js';
export { createHttpHandler, type HttpHandler } from './http.js';
export { PortTransport } from './port.js';
export { createServer, type BlockwrightServer, type Connection } from './server.js';
