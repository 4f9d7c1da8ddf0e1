export type { Client } from '@modelcontextprotocol/client';
export {
  expectationOf,
  perform,
  runTests,
  textOf,
  type Answer,
  type Call,
  type SavedTest,
  type TestResult,
} from './calls.js';
export { connect, type ConnectOptions } from './connect.js';
export { PortTransport } from './port.js';
