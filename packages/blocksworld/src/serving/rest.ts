import { isJsonObject, messageOf, own, readUpTo, type Diagnostic, type JsonObject } from '#base';
import { refuseAccess, type AccessOptions } from '#mcp/access';
import type { Action, ActionName } from '../action.js';
import { fileMessages } from '../formats/messages.js';
import { stepInJson } from '../formats/plan.js';
import { readScenario, toScenario } from '../formats/scenario.js';
import { Source } from '../formats/source.js';
import { generateProblem } from '../generate.js';
import { describeGoal } from '../goal.js';
import { solve } from '../planner/solve.js';
import { CONSTRAINT_SETS, type Problem } from '../problem.js';
import { LocalControls } from './controls.js';
import { toPython } from './python.js';
import type { Listing, Simulator } from './simulator.js';
import { hasGoal, layoutOf, withHiddenNames } from './status.js';

const MAX_BODY_BYTES = 16 * 2 ** 20;

export interface RestOptions extends AccessOptions {
  /** Called by `POST /quit`, once the simulator has stopped. */
  onQuit?(): void;
  /** The source of seeds for random worlds. */
  random?(): number;
}

/** What it returns is the reply's `result`. What it throws is sent there too, with status 400. */
type Route = (body: JsonObject, signal: AbortSignal) => unknown;

function describe({ id, problem, title, category, details }: Listing): JsonObject {
  const scenario = toScenario(problem);
  const goal = { description: describeGoal(problem.goal), ...scenario.goal };
  const metadata = category === undefined ? null : { category };
  return {
    description: title ?? null,
    ...scenario,
    goal,
    metadata,
    optimal_plan: null,
    ...details,
    id,
  };
}

function actionIn(json: unknown): Action {
  const action = stepInJson(json);
  if ('key' in action) throw new Error(action.message);
  return action;
}

/** A scenario's fault, at the path that it has in a request's body. */
function placedInBody({ values, message }: Diagnostic): string {
  const { problem, path } = values ?? {};
  if (problem === undefined || typeof path !== 'string') return message;
  const inBody = path.replace(/^initial_state\.stacks/, 'initial_stacks');
  return fileMessages('at', { problem, path: inBody }).message;
}

