import { uniqueName, type JsonObject } from '#base';
import { refuseAccess } from '#mcp/access';
import type { GoalMode } from 'blockwright/blocksworld';
import {
  createRestHandler,
  defineWorldServer,
  Simulator,
  type Listing,
} from 'blockwright/blocksworld/server';
import { createHttpHandler, createServer } from 'blockwright/mcp';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { InputError, tell, tellAll, worded } from '../../output.js';
import { listenOn } from '../../serving.js';
import { loadProblem, problemIn, readProblems } from './inputs.js';
import { liveView } from './live.js';
import type { WorldOptions } from './mcp.js';
import { say } from './messages.js';
import { record } from './recorder.js';

interface ServeOptions extends WorldOptions {
  port: number;
  scenarios?: string[];
  allowOrigin?: string[];
}

/** A file that cannot be read is reported and left out, so that one does not keep out the rest. */
async function loadListings(paths: string[], goalMode?: GoalMode): Promise<Listing[]> {
  const listings = new Map<string, Listing>();
  for (const input of await readProblems(paths)) {
    const { problem, diagnostics } = problemIn(input, goalMode);
    if (!problem) tellAll(diagnostics);
    else {
      const id = uniqueName(problem.name, (name) => listings.has(name));
      const details = /^\s*\{/.test(input.text)
        ? (JSON.parse(input.text) as JsonObject)
        : undefined;
      listings.set(id, { id, problem, details });
    }
  }
  if (listings.size === 0) throw new InputError(say('noListing', { paths }));
  return [...listings.values()];
}

export async function serve(path: string | undefined, options: ServeOptions): Promise<void> {
  const { goalMode, enable, allowOrigin: allowedOrigins = [] } = options;
  const simulator = new Simulator(
    options.scenarios && (await loadListings(options.scenarios, goalMode)),
  );
  const takeUp = options.record ? record(simulator, options.record) : undefined;
  if (path !== undefined) {
    const listed = options.scenarios && simulator.scenarios.find(({ id }) => id === path);
    simulator.start(listed?.problem ?? (await loadProblem(path, goalMode)));
  }

  const mcp = createHttpHandler(createServer(defineWorldServer(simulator, { enable })), {
    allowedOrigins,
  });
  const rest = createRestHandler(simulator, {
    allowedOrigins,
    onQuit: () => void mcp.close().then(() => listener.close({ graceMs: 500 })),
  });
  const served = (response: Response) => (response.ok && takeUp?.(), response);
  const app = new Hono()
    .all('/mcp', async (context) => served(await mcp.fetch(context.req.raw)))
    .use(async (context, next) => {
      const reason = refuseAccess(context.req.raw, { allowedOrigins });
      return reason ? context.json({ result: reason }, 403) : next();
    })
    .use(cors({ origin: allowedOrigins }))
    .route('/', liveView(simulator))
    .all('*', async (context) => served(await rest(context.req.raw)));
  const listener = await listenOn([options.port], app.fetch);

  const running = simulator.episode
    ? say('running', { name: simulator.episode.problem.name })
    : say('idle', { count: simulator.scenarios.length });
  const label = worded(say('liveView'));
  tell(
    `${label} ${listener.origin}\n${'MCP:'.padEnd(label.length)} ${listener.origin}/mcp\n${worded(running)}`,
  );
}
