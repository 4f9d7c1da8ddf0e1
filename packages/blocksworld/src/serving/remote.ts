import { isJsonObject, readUpTo } from '#base';
import type { ServerDefinition } from 'blockwright/mcp';
import type { Action } from '../action.js';
import { Episode } from '../episode.js';
import { parsePlan, type PlanSource } from '../formats/plan.js';
import { readScenario, toScenario } from '../formats/scenario.js';
import { MAX_FILE_BYTES, Source } from '../formats/source.js';
import { HIDDEN_NAME, type ConstraintSet, type Problem } from '../problem.js';
import { verifyPlan } from '../verify.js';
import { CONTROLS, LocalControls, type Controls } from './controls.js';
import { fromPython } from './python.js';
import type { Layout } from './status.js';
import { serverFor, type WorldServerOptions } from './tools.js';

/** The original answers an action only once its animation has ended. */
const TIMEOUT_MS = 120_000;

export interface RemoteOptions extends WorldServerOptions {
  /**
   * Started on the simulator if nothing is running there. The original knows no goal and does not
   * tell its constraint set, so with it this problem also supplies those.
   */
  problem?: Problem;
}

/** What the original shows a player, and all that is there. */
type Layouts = Record<'seen' | 'full', Layout>;

/** A running simulator's REST API. */
class Api {
  constructor(private readonly url: string) {}

  /** A POST if there is a body. `ok` is false for a refusal, whose `result` says why. */
  async ask(route: string, body?: object, signal?: AbortSignal) {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(`${this.url.replace(/\/+$/, '')}/${route}`, {
      ...(body && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),
      redirect: 'error',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    }).catch((cause: unknown) => {
      throw new Error(`No simulator answered at ${this.url}. Check that it is running.`, { cause });
    });
    const bytes = await readUpTo(response.body, MAX_FILE_BYTES);
    const json: unknown = await new Response(bytes).json().catch(() => undefined);
    const result = isJsonObject(json) ? (json.result ?? json.error) : undefined;
    return { ok: response.ok && result !== undefined, result };
  }

  /** As `ask`, but a refusal is thrown. */
  async demand(route: string, body?: object, signal?: AbortSignal): Promise<unknown> {
    const { ok, result } = await this.ask(route, body, signal);
    if (ok) return result;
    throw new Error(
      typeof result === 'string' ? result : `${this.url} is not a Blocksworld simulator.`,
    );
  }

  async start(problem: Problem, isOurs = false): Promise<void> {
    const { initial_state, constraint_set, goal } = toScenario(problem, { padded: true });
    const body = { initial_stacks: initial_state.stacks, constraint_set };
    await this.demand('start_simulation', isOurs ? { ...body, goal } : body);
  }
}

/**
 * Drives the original simulator. It decides what is legal and does the moving. A copy of its state
 * supplies what it lacks: the goal, the name of a failed precondition, and all-or-nothing plans.
 */
class OriginalControls implements Controls {
  constructor(
    private readonly api: Api,
    private readonly problem?: Problem,
  ) {}

  async act({ action, ...body }: Action) {
    const step = { action, ...body } as Action;
    const before = await this.#layouts();
    const { ok, result } = await this.api.ask(action, body);
    const answer = this.#copy(before, ok).act(step);
    if (answer.ok === ok) return answer;
    const { robot, goal_met } = await this.status();
    return {
      ok,
      message: String(result),
      precondition: undefined,
      holding: robot.held_block?.name ?? null,
      goal_met,
    };
  }

  async status() {
    const layouts = await this.#layouts();
    const status = this.#copy(layouts).status();
    return { ...status, ...layouts.seen, constraint_set: this.problem?.constraintSet };
  }

  async picture() {
    return this.#copy(await this.#layouts()).picture();
  }

  async rules() {
    return { rules: String(await this.api.demand('get_rules')) };
  }

  async verify(plan: PlanSource) {
    return this.#judge('verify', plan, await this.#layouts());
  }

