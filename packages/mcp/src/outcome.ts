/* What a client is sent of a handler's result, or of its error. */
import './jitless.js';
import {
  isSpecType,
  MissingRequiredClientCapabilityError,
  type CallToolResult,
} from '@modelcontextprotocol/server';
import { publicMessage } from './errors.js';

/** Under the 10 MiB at which the official stdio clients hang up. */
const MAX_RESULT_BYTES = 8 * 2 ** 20;

export function checked<Result>(result: Result, fits: (result: unknown) => boolean): Result {
  const json = JSON.stringify(result) ?? '';
  if (
    json.length * 3 > MAX_RESULT_BYTES &&
    new TextEncoder().encode(json).length > MAX_RESULT_BYTES
  ) {
    throw new Error(`The result is over ${MAX_RESULT_BYTES / 2 ** 20} MiB, the limit.`);
  }
  if (!fits(result)) throw new Error('The result is not in the shape that MCP asks for.');
  return result;
}

export function checkedToolResult(result: CallToolResult, hasSchema: boolean): CallToolResult {
  const { content = [], structuredContent, isError } = checked(result, isSpecType.CallToolResult);
  // Some clients hold even an error's structured part to the output schema.
  return {
    ...result,
    content,
    structuredContent: isError && hasSchema ? undefined : structuredContent,
  };
}

/** What a tool threw as its result. Throws it again if it has to be a JSON-RPC error. */
export function errorResult(thrown: unknown): CallToolResult {
  if (thrown instanceof MissingRequiredClientCapabilityError) throw thrown;
  return { isError: true, content: [{ type: 'text', text: publicMessage(thrown) }] };
}
