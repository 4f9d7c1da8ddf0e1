import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { MessageError, messageOf } from '#base';
import { DBOS } from '@dbos-inc/dbos-sdk';
import type { CallToolResult } from '@modelcontextprotocol/server';
import { Database } from './dbos/database.js';
import { journalOf } from './dbos/journal.js';
import { KeyStore } from './dbos/key-store.js';
import { Presence } from './dbos/presence.js';
import { DatabaseTasks } from './dbos/task-store.js';
import type { CallContext } from './definition.js';
import { say } from './messages.js';
import { checkedToolResult } from './outcome.js';
import { randomId } from './random-id.js';
import { onAbort } from './signals.js';
import { endingOf, TaskPeer } from './tasks/peer.js';
import { faultIn } from './workflow/check.js';
import {
  detachedContext,
  resultOf,
  type Engine,
  type Job,
  type RunOptions,
} from './workflow/engine.js';
import { ownerOf } from './workflow/identity.js';
import type { Workflow } from './workflow/model.js';
import { Run } from './workflow/run.js';
import { triggered } from './workflow/triggers.js';

export interface DurableOptions extends RunOptions {
  /** Such as `postgresql://user:password@host/database`. The database must exist. */
  databaseUrl: string;
  workflows: Workflow | readonly Workflow[];
  /** How long a replica may be out of touch before others take its work. Defaults to 5 seconds. */
  takeoverAfterMs?: number;
  /** How much the results of idempotency keys may take in the database. Defaults to 4 GiB. */
  maxKeyBytes?: number;
}

/** What is stored of a call. Its headers are not, since they may hold credentials. */
type Stored = Omit<Job, 'workflow'> &
  Pick<CallContext, 'identity' | 'userContext' | 'locals'> & { owner?: string };

const isCancellation = (reason: unknown) => (reason as Error).name === 'AbortError';

const asSent = async (running: Promise<unknown>, { output }: Workflow) =>
  checkedToolResult((await running) as CallToolResult, !!output);

/** A run is finished only by a replica whose workflows have the same names, versions and steps. */
function versionOf(workflows: readonly Workflow[]): string {
  const outlines = workflows.map(({ name, version = '1.0.0', steps }) =>
    JSON.stringify([name, version, steps.map(({ id }) => id)]),
  );
  return createHash('sha256').update(outlines.sort().join()).digest('hex').slice(0, 16);
}

/**
 * Starts DBOS, and returns an engine on which runs outlive a crash and idempotency keys are shared.
 * It finishes the runs that dead replicas leave. A process can have one at a time.
 *
 * @example
 * const engine = await startDurableEngine({ databaseUrl, workflows });
 * const app = createApp({ workflows, engine });
 */
