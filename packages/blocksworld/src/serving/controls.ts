import { MessageError, sentences, toMessage, type Message } from '#base';
import { formatAction, type Action } from '../action.js';
import type { Episode } from '../episode.js';
import type { PlanSource } from '../formats/plan.js';
import { describeFact } from '../goal.js';
import { solve } from '../planner/solve.js';
import type { Verdict } from '../verify.js';
import type { World } from '../world.js';
import { say, type Tell } from './messages.js';
import { pictureOf } from './picture.js';
import { goalMet, hasGoal, rulesOf, statusOf, withHiddenNames } from './status.js';

const HINT_TIME_LIMIT_MS = 3000;

/** Whatever has the episode that is being played, which may change or end at any time. */
export interface EpisodeHolder {
  readonly episode: Episode | undefined;
  /**
   * Told of each message whose English goes into an answer.
   * @internal
   */
  hear?(message: Message): void;
}

function planReport(world: World, verdict: Verdict, tell: Tell) {
  const { legal, reachesGoal, failure, actions, diagnostics } = verdict;
  const isEmpty = diagnostics.some(({ code }) => code === 'empty-plan');
  const success = say(hasGoal(world) ? 'reaches' : 'legal');
  return {
    /** False for a plan that is malformed or empty. */
    readable: !isEmpty && failure?.kind !== 'malformed',
    legal: legal && !isEmpty,
    reaches_goal: hasGoal(world) ? reachesGoal : null,
    legal_steps: actions.length,
    message: tell(isEmpty ? diagnostics[0]! : (failure ?? success)),
    ...(failure && {
      failure: {
        step: failure.step,
        precondition: failure.precondition,
        state: withHiddenNames(failure.state),
        unmet: failure.unmet?.map((fact) => tell(describeFact(fact, world.problem.goal.mode))),
      },
    }),
  };
}

/** What the tools and the REST routes can do to a world. Each answer is plain JSON. */
export class LocalControls {
  constructor(private readonly holder: EpisodeHolder) {}

  readonly #tell: Tell = (said) => (this.holder.hear?.(toMessage(said)), said.message);

  get episode(): Episode {
    const { episode } = this.holder;
    if (episode) return episode;
    throw new MessageError(say('noWorld'));
  }

  act(action: Action) {
    const { episode } = this;
    const refusal = episode.act(action);
    const met = goalMet(episode.world);
    const did = say('did', { action: formatAction(action) });
    return {
      ok: !refusal,
      message: this.#tell(refusal ?? sentences(did, met ? say('met') : undefined)),
      precondition: refusal?.precondition,
      holding: episode.world.holding,
      goal_met: met,
    };
  }

  status() {
    return statusOf(this.episode.world, this.#tell);
  }

  picture() {
    return pictureOf(this.episode);
  }

  rules() {
    return { rules: rulesOf(this.episode.world, this.#tell) };
  }

  verify(plan: PlanSource) {
    return planReport(this.episode.world, this.episode.verify(plan), this.#tell);
  }

  execute(plan: PlanSource) {
    const report = planReport(this.episode.world, this.episode.execute(plan), this.#tell);
    const outcome = this.#tell(say(report.legal ? 'carriedOut' : 'unchanged'));
    return { ...report, message: `${report.message} ${outcome}` };
  }

  /** The answer is the same whether the declaration is right or wrong. */
  declare() {
    this.episode.declareImpossible();
    return { message: this.#tell(say('declared')) };
  }

  reset() {
    this.episode.reset();
    return this.status();
  }

  async hint(_?: unknown, signal?: AbortSignal) {
    const { episode } = this;
    if (!hasGoal(episode.world)) throw new MessageError(say('noGoal'));
    episode.noteHint();
    const options = { timeLimitMs: HINT_TIME_LIMIT_MS, signal };
    const { status, plan, explanation } = await solve(episode.remaining, options);
    const next = plan?.[0];
    const key = status === 'optimal' ? 'hint' : 'hintAtMost';
    const advice = next && say(key, { action: formatAction(next), left: plan.length });
    return {
      status,
      message: this.#tell(advice ?? explanation ?? say('met')),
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
