import type { CallContext } from '../definition.js';
import { callerOf } from '../middleware.js';
import { parseInput, parseOutput } from '../parse.js';
import { randomId } from '../random-id.js';
import { promptResult, resourceResult, toolResult } from '../results.js';
import { unlessAborted } from '../signals.js';
import type { TaskStore } from '../tasks/store.js';
import { checkWorkflow } from './check.js';
import { memoryStore } from './memory-store.js';
import type { IdempotencyStore, Workflow } from './model.js';
import { Run, type StepGuard } from './run.js';
import type { TraceListener } from './trace.js';

export const DEFAULT_MIME_TYPE = 'application/json';

export interface RunOptions {
  /** Keeps the results of steps with an idempotency key. By default, this process's memory does. */
  store?: IdempotencyStore;
  /** Hears of the start and end of each run, step, item and attempt. */
  onTrace?: TraceListener;
  /**
   * Puts the messages of errors in the traces that clients are sent, and in OpenTelemetry spans.
   * They may hold secrets, so by default only an error's name is there.
   */
  traceErrors?: boolean;
  /**
   * Calls each attempt of a step, for a host that can stop one which never pauses.
   *
   * @internal
   */
  guardStep?: StepGuard;
}

/** A call that has been accepted. All of it but the workflow can be stored. */
export interface Job {
  workflow: Workflow;
  /** Parsed. */
  input: unknown;
  /** The address that was read, if the workflow is a resource. */
  uri?: string;
}

/** What runs workflows. By default they run in memory; `blockwright/mcp/dbos` has a durable one. */
export interface Engine {
  /**
   * Resolves to the MCP result.
   *
   * @internal
   */
  run(job: Job, context: CallContext, options: RunOptions): Promise<unknown>;
  /** @internal */
  tasks: TaskStore;
  /**
   * Whether runs can be recorded just now.
   *
   * @internal
   */
  isUp(): Promise<boolean>;
  close(): Promise<void>;
}

/** The last output of a job as the result that its kind of trigger gives. */
export function resultOf({ workflow, uri = '' }: Job, last: unknown): Promise<unknown> {
  const { tool, resource, prompt } = workflow.trigger?.mcp ?? {};
  if (prompt) return promptResult(last, workflow.output);
  if (!resource) return toolResult(last, workflow.output, tool?.view);
  const mimeType = resource.mimeType ?? DEFAULT_MIME_TYPE;
  return resourceResult(last, { uri, mimeType }, workflow.output);
}

let defaultStore: IdempotencyStore | undefined;

function inMemory(context: CallContext, options: RunOptions): Run {
  const store = options.store ?? (defaultStore ??= memoryStore());
  return new Run({ ...options, runId: randomId(), context, store });
}

export const runInMemory = (job: Job, context: CallContext, options: RunOptions) =>
  inMemory(context, options).start(job.workflow, job.input, (last) => resultOf(job, last));

/** The context of a run that has no client. */
export function detachedContext(given: Partial<CallContext>): CallContext {
  const nobody = () => Promise.reject(new Error('This run has no client to ask.'));
  const context: CallContext = {
    ...callerOf(),
    signal: new AbortController().signal,
    capabilities: {},
    meta: {},
    log() {},
    progress() {},
    ask: nobody,
    sample: nobody,
    roots: nobody,
  };
  const defined = Object.entries(given).filter(([, value]) => value !== undefined);
  return Object.assign(context, Object.fromEntries(defined));
}

/**
 * Runs a workflow with no server, as a test does, and returns its result. No middleware runs. The
 * options may hold any part of the steps' context, such as `signal`, `locals` or `ask`.
 *
 * @example
 * const { greeting } = await runWorkflow(greeter, { name: 'Ada' });
 */
export async function runWorkflow<In, Out>(
  workflow: Workflow<In, Out>,
  input: NoInfer<In>,
  { store, onTrace, traceErrors, ...given }: RunOptions & Partial<CallContext> = {},
): Promise<Out> {
  const parsed = await parseInput(checkWorkflow(workflow).input, input ?? {});
  const context = detachedContext(given);
  const running = inMemory(context, { store, onTrace, traceErrors }).start(
    workflow,
    parsed,
    (last) => parseOutput(workflow.output, last),
  );
  return unlessAborted(running, context.signal) as Promise<Out>;
}
