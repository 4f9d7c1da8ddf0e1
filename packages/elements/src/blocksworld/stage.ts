import { sameJson } from '#base';
import type { Action, Problem, Size, World } from 'blockwright/blocksworld';
import {
  html,
  nothing,
  svg,
  type LitElement,
  type ReactiveController,
  type TemplateResult,
} from 'lit';
import { guard } from 'lit/directives/guard.js';
import { Arm } from './arm.js';
import type { Translate } from './messages.js';
import {
  actionAt,
  drawGround,
  drawPiece,
  drawStack,
  freeColumn,
  Geometry,
  goalColumns,
  largestOf,
  sceneOf,
  tallestOf,
  type Piece,
  type Scene,
} from './scene.js';
import { sayAction, sayEnding, sayStack, sayTowers } from './words.js';

/** Where the gripper rests beneath the rail. */
const REST = 40;
/** The gap beneath a tower of the goal that need not be on the ground. */
const FLOAT = 14;

interface StageOptions {
  /** The user chose these columns in turn: one by a click or a key, two by a drag. */
  onChoose(...columns: number[]): void;
}

/** The world with its arm, and the goal beside it. */
export class Stage implements ReactiveController {
  readonly #arm = new Arm(
    () => this.host.requestUpdate(),
    () => this.#placeArm(),
  );
  readonly #boxes = new Map<string, Size>();
  #observer?: ResizeObserver;
  #observed?: Element;
  #problem?: Problem;
  /** What the picture has room for. It only grows, so that blocks do not keep changing size. */
  #room = { largest: { width: 1, height: 1 }, tallest: 0, columns: 0 };
  #goal: ReturnType<typeof goalColumns> = [];
  #geometry?: Geometry;
  #focused = 0;
  /** Whether the user has gone to that column since the last action. Space then chooses it. */
  #isAimed = false;
  #pressed?: number;

  constructor(
    private readonly host: LitElement,
    private readonly t: Translate,
    private readonly options: StageOptions,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const scene = this.host.renderRoot.querySelector('.scene') ?? undefined;
    if (scene !== this.#observed && this.host.isConnected) {
      this.#observer?.disconnect();
      this.#observed = scene;
      this.#observer ??= new ResizeObserver(() => this.#measure());
      for (const view of scene?.querySelectorAll('.view') ?? []) this.#observer.observe(view);
      this.#measure();
    }
    this.#placeArm();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observed = undefined;
    this.#arm.stop();
  }

  /** Draws a world from now on. With `animated`, the arm moves there from the scene before. */
  show(world: World, { animated = false } = {}): void {
    const { problem } = world;
    if (problem !== this.#problem) {
      this.#problem = problem;
      this.#goal = goalColumns(problem);
      this.#room = {
        largest: largestOf(problem),
        tallest: tallestOf(this.#goal.map(({ pieces }) => pieces)),
        columns: 1,
      };
      this.#focused = this.#arm.column = 0;
    }
    this.#isAimed = false;
    this.#arm[animated ? 'follow' : 'jump'](() => sceneOf(world));
  }

  focus(column = this.#focused): void {
    this.host.renderRoot.querySelectorAll<HTMLElement>('.column')[column]?.focus();
  }

  /** Has the focus follow the arm, without taking it from another control. */
  follow(column: number): void {
    this.#focused = column;
    if (this.#columnOf(this.host.shadowRoot!.activeElement) !== undefined) this.focus();
  }

  /** `hinted` is an action to point out, and `isLive` whether the user may act. */
  render(world: World, { hinted, isLive }: { hinted?: Action; isLive: boolean }): TemplateResult {
    this.#arm.settle();
    const { t } = this;
    const { problem } = world;
    const { goal } = problem;
    const scene = sceneOf(world);
    const hand = scene.held ? t('holding', { block: scene.held.name! }) : t('handEmpty');
    const stacks = scene.stacks.map((stack, at) => sayStack(t, problem, stack, at));
    const note = [goal.description, sayEnding(t, problem)].filter(Boolean).join(' ');
    return html`<div class="scene">
      <div
        class="world"
        part="world"
        role="group"
        aria-label=${t('world')}
        aria-describedby="description"
      >
        <p class="offscreen" id="description">
          ${stacks.join(' ')} ${hand} ${isLive ? t('keys') : nothing}
        </p>
        <div class="view" data-view="world" @focusin=${(event: Event) => this.#rove(event)}>
          ${this.#renderWorld(scene, hinted, isLive)}
        </div>
      </div>
      <div class="goal" part="goal" role="group" aria-labelledby="goal">
        <p class="caption">
          <b id="goal">${t('goal')}</b>
          ${goal.facts.length > 0 ? t(goal.mode === 'exact' ? 'exactPositions' : 'anyPosition') : nothing}
        </p>
        ${note || goal.facts.length === 0 ? html`<p class="hint" title=${note}>${note || t('noGoal')}</p>` : nothing}
        <div
          class="view"
          data-view="goal"
          tabindex="0"
          role="img"
          aria-label=${sayTowers(t, problem) || t('goal')}
        >
          ${guard([problem, this.#boxes.get('goal')], () => this.#renderGoal(problem))}
        </div>
      </div>
    </div>`;
  }

  #renderWorld(scene: Scene, hinted: Action | undefined, isLive: boolean): unknown {
    const box = this.#boxes.get('world');
    if (!box) return nothing;
    const [room, problem, shown] = [this.#room, this.#problem!, this.#arm.scene];
    for (const { stacks } of [scene, shown]) {
      const spare = problem.ground === 'unlimited' && stacks.every((stack) => stack.length > 0);
      room.columns = Math.max(room.columns, stacks.length + Number(spare));
      room.tallest = Math.max(room.tallest, tallestOf(stacks));
    }
    const tallest = room.tallest + room.largest.height;
    const geometry = (this.#geometry = new Geometry(box, room.columns, {
      ...room,
      tallest,
      headroom: REST + 14,
    }));
    const { width, height, column, left } = geometry;
    const actions = Array.from({ length: room.columns }, (_, at) =>
      isLive ? actionAt(scene, at) : undefined,
    );
    const { held } = scene;
    const free = freeColumn(scene);
    const { width: wide, height: high } = geometry.sizeOf(held ?? room.largest);
    const landing = svg`<rect class="landing" x=${geometry.x(free) - wide / 2} y=${geometry.ground - high} width=${wide} height=${high - 1} rx="6" />`;
    const pointed = hinted && actions.findIndex((action) => sameJson(action, hinted));
    const button = (action: Action | undefined, at: number) => {
      const label = `${sayStack(this.t, problem, scene.stacks[at] ?? [], at)} ${action ? sayAction(this.t, action) : ''}`;
      return svg`<rect
        class="column ${at === pointed ? 'hinted' : ''}" data-column=${at}
        x=${left + at * column + 1} y="22" width=${column - 2} height=${height - 24} rx="8"
        role="button" aria-label=${label.trim()} aria-disabled=${!action} tabindex=${at === this.#focused ? 0 : -1} />`;
    };
    return html`<svg
      width=${width}
      height=${height}
      class=${width > box.width ? '' : 'fitted'}
      @pointerdown=${(event: PointerEvent) => (this.#pressed = this.#columnOf(event.target))}
      @pointerup=${(event: PointerEvent) => this.#release(event)}
      @click=${(event: Event) => this.#click(event)}
      @keydown=${(event: KeyboardEvent) => this.#key(event)}
    >
      ${actions.map(button)}
      <g class="picture" aria-hidden="true">
        ${drawGround(geometry, true)} ${held && actions[free] ? landing : nothing}
        ${shown.stacks.map((stack, at) => drawStack(geometry, stack, at))}
        <rect class="rail" y="10" width=${width} height="5" />
        ${this.#renderArm(geometry, shown.held)}
      </g>
    </svg>`;
  }

  #renderArm(geometry: Geometry, held: Piece | undefined): TemplateResult {
    const { width, height } = geometry.sizeOf(held ?? this.#room.largest);
    const [half, finger] = [width / 2 + (held ? 2 : 5), Math.min(height * 0.5, 16)];
    return svg`<g class="arm">
      <line class="shaft" y1="14" />
      <rect class="carriage" x="-19" y="4" width="38" height="17" rx="6" />
      <circle class="wheel" cx="-9" cy="12.5" r="2.5" /><circle class="wheel" cx="9" cy="12.5" r="2.5" />
      <g class="hand">
        ${held ? drawPiece(geometry, held) : nothing}
        <path class="fingers" d="M${-half} ${finger}V2q0-5 5-5H${half - 5}q5 0 5 5V${finger}" />
        <rect class="carriage" x="-9" y="-11" width="18" height="10" rx="3" />
      </g>
    </g>`;
  }

  #renderGoal({ goal }: Problem): unknown {
    const box = this.#boxes.get('goal');
    const columns = this.#goal;
    if (!box || columns.length === 0) return nothing;
    const { largest } = this.#room;
    // A goal is drawn smaller than the world, so that the two are not mistaken for each other.
    const tallest = Math.max(
      tallestOf(columns.map(({ pieces }) => pieces)),
      (largest.height * box.height) / 40,
    );
    const geometry = new Geometry(box, columns.length, { largest, tallest, headroom: FLOAT + 8 });
    const tower = ({ pieces, floating, capped }: (typeof columns)[number], at: number) => {
      const [x, raised] = [geometry.x(at), floating ? FLOAT : 0];
      return svg`${drawStack(geometry, pieces, at, raised)}
        ${floating ? svg`<path class="anywhere" d="M${x - 8} ${geometry.ground - FLOAT / 2}h17" />` : nothing}
        ${capped ? svg`<path class="cap" d="M${x - 8} ${geometry.y(pieces) - raised - 4}h16" />` : nothing}`;
    };
    return html`<svg width=${geometry.width} height=${geometry.height}>
      ${drawGround(geometry, goal.mode === 'exact')} ${columns.map(tower)}
    </svg>`;
  }

  /** Moves the arm by its attributes alone, so that a frame of animation needs no rendering. */
  #placeArm(): void {
    const [geometry, arm] = [this.#geometry, this.host.renderRoot.querySelector('.arm')];
    if (!geometry || !arm) return;
    const { column, depth, scene } = this.#arm;
    const bottom = geometry.y([
      ...(scene.stacks[Math.round(column)] ?? []),
      ...(scene.held ? [scene.held] : []),
    ]);
    const y = REST + depth * (bottom - REST);
    arm.setAttribute('transform', `translate(${geometry.x(column)})`);
    arm.toggleAttribute('data-moving', this.#arm.isMoving);
    arm.querySelector('.shaft')!.setAttribute('y2', `${y - 6}`);
    arm.querySelector('.hand')!.setAttribute('transform', `translate(0 ${y})`);
  }

  #measure(): void {
    for (const view of this.host.renderRoot.querySelectorAll<HTMLElement>('.view')) {
      const { width, height } = this.#boxes.get(view.dataset.view!) ?? {};
      if (width === view.clientWidth && height === view.clientHeight) continue;
      this.#boxes.set(view.dataset.view!, { width: view.clientWidth, height: view.clientHeight });
      this.host.requestUpdate();
    }
  }

  #columnOf(target: EventTarget | null): number | undefined {
    const column = (target as SVGElement | null)?.dataset?.column;
    return column === undefined ? undefined : Number(column);
  }

  #click({ target }: Event): void {
    const column = this.#columnOf(target);
    if (column !== undefined && column === (this.#pressed ?? column)) this.options.onChoose(column);
    this.#pressed = undefined;
  }

  /** A finger's events all go to where it first touched, so the column is found by the point. */
  #release({ clientX, clientY, pointerType }: PointerEvent): void {
    const from = this.#pressed;
    const to = this.#columnOf(this.host.shadowRoot!.elementFromPoint(clientX, clientY));
    if (from === undefined || to === undefined || from === to) return;
    if (pointerType === 'touch') this.#pressed = undefined;
    this.options.onChoose(from, to);
  }

  #rove({ target }: Event): void {
    this.#focused = this.#columnOf(target) ?? this.#focused;
    this.host.requestUpdate();
  }

  #key(event: KeyboardEvent): void {
    const column = this.#columnOf(event.target);
    const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
    const chooses = event.key === 'Enter' || (event.key === ' ' && this.#isAimed);
    if (column === undefined || !(event.key in steps || chooses)) return;
    event.preventDefault();
    this.#isAimed = true;
    if (chooses) this.options.onChoose(column);
    else this.focus(column + steps[event.key]!);
  }
}
