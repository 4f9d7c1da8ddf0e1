import type { Message } from '#base';
import {
  formatAction,
  verifyPlan,
  World,
  type Action,
  type PlanSource,
  type Problem,
  type Verdict,
} from 'blockwright/blocksworld';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translate } from './messages.js';
import { Replay, valueOf } from './replay.js';
import type { Status } from './status.js';
import { sayAction } from './words.js';

const linesOf = (plan: readonly Action[]) => plan.map(formatAction).join('\n');

/** A plan being watched from the start, in a world of its own, so that the episode is untouched. */
export class Playback extends Replay {
  #text = '';
  #verdict: Verdict;

  constructor(
    private readonly problem: Problem,
    onChange: (animated: boolean) => void,
    private readonly onTyped: (text: string) => void,
  ) {
    super(new World(problem), onChange);
    this.#verdict = verifyPlan(problem, []);
  }

  get text(): string {
    return this.#text;
  }

  get verdict(): Verdict {
    return this.#verdict;
  }

  load(plan: PlanSource): Verdict {
    this.#verdict = verifyPlan(this.problem, plan);
    const { actions, failure } = this.#verdict;
    this.#text =
      typeof plan === 'string'
        ? plan
        : linesOf(failure?.action ? [...actions, failure.action] : actions);
    this.open(actions);
    return this.#verdict;
  }

  /** The step that is shown, or at the end the verdict, and whether that is good or bad. */
  status(t: Translate, say: (message: Message) => string): Status {
    const { actions, failure } = this.#verdict;
    const step = this.step;
    if (this.#text.trim() === '') return { text: t('planEmpty') };
    if (failure && (step === actions.length || (step === 0 && !this.isPlaying)))
      return { text: say(failure), tone: 'error' };
    if (step === actions.length)
      return { text: t('planReaches', { count: step }), tone: 'success' };
    return {
      text:
        step === 0 ? t('atStart') : t('atStep', { step, action: sayAction(t, actions[step - 1]!) }),
    };
  }

  /**
   * @param sources Plans to offer, by the label of their button.
   * @param use Makes the plan the user's moves, if it is not that yet.
   */
  render(
    t: Translate,
    sources: [string, (() => unknown) | undefined][],
    use: (() => void) | undefined,
  ): TemplateResult {
    const { legal } = this.#verdict;
    return html`<div class="playback" part="playback">
      <textarea
        class="input"
        spellcheck="false"
        placeholder="unstack(C, A)&#10;put_down(C)"
        aria-label=${t('planText')}
        .value=${live(this.#text)}
        @input=${(event: Event) => (this.load(valueOf(event)), this.onTyped(this.#text))}
      ></textarea>
      ${this.renderScrubber(t)}
      <div class="row">
        <button class="primary" ?hidden=${!use} ?disabled=${!legal} @click=${use}>
          ${t('usePlan')}
        </button>
        ${sources.map(([label, load]) => (load ? html`<button @click=${load}>${label}</button>` : nothing))}
      </div>
    </div>`;
  }
}