function routesOf(simulator: Simulator, { onQuit, random = Math.random }: RestOptions) {
  const controls = new LocalControls(simulator);
  const listed = (key: unknown) => {
    const { scenarios } = simulator;
    const found =
      scenarios.find(({ id }) => id === key) ??
      scenarios.find(({ problem }) => problem.name === key);
    if (found) return found;
    throw new Error(`There is no scenario ${JSON.stringify(key)}. GET /scenarios lists them.`);
  };

  function problemFor({ scenario_id, initial_stacks, constraint_set, goal }: JsonObject): Problem {
    if (scenario_id != null) {
      if (initial_stacks == null) return listed(scenario_id).problem;
      throw new Error('Give either “scenario_id” or “initial_stacks”, not both.');
    }
    if (initial_stacks == null) {
      const constraintSet = CONSTRAINT_SETS.find((each) => each === (constraint_set ?? 'base'));
      if (!constraintSet)
        throw new Error(`“constraint_set” must be ${CONSTRAINT_SETS.join(' or ')}.`);
      return generateProblem({
        blocks: 6,
        positions: 4,
        constraintSet,
        seed: Math.floor(random() * 1e6),
      });
    }
    const source = new Source();
    const scenario = {
      initial_state: { stacks: initial_stacks },
      constraint_set,
      goal: goal ?? { facts: [] },
    };
    const read = readScenario({ name: 'custom', ...scenario }, source);
    if (read) return read.problem;
    throw new Error(source.diagnostics.map(placedInBody).join(' '));
  }

  const act =
    (action: ActionName): Route =>
    (body) => {
      const { ok, message } = controls.act(actionIn({ ...body, action }));
      if (ok) return message;
      throw new Error(message);
    };
  const plan =
    (how: 'verify' | 'execute'): Route =>
    (body) => {
      const { legal, message } = controls[how]({ plan: body.plan });
      if (legal) return message;
      throw new Error(message);
    };

  const routes: Record<string, Route> = {
    'POST /start_simulation'(body) {
      if (simulator.episode)
        throw new Error('A world is already running. POST /stop_simulation first.');
      simulator.start(problemFor(body));
      return `Started with the stacks ${toPython(withHiddenNames(controls.episode.world.view).stacks)}`;
    },
    'POST /stop_simulation'() {
      const { name } = controls.episode.problem;
      simulator.stop();
      return `Stopped ${name}.`;
    },
    'POST /quit'() {
      simulator.stop();
      onQuit?.();
      return 'The simulator is closing.';
    },
    'POST /pick_up': act('pick_up'),
    'POST /put_down': act('put_down'),
    'POST /stack': act('stack'),
    'POST /unstack': act('unstack'),
    'POST /verify_plan': plan('verify'),
    'POST /execute_plan': plan('execute'),
    'GET /get_status': () => toPython(layoutOf(controls.episode.world)),
    'GET /get_full_status': () => toPython(layoutOf(controls.episode.world, { reveal: true })),
    'GET /get_rules': () => controls.rules().rules,
    'GET /scenarios': () => ({ scenarios: simulator.scenarios.map(describe) }),
    'GET /scenarios/': ({ key }) => describe(listed(decodeURIComponent(String(key)))),

    'GET /episode': () => controls.episode.toJSON(),
    async 'GET /score'(_, signal) {
      const { episode } = controls;
      if (!hasGoal(episode.world)) throw new Error('This world has no goal, so there is no score.');
      return episode.score(await solve(episode.problem, { signal }));
    },
    // What `defineRemoteWorldServer` calls, so that its tools answer as the simulator's own do.
    'GET /control': () => 'blockwright',
    'POST /control/act': ({ input }) => controls.act(actionIn(input)),
    'POST /control/status': () => controls.status(),
    'POST /control/picture': () => controls.picture(),
    'POST /control/rules': () => controls.rules(),
    'POST /control/verify': ({ input }) => controls.verify({ plan: (input as JsonObject)?.plan }),
    'POST /control/execute': ({ input }) => controls.execute({ plan: (input as JsonObject)?.plan }),
    'POST /control/declare': () => controls.declare(),
    'POST /control/reset': () => controls.reset(),
    'POST /control/hint': (_, signal) => controls.hint(undefined, signal),
  };
  return routes;
}

const reply = (result: unknown, status = 200) => Response.json({ result }, { status });

/** The original reports a body that it cannot read under `error`, not `result`. */
const unreadable = (error: string, status = 400) => Response.json({ error }, { status });

async function bodyOf(request: Request, isOptional: boolean): Promise<JsonObject | Response> {
  const bytes = await readUpTo(request.body, MAX_BODY_BYTES);
  if (!bytes)
    return unreadable(`The body is over ${MAX_BODY_BYTES / 2 ** 20} MiB, the limit.`, 413);
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(bytes) || 'null');
    if (isJsonObject(json)) return json;
    return json === null && isOptional ? {} : unreadable('Send a JSON object as the body.');
  } catch (thrown) {
    return unreadable(`The body is not JSON: ${messageOf(thrown)}`);
  }
}

/**
 * The original simulator's REST routes, as a fetch handler. By default it accepts only loopback
 * hosts, and no page from another origin.
 *
 * @example
 * await listen(createRestHandler(new Simulator()), { port: 5001 });
 */
export function createRestHandler(
  simulator: Simulator,
  options: RestOptions = {},
): (request: Request) => Promise<Response> {
  const routes = routesOf(simulator, options);
  return async (request) => {
    const reason = refuseAccess(request, options);
    if (reason) return reply(reason, 403);
    const { pathname } = new URL(request.url);
    const [, path = pathname, key] = /^(\/scenarios\/)(.*)/.exec(pathname) ?? [];
    const route = own(routes, `${request.method} ${path}`);
    if (!route) {
      const other = ['GET', 'POST'].find((method) => own(routes, `${method} ${path}`));
      return other ? reply(`Use ${other} here.`, 405) : reply('There is no such route.', 404);
    }
    const isOptional = /^\/(\w+_simulation|quit)$/.test(path);
    const body = request.method === 'GET' ? { key } : await bodyOf(request, isOptional);
    if (body instanceof Response) return body;
    try {
      return reply(await route(body, request.signal));
    } catch (thrown) {
      return reply(messageOf(thrown), 400);
    }
  };
}
