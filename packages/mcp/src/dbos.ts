import { createHash } from 'node:crypto';
import { messageOf } from '#base';
import { DBOS } from '@dbos-inc/dbos-sdk';
import { Database } from './dbos/database.js';
import type { CallContext } from './definition.js';
import { randomId } from './random-id.js';
import { faultIn } from './workflow/check.js';
import {
  detachedContext,
  resultOf,
  type Engine,
  type Job,
  type RunOptions,
} from './workflow/engine.js';
import type { Workflow } from './workflow/model.js';
import { Run, type Journal } from './workflow/run.js';
import { triggered } from './workflow/triggers.js';

export interface DurableOptions extends RunOptions {
  /** Such as `postgresql://user:password@host/database`. The database must exist. */
  databaseUrl: string;
  workflows: Workflow | readonly Workflow[];
}

/** What is stored of a call. Its headers are not, since they may hold credentials. */
type Stored = Omit<Job, 'workflow'> & Pick<CallContext, 'userContext' | 'locals'>;

/** A run is finished only by a replica whose workflows have the same names, versions and steps. */
function versionOf(workflows: readonly Workflow[]): string {
  const outlines = workflows.map(({ name, version = '1.0.0', steps }) =>
    JSON.stringify([name, version, steps.map(({ id }) => id)]),
  );
  return createHash('sha256').update(outlines.sort().join()).digest('hex').slice(0, 16);
}

/**
 * DBOS knows steps by their order, so it gets those of the outermost workflow, which run one by one.
 * Items and the steps of called workflows end in any order, and are recorded by path.
 */
function journalOf(database: Database, runId: string) {
  let earlier: Promise<Map<string, unknown>> | undefined;
  const journal: Journal = async <T>(path: readonly string[], work: () => Promise<T>) => {
    if (path.length === 1) return DBOS.runStep(work, { name: path[0] });
    const key = JSON.stringify(path);
    const parts = await (earlier ??= database.partsOf(runId));
    if (parts.has(key)) return parts.get(key) as T;
    const value = await work();
    await database.savePart(runId, key, value);
    return value;
  };
  return { journal, isUsed: () => earlier !== undefined };
}

/**
 * Starts DBOS, finishes the runs that dead replicas have left, and returns an engine on which runs
 * outlive a crash and idempotency keys are shared. A process can have one at a time.
 *
 * @example
 * const engine = await startDurableEngine({ databaseUrl, workflows });
 * const app = createApp({ workflows, engine });
 */
export async function startDurableEngine(options: DurableOptions): Promise<Engine> {
  if (DBOS.isInitialized()) throw new Error('DBOS is already running in this process.');
  const workflows = triggered(options.workflows);
  const applicationVersion = versionOf(workflows);
  const database = new Database(options.databaseUrl, randomId());
  /** The runs whose callers are waiting here. */
  const attended = new Map<string, { context: CallContext; options: RunOptions }>();
  const stopped = new AbortController();

  async function execute(workflow: Workflow, { input, uri, ...caller }: Stored): Promise<unknown> {
    const runId = DBOS.workflowID!;
    const live = attended.get(runId);
    const { journal, isUsed } = journalOf(database, runId);
    const run = new Run({
      runId,
      journal,
      context: live?.context ?? detachedContext({ ...caller, signal: stopped.signal }),
      store: live?.options.store ?? options.store ?? database,
      onTrace: live?.options.onTrace ?? options.onTrace,
    });
    try {
      return await run.start(workflow, input, (last) => resultOf({ workflow, input, uri }, last));
    } finally {
      // Failing to tidy up must not fail the run.
      if (isUsed() && DBOS.isInitialized()) await database.forgetParts(runId).catch(() => {});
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
      await database.close();
    })());

  try {
    DBOS.setConfig({
      name: 'blockwright',
      systemDatabaseUrl: options.databaseUrl,
      executorID: database.replica,
      applicationVersion,
      logLevel: 'warn',
    });
    await database.inTurn(async () => {
      await database.open();
      await database.adoptRuns(applicationVersion);
      await DBOS.launch();
    });
  } catch (cause) {
    await close();
    const reason = messageOf(cause) || (cause as { code?: string }).code;
    throw new Error(`The database could not be used: ${reason}`, { cause });
  }

  return {
    async run({ workflow, input, uri }, context, runOptions) {
      const start = starters.get(workflow);
      if (!start) throw faultIn(workflow, 'It was not given to startDurableEngine.');
      const runId = randomId();
      const { userContext, locals } = context;
      attended.set(runId, { context, options: runOptions });
      try {
        return await DBOS.withNextWorkflowID(runId, () =>
          start({ input, uri, userContext, locals }),
        );
      } finally {
        attended.delete(runId);
      }
    },
    close,
  };
}
