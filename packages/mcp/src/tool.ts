import { messageOf, type JsonObject } from '#base';
import type { CallToolResult } from '@modelcontextprotocol/server';
import type { $ZodType, input, output } from 'zod/v4/core';
import { checkToolOptions } from './check.js';
import type { CallContext, Offer, ToolDefinition, ViewOptions } from './definition.js';
import { inputSchemaOf, objectSchemaOf } from './json-schema.js';
import { parseInput } from './parse.js';
import { toolResult } from './results.js';

/** What a function with this output schema may return. */
export type ResultFor<Output extends $ZodType> = input<Output> | CallToolResult;

export interface ToolOptions<Input extends $ZodType, Output extends $ZodType>
  extends Offer, ViewOptions {
  /** A schema of an object. Without one, the tool takes no arguments. */
  input?: Input;
  output?: Output;
  annotations?: ToolDefinition['annotations'];
  task?: ToolDefinition['task'];
  /**
   * An object becomes JSON text and `structuredContent`, a string becomes text, and a ready MCP
   * result passes through. What it throws reaches the client as a result with `isError`.
   */
  run(input: output<Input>, context: CallContext): ResultFor<Output> | Promise<ResultFor<Output>>;
}

/**
 * One tool from Zod schemas and a function: what a workflow of one step is, without the engine.
 *
 * @example
 * const add = defineTool({
 *   name: 'add',
 *   input: z.object({ a: z.number(), b: z.number() }),
 *   output: z.object({ sum: z.number() }),
 *   run: ({ a, b }) => ({ sum: a + b }),
 * });
 * const server = createServer({ name: 'sums', tools: [add] });
 */
export function defineTool<
  Input extends $ZodType = $ZodType<JsonObject>,
  Output extends $ZodType = $ZodType,
>(options: ToolOptions<Input, Output>): ToolDefinition {
  checkToolOptions(options);
  const { input, output, run, ...offer } = options;
  try {
    return {
      ...offer,
      inputSchema: inputSchemaOf(input),
      outputSchema: output && objectSchemaOf(output, 'output'),
      async call(args, context) {
        const parsed = (await parseInput(input, args)) as output<Input>;
        return toolResult(await run(parsed, context), output, offer.view);
      },
    };
  } catch (cause) {
    throw new Error(`Tool "${offer.name}": ${messageOf(cause)}`, { cause });
  }
}