export async function startDurableEngine(options: DurableOptions): Promise<Engine> {
  if (DBOS.isInitialized()) throw new Error('DBOS is already running in this process.');
  const workflows = triggered(options.workflows);
  const applicationVersion = versionOf(workflows);
  const { takeoverAfterMs = 5000, maxKeyBytes = 4 * 2 ** 30 } = options;
  const replica = randomId();
  const stopped = new AbortController();
  // Every run listens, and so does every query that waits for the database.
  setMaxListeners(0, stopped.signal);
  const database = new Database(options.databaseUrl, replica, stopped.signal);
  const keys = new KeyStore(database, maxKeyBytes);
  const tasks = new DatabaseTasks(database, stopped.signal);
  const presence = new Presence(database.pool, {
    replica,
    version: applicationVersion,
    takeoverAfterMs,
    stopped: stopped.signal,
  });
  /** The runs that were called for here. */
  const attended = new Map<string, { context: CallContext; options: RunOptions }>();
  /** How to stop each run that is going on here. */
  const ousters = new Map<string, () => void>();

  async function execute(workflow: Workflow, stored: Stored): Promise<unknown> {
    const { input, uri, owner, ...caller } = stored;
    const runId = DBOS.workflowID!;
    const live = attended.get(runId);
    let context = live?.context ?? detachedContext(caller);
    const ending = new AbortController();
    let task: TaskPeer | undefined;
    const oust = () => ending.abort(new MessageError(say('takenOver')));
    // A run that was taken from this replica can come back to it.
    ousters.get(runId)?.();
    ousters.set(runId, oust);
    // The run is recorded by now, so whoever is given its task can rely on it.
    const isTask = !live || (await live.context.becomeTask?.(runId));
    const found = isTask && (await tasks.ofRun(runId));
    if (found) {
      const { headers, identity, userContext, locals, meta } = context;
      task = new TaskPeer(tasks, found, { headers, identity, userContext, locals });
      context = { ...task.context(), meta };
    }
    const listening = [
      onAbort(stopped.signal, (reason) => ending.abort(reason)),
      // A server that stops aborts its calls too. Only a cancellation may end a run for good.
      onAbort(context.signal, (reason) => isCancellation(reason) && ending.abort(reason)),
      // The task is then another replica's to end, or has been cancelled.
      onAbort(ending.signal, () => task?.close()),
    ];
    const { journal, forget, isMine } = journalOf(database, runId, oust);
    const run = new Run({
      runId,
      owner,
      journal,
      context: { ...context, signal: ending.signal },
      store: live?.options.store ?? options.store ?? keys,
      onTrace: live?.options.onTrace ?? options.onTrace,
      traceErrors: live?.options.traceErrors ?? options.traceErrors,
      guardStep: options.guardStep,
    });
    try {
      const running = run.start(workflow, input, (last) =>
        resultOf({ workflow, input, uri }, last),
      );
      if (task) {
        const outcome = await endingOf(asSent(running, workflow));
        // A run also fails here when another replica is to finish it, which is no end of its task.
        const isFinal = await running.then(
          () => true,
          () => !closing && isMine(),
        );
        // This comes before DBOS hears of the end, so a crash in between has it done again.
        if (isFinal) await task.end(outcome);
      }
      return await running;
    } finally {
      task?.close();
      for (const stop of listening) stop();
      if (ousters.get(runId) === oust) {
        ousters.delete(runId);
        // Failing to tidy up must not fail the run.
        if (DBOS.isInitialized()) await forget().catch(() => {});
      }
    }
  }

  const starters = new Map(
    workflows.map((workflow) => [
      workflow as Workflow,
      DBOS.registerWorkflow((stored: Stored) => execute(workflow, stored), { name: workflow.name }),
    ]),
  );
  let closing: Promise<void> | undefined;
  const close = () =>
    (closing ??= (async () => {
      await DBOS.shutdown({ deregister: true });
      stopped.abort(new Error('The server has stopped.'));
      presence.withdraw();
      await database.close();
    })());

  try {
    DBOS.setConfig({
      name: 'blockwright',
      systemDatabaseUrl: options.databaseUrl,
      executorID: replica,
      applicationVersion,
      logLevel: 'warn',
    });
    await database.inTurn(async () => {
      await database.open();
      await presence.announce();
      await DBOS.launch();
      await database.keepTidy();
    });
  } catch (cause) {
    await close();
    const reason = messageOf(cause) || (cause as { code?: string }).code;
    throw new Error(`The database could not be used: ${reason}`, { cause });
  }

  void presence.keep();

  return {
    async run({ workflow, input, uri }, context, runOptions) {
      const start = starters.get(workflow);
      if (!start) throw faultIn(workflow, 'It was not given to startDurableEngine.');
      context.signal.throwIfAborted();
      context.outliveClient?.();
      const runId = randomId();
      const { identity, userContext, locals } = context;
      attended.set(runId, { context, options: runOptions });
      try {
        return await DBOS.withNextWorkflowID(runId, () =>
          start({ input, uri, identity, userContext, locals, owner: ownerOf(context) }),
        );
      } finally {
        attended.delete(runId);
      }
    },
    tasks,
    isUp: async () => !closing && database.isUp(),
    close,
  };
}