  async execute(plan: PlanSource) {
    const layouts = await this.#layouts();
    const report = await this.#judge('execute', plan, layouts);
    if (report.legal) await this.api.demand('execute_plan', { plan: this.#spelt(plan, layouts) });
    return report;
  }

  async declare() {
    return this.#copy(await this.#layouts()).declare();
  }

  async reset() {
    if (!this.problem)
      throw new Error('This simulator does not tell its start, so it cannot be reset.');
    await this.api.ask('stop_simulation', {});
    await this.api.start(this.problem);
    return this.status();
  }

  async hint(_?: unknown, signal?: AbortSignal) {
    return this.#copy(await this.#layouts()).hint(undefined, signal);
  }

  async #judge(how: 'verify' | 'execute', plan: PlanSource, layouts: Layouts) {
    const steps = this.#spelt(plan, layouts);
    // The original never answers an empty plan.
    const verdict =
      steps.length > 0 ? await this.api.ask('verify_plan', { plan: steps }) : undefined;
    const report = this.#copy(layouts, verdict?.ok)[how](plan);
    if (!verdict || verdict.ok === report.legal) return report;
    return {
      ...report,
      legal: verdict.ok,
      reaches_goal: null,
      failure: undefined,
      message: String(verdict.result),
    };
  }

  async #layouts(): Promise<Layouts> {
    const read = async (route: string) => {
      const result = await this.api.demand(route);
      return (typeof result === 'string' ? fromPython(result) : result) as Layout;
    };
    const seen = await read('get_status');
    const hides = seen.stacks.some(({ blocks }) => blocks.some(({ name }) => name === HIDDEN_NAME));
    return { seen, full: hides ? await read('get_full_status') : seen };
  }

  /** The original knows a block only by its exact name. */
  #spelt(plan: PlanSource, layouts: Layouts): Action[] {
    const { actions } = verifyPlan(this.#problemIn(layouts), plan);
    return parsePlan(plan).plan?.map((step, index) => actions[index] ?? step) ?? [];
  }

  #copy(layouts: Layouts, accepted?: boolean): LocalControls {
    return new LocalControls({ episode: new Episode(this.#problemIn(layouts, accepted)) });
  }

  /** Without a problem the rules are inferred: what else the original refuses, it refuses for size. */
  #problemIn({ seen, full }: Layouts, accepted = true): Problem {
    const known = this.problem?.constraintSet ?? (accepted ? 'base' : 'block_size');
    const constraintSet: ConstraintSet = seen === full ? known : 'partial_observability';
    const initial_state = {
      stacks: full.stacks.map(({ blocks }) => blocks),
      holding: full.robot.held_block,
    };
    const read = readScenario({ initial_state, goal: { facts: [] } }, new Source());
    if (!read) throw new Error('The simulator’s status could not be read.');
    const { goal } = this.problem ?? read.problem;
    return { ...read.problem, constraintSet, goal };
  }
}

async function connectTo(api: Api, problem?: Problem): Promise<Controls> {
  const isOurs = (await api.ask('control')).result === 'blockwright';
  if (problem && !(await api.ask('get_status')).ok) await api.start(problem, isOurs);
  if (!isOurs) return new OriginalControls(api, problem);
  return controlsBy((name, input, signal) => api.demand(`control/${name}`, { input }, signal));
}

function controlsBy(call: (name: keyof Controls, input: unknown, signal?: AbortSignal) => unknown) {
  const control = (name: keyof Controls) => (input: unknown, signal?: AbortSignal) =>
    call(name, input, signal);
  return Object.fromEntries(CONTROLS.map((name) => [name, control(name)])) as unknown as Controls;
}

/**
 * The same tools as `defineWorldServer`, for a simulator at a URL: ours or the original. It is
 * first asked at the first call, so it may be started after the MCP client.
 */
export function defineRemoteWorldServer(
  url: string,
  options: RemoteOptions = {},
): ServerDefinition {
  const api = new Api(url);
  let connection: Promise<Controls> | undefined;
  // One call at a time, since a call to the original is several requests that must see one state.
  let queue: Promise<unknown> = Promise.resolve();
  const call = async (name: keyof Controls, input: unknown, signal?: AbortSignal) => {
    const controls = await (connection ??= connectTo(api, options.problem)).catch(
      (thrown: unknown) => {
        connection = undefined;
        throw thrown;
      },
    );
    return controls[name](input as never, signal);
  };
  const inTurn = controlsBy(
    (...given) => (queue = queue.catch(() => {}).then(() => call(...given))),
  );
  return serverFor(inTurn, options);
}
