export type { Client } from '@modelcontextprotocol/client';
export {
  expectationOf,
  perform,
  runTests,
  textOf,
  type Answer,
  type Call,
  type PerformOptions,
  type SavedTest,
  type TestResult,
} from './calls.js';
export { connect, type ConnectOptions, type Question } from './connect.js';
export { PortTransport } from './port.js';
export { PostMessageTransport, type PostMessageOptions } from './post-message/transport.js';
export type { TraceEvent } from './trace-event.js';
