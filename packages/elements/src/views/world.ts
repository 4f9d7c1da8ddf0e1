/* The view of `world mcp`: the world as a call left it, and a replay of the moves that led there. */
import type { Picture } from '#blocksworld';
import { World } from 'blockwright/blocksworld';
import { css, html, nothing, type TemplateResult } from 'lit';
import { messages as worldMessages } from '../blocksworld/messages.js';
import { Replay } from '../blocksworld/replay.js';
import { Stage } from '../blocksworld/stage.js';
import { styles as worldStyles } from '../blocksworld/styles.js';
import { sayAction } from '../blocksworld/words.js';
import { BlockwrightElement } from '../shared/element.js';
import { CHECK, icon } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { Chat, mount } from './chat.js';
import { messages } from './messages.js';
import { viewStyles } from './styles.js';

const styles = css`
  :host {
    --_height: 400px;
  }
  .column {
    pointer-events: none;
  }
  .scrubber {
    padding-block: 4px;
    padding-inline: 6px 12px;
    border-top: 1px solid var(--_border);
  }
  .frame .status {
    flex-direction: row;
    align-items: center;
  }
  .frame .status > [role] {
    min-height: 0;
  }
`;

/** A block whose name was withheld stays nameless, even where the replay uncovers it. */
class PicturedWorld extends World {
  readonly #masks: Set<string>;

  constructor({ problem, masks }: Picture) {
    super(problem);
    this.#masks = new Set(masks);
  }

  override shows(block: string): boolean {
    return !this.#masks.has(block) && super.shows(block);
  }
}

class WorldView extends BlockwrightElement {
  static override styles = [BlockwrightElement.styles, worldStyles, viewStyles, styles];

  readonly #t = localize(this, worldMessages);
  readonly #stage = new Stage(this, this.#t, { onChoose() {} });
  readonly #chat = new Chat<Picture>(this, (picture) => this.#take(picture));
  #shown?: { replay: Replay; picture: Picture };

  #take(picture: Picture): void {
    const world = new PicturedWorld(picture);
    const replay = new Replay(world, (animated) => {
      this.#stage.show(world, { animated });
      this.requestUpdate();
    });
    replay.open(picture.moves, picture.moves.length);
    this.#shown = { replay, picture };
  }

  protected override removed(): void {
    this.#shown?.replay.pause();
  }

  #renderStatus(
    { step, actions, world }: Replay,
    { goalMet, declaredImpossible }: Picture,
  ): unknown {
    const [t, own] = [this.#t, localize(this, messages)];
    if (step < actions.length)
      return step === 0
        ? t('atStart')
        : t('atStep', { step, action: sayAction(t, actions[step - 1]!) });
    if (declaredImpossible) return own('declared');
    if (goalMet) return html`<span class="row success">${icon(CHECK)}${t('solved')}</span>`;
    if (goalMet === null) return t('noGoal');
    const { constraintSet } = world.problem;
    const rule = constraintSet === 'base' ? '' : t(`rule.${constraintSet}`);
    return `${own('goalNotMet')} ${rule}`;
  }

  protected renderContent(): TemplateResult {
    return this.#chat.render(() => {
      const { replay, picture } = this.#shown!;
      const { world, actions } = replay;
      return html`${this.#chat.renderBar(world.problem.name)}
        ${this.#stage.render(world, { isLive: false })}
        ${actions.length > 0 ? replay.renderScrubber(this.#t) : nothing}
        <div class="status">
          <p role="status">${this.#renderStatus(replay, picture)}</p>
          <p class="count"><b>${this.#t('actions', { count: actions.length })}</b></p>
        </div>`;
    });
  }
}

mount(WorldView);
