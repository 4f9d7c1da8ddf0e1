import { formatAction, type Action } from '../action.js';
import type { Episode } from '../episode.js';
import type { PlanSource } from '../formats/plan.js';
import { describeFact } from '../goal.js';
import { solve } from '../planner/solve.js';
import type { Verdict } from '../verify.js';
import type { World } from '../world.js';
import { pictureOf } from './picture.js';
import { goalMet, hasGoal, rulesOf, statusOf, withHiddenNames } from './status.js';

const HINT_TIME_LIMIT_MS = 3000;

/** Whatever has the episode that is being played, which may change or end at any time. */
export interface EpisodeHolder {
  readonly episode: Episode | undefined;
}

function planReport(world: World, { legal, reachesGoal, failure, actions, diagnostics }: Verdict) {
  const isEmpty = diagnostics.some(({ code }) => code === 'empty-plan');
  const success = `Every step is legal${hasGoal(world) ? ', and the plan reaches the goal' : ''}.`;
  return {
    /** False for a plan that is malformed or empty. */
    readable: !isEmpty && failure?.kind !== 'malformed',
    legal: legal && !isEmpty,
    reaches_goal: hasGoal(world) ? reachesGoal : null,
    legal_steps: actions.length,
    message: isEmpty ? diagnostics[0]!.message : (failure?.message ?? success),
    ...(failure && {
      failure: {
        step: failure.step,
        precondition: failure.precondition,
        state: withHiddenNames(failure.state),
        unmet: failure.unmet?.map((fact) => describeFact(fact, world.problem.goal.mode).message),
      },
    }),
  };
}

/** What the tools and the REST routes can do to a world. Each answer is plain JSON. */
export class LocalControls {
  constructor(private readonly holder: EpisodeHolder) {}

  get episode(): Episode {
    const { episode } = this.holder;
    if (episode) return episode;
    throw new Error('No world is running. Whoever runs the simulator must start one first.');
  }

  act(action: Action) {
    const { episode } = this;
    const refusal = episode.act(action);
    const met = goalMet(episode.world);
    return {
      ok: !refusal,
      message: refusal?.message ?? `Did ${formatAction(action)}.${met ? ' The goal is met.' : ''}`,
      precondition: refusal?.precondition,
      holding: episode.world.holding,
      goal_met: met,
    };
  }

  status() {
    return statusOf(this.episode.world);
  }

  picture() {
    return pictureOf(this.episode);
  }

  rules() {
    return { rules: rulesOf(this.episode.world) };
  }

  verify(plan: PlanSource) {
    return planReport(this.episode.world, this.episode.verify(plan));
  }

  execute(plan: PlanSource) {
    const report = planReport(this.episode.world, this.episode.execute(plan));
    const outcome = report.legal ? 'The plan was carried out.' : 'Nothing was changed.';
    return { ...report, message: `${report.message} ${outcome}` };
  }

  /** The answer is the same whether the declaration is right or wrong. */
  declare() {
    this.episode.declareImpossible();
    return { message: 'You have declared the goal impossible. That is your final answer.' };
  }

  reset() {
    this.episode.reset();
    return this.status();
  }

  async hint(_?: unknown, signal?: AbortSignal) {
    const { episode } = this;
    if (!hasGoal(episode.world)) throw new Error('This world has no goal, so there is no hint.');
    episode.noteHint();
    const options = { timeLimitMs: HINT_TIME_LIMIT_MS, signal };
    const { status, plan, reason } = await solve(episode.remaining, options);
    const next = plan?.[0];
    const left = `Actions left: ${status === 'optimal' ? '' : 'at most '}${plan?.length}.`;
    return {
      status,
      message: next ? `Do ${formatAction(next)}. ${left}` : (reason ?? 'The goal is met.'),
      next,
      actions_left: plan?.length,
    };
  }
}

export const CONTROLS = [
  'act',
  'status',
  'picture',
  'rules',
  'verify',
  'execute',
  'declare',
  'reset',
  'hint',
] as const;

type Answer<Name extends keyof Controls> = Awaited<ReturnType<LocalControls[Name]>>;

/** The same controls, wherever the world is. */
export type Controls = {
  [Name in (typeof CONTROLS)[number]]: (
    ...input: Parameters<LocalControls[Name]>
  ) => Answer<Name> | Promise<Answer<Name>>;
};
