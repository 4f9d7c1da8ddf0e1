import { html, nothing, type TemplateResult } from 'lit';
import { icon, PLAY } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { Arrangement } from './arrangement.js';
import { renderBar } from './bar.js';
import type { ScriptPlace } from './builder.js';
import type { EditorContext } from './context.js';
import { travelByKey } from './history-keys.js';
import { messages } from './messages.js';
import { Panes, type View } from './panes.js';
import { ProblemList } from './problems.js';
import { SpriteList } from './sprites/list.js';
import { typePlainDigits } from './typed-digits.js';

interface Client {
  view(): View;
  setView(view: View): void;
  running(): readonly ScriptPlace[];
  isPlaying(): boolean;
}

/** All that the editor shows, put together. */
export class Screen {
  readonly panes: Panes;
  readonly problems: ProblemList;
  readonly #t;
  readonly #sprites: SpriteList;
  readonly #arrangement: Arrangement;
  /** Whether a stage that has no room beside the scripts shows in their place. */
  #isTurned = false;

  constructor(
    private readonly context: EditorContext,
    private readonly client: Client,
  ) {
    this.#t = localize(context.host, messages);
    this.#arrangement = new Arrangement(context.host);
    this.panes = new Panes(context, { ...client, problems: () => this.problems.all });
    this.problems = new ProblemList(context, {
      isPlaying: client.isPlaying,
      showsText: () => client.view() !== 'blocks' || !context.project.target,
      visit: (problem) => void this.panes.visit(problem),
    });
    this.#sprites = new SpriteList(context, {
      badgeFor: (file) => this.problems.badgeFor(file),
      paint: () => this.show('costumes'),
    });
  }

  show(section: Panes['section']): void {
    this.#isTurned = false;
    this.panes.show(section);
  }

  #renderTurn(): TemplateResult {
    const turn = () => {
      this.#isTurned = !this.#isTurned;
      this.panes.stopSound();
    };
    return html`<button class="turn" aria-pressed=${this.#isTurned} @click=${turn}>
      ${icon(PLAY)}${this.#t('showStage')}
    </button>`;
  }

  /** Until there is a project, `loading` shows. */
  render(loading: unknown): TemplateResult {
    const { context, client, panes, problems } = this;
    const { project, host } = context;
    const { name } = this.#arrangement;
    const [isBehind, isOpen] = [name === 'behind', project.openings > 0];
    const onKey = (event: KeyboardEvent) =>
      context.readonly || travelByKey(event, project.document);
    const bar = { context, panes, problems, view: client.view(), setView: client.setView };
    const work = () => [renderBar(this.#t, bar), panes.render(loading), problems.render()];
    const sprites = () =>
      this.#sprites.render(
        isBehind || name === 'strip',
        isBehind ? { button: this.#renderTurn(), isOn: this.#isTurned } : undefined,
      );
    // A click on what takes no focus leaves it here, where the keys are still heard.
    return html`<div
      class="editor ${name} ${isBehind && this.#isTurned ? 'turned' : ''}"
      tabindex="-1"
      @keydown=${onKey}
      @beforeinput=${typePlainDigits}
    >
      ${isOpen ? sprites() : nothing}
      <div class="work">${isOpen ? work() : loading}</div>
      <div class="stage-box">
        <slot name="stage" @slotchange=${() => host.requestUpdate()}></slot>
      </div>
    </div>`;
  }
}
