import { MessageError, sameJson, type Message } from '#base';
import { MAX_FILE_BYTES, type Attempt } from '#blocksworld';
import {
  builtInScenarios,
  Episode,
  verifyPlan,
  type Action,
  type GoalMode,
  type PlanSource,
  type Problem,
  type Refusal,
  type SavedEpisode,
  type Score,
  type Verdict,
} from 'blockwright/blocksworld';
import type { OptionalTool } from 'blockwright/blocksworld/server';
import type { TurnRecord, WorkDocument } from 'blockwright/work';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { EditingElement } from '../shared/editing-element.js';
import { localize } from '../shared/messages.js';
import { PortServer, type ServerElement } from '../shared/port-server.js';
import { fetchSource, Latest } from '../shared/source.js';
import { wordsOf } from '../shared/targets.js';
import { changedColumn } from './arm.js';
import { episodeIn, pickEpisode } from './files.js';
import { Game } from './game.js';
import type { WorldKeeping } from './keeping.js';
import { intentOf } from './keys.js';
import { messages } from './messages.js';
import { renderPicker, type Choice } from './picker.js';
import { Playback } from './playback.js';
import { actionAt, freeColumn, sceneOf } from './scene.js';
import { Stage } from './stage.js';
import { renderStatus, statusOf } from './status.js';
import { styles } from './styles.js';
import { renderStopped, renderToolbar } from './toolbar.js';

/**
 * A Blocksworld to see and operate, with its goal beside it. It is also an MCP server.
 *
 * @tagname bw-blocksworld
 * @fires bw-ready - The world that `src` or `scenario` names is drawn.
 * @fires bw-change - The user or a tool acted, was refused, or changed the problem.
 * @fires bw-error - A file could not be fetched or read.
 * @csspart frame - The box around the element.
 * @csspart toolbar - The bar of controls.
 * @csspart picker - The list of scenarios.
 * @csspart world - The stacks and the arm.
 * @csspart goal - The picture of the goal.
 * @csspart playback - The plan and its scrubber.
 * @csspart status - The line beneath the world.
 * @csspart count - The number of actions, against the best.
 * @csspart kept - With a `storage-key`, the line that says whether the moves are saved.
 */
export class Blocksworld extends EditingElement implements ServerElement {
  static override styles = [EditingElement.styles, styles];

  /** The URL of a PDDL problem, a scenario or a saved episode. */
  @property() src?: string;

  /** The id of one of `scenarios`. With neither this nor `src`, the first is shown. */
  @property() scenario?: string;

  /** Replaces the goal mode of a problem that is read from a file. */
  @property({ attribute: 'goal-mode' }) goalMode?: GoalMode;

  /** Keeps the user to the problem that is shown. */
  @property({ type: Boolean }) locked = false;

  /** Takes away the hint and the best plan. */
  @property({ type: Boolean, attribute: 'no-hints' }) noHints = false;

  /** Tools to offer besides the usual eight: `execute_plan`, `reset`, `hint`, with spaces between. */
  @property() enable?: string;

  /** Keeps the moves of each problem in this browser, under this name. It is read once. */
  @property({ attribute: 'storage-key' }) storageKey?: string;

  /** What the picker lists. */
  @property({ attribute: false }) scenarios: readonly Choice[] = builtInScenarios();

  @state() private playback?: Playback;
  @state() private isLoading = false;
  /** Said in place of the usual status, until the next event. */
  @state() private remark?: Message;

  readonly #t = localize(this, messages);
  readonly #loading = new Latest();
  readonly #stage = new Stage(this, this.#t, { onChoose: (...columns) => this.#choose(columns) });
  readonly #game: Game = new Game({
    replaced: () => (this.clearFailure(), this.#changed(false)),
    happened: ({ type }) =>
      this.#changed(type === 'action' || type === 'undo', type === 'hint' || type === 'verify'),
    planned: () => this.requestUpdate(),
    failed: (thrown) => this.fail(thrown),
  });
  readonly #server = new PortServer(
    async () =>
      (await import('./tools.js')).defineWorldServer(this.#game, {
        enable: wordsOf(this.enable) as OptionalTool[],
      }),
    this.#game.document,
  );
  #starting?: Promise<WorldKeeping>;
  #keeping?: WorldKeeping;
  #loaded?: Promise<void>;
  /** The problem that a form's reset returns to. */
  #initial?: Problem;
  /** Whether the host has given a value, which then comes before the first `src` or `scenario`. */
  #isGiven = false;
  #isQuiet = false;
  /** The planner is not fetched until the element has said that it is ready. */
  #isAnnouncing = false;
  #unreported?: { byUser: boolean };

  /** The episode in play. What is done through it is drawn. Undefined while the world is stopped. */
  get episode(): Episode | undefined {
    return this.#game.episode;
  }

  /** Setting it starts a new episode. */
  get problem(): Problem | undefined {
    return this.episode?.problem;
  }

  set problem(problem: Problem | undefined) {
    this.#give(problem && new Episode(problem));
  }

  /** The problem and all that was done to it, as plain JSON, or null while the world is stopped. */
  get state(): SavedEpisode | null {
    return this.episode?.toJSON() ?? null;
  }

  set state(state: SavedEpisode | null) {
    this.value = state ? JSON.stringify(state) : '';
  }

  /** `state` as text. It may also be set to the text of a problem file. */
  get value(): string {
    return this.episode ? JSON.stringify(this.episode) : '';
  }

  set value(text: string) {
    const read = text === '' ? undefined : episodeIn(text, { goalMode: this.goalMode });
    if (Array.isArray(read)) this.fail(read);
    else this.#give(read);
  }

  /** Scores the episode, once the planner has found the optimum or given up. */
  async score(): Promise<Score | undefined> {
    const { episode } = this;
    return episode?.score(await this.#game.findBest());
  }

  /** Does an action as the user would, or says why it cannot be done. */
  act(action: Action): Refusal | undefined {
    if (!this.episode) throw new MessageError(messages('stopped'));
    return this.episode.act(action);
  }

  /** Takes back the last action, or else Start again, or the user's change of problem. */
  undo(): void {
    this.#game.undo();
  }

  /** Shows the next action of a shortest plan, and resolves to it. */
  hint(): Promise<Action | undefined> {
    return this.#game.askHint();
  }

  /** Plays a plan from the start, up to any step that fails. The episode is not changed. */
  play(plan: PlanSource): Verdict {
    const playback = this.#openPlayback();
    const verdict = playback.load(plan);
    playback.play();
    return verdict;
  }

  openPort(): Promise<MessagePort> {
    return this.#server.open();
  }

  /** Notes the world, and returns a function that puts it back as one undoable step. */
  checkpoint(): () => void {
    return this.document.checkpoint();
  }

  /** Starts a record of the moves of one assistant turn. */
  async beginTurn(): Promise<TurnRecord> {
    await this.updateComplete;
    await this.#loaded;
    return this.#server.beginTurn();
  }

  /** @internal */
  get document(): WorkDocument<Attempt> {
    return this.#game.document;
  }

  /**
   * Whether a plan is open, or has been typed, that is not the user's moves.
   * @internal
   */
  get hasUnusedPlan(): boolean {
    const { playback, problem } = this;
    const verdict = playback?.verdict ?? verifyPlan(problem!, this.document.draft?.text ?? []);
    const { legal, actions } = verdict;
    return !legal || (actions.length > 0 && !sameJson(actions, this.episode!.world.moves));
  }

  formResetCallback(): void {
    if (this.#initial) this.#quietly(() => this.#game.start(new Episode(this.#initial!)));
  }

  /** Gives the keys to the world, or while it is stopped, to the button that starts one. */
  override focus(): void {
    void this.#drawn().then(() => {
      this.renderRoot.querySelector<HTMLElement>('.empty button')?.focus();
      this.#stage.focus();
    });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('enable')) void this.#server.update();
    const isNamed = (['src', 'scenario', 'goalMode'] as const).some((name) => changed.has(name));
    const isGiven = this.#isGiven || this.episode !== undefined;
    if (this.hasUpdated ? isNamed : !isGiven) this.#loaded = this.#load();
    else if (!this.hasUpdated) void this.#announce();
  }

  protected override firstUpdated(): void {
    this.renderRoot.addEventListener('keydown', (event) => this.#key(event as KeyboardEvent));
  }

  protected override updated(): void {
    if (this.isConnected && !this.#isAnnouncing && !this.#game.best) void this.#game.findBest();
  }

  protected override removed(): void {
    this.#game.rest();
    this.#server.close();
    this.playback?.pause();
  }

  /** The first update only measures the room, and asks for another. */
  async #drawn(): Promise<void> {
    while (!(await this.updateComplete));
  }

  async #announce(): Promise<void> {
    this.#isAnnouncing = true;
    if (this.storageKey) await this.#keep(this.storageKey).catch((thrown) => this.fail(thrown));
    await this.#drawn();
    this.emit('bw-ready');
    this.#isAnnouncing = false;
    this.requestUpdate();
  }

  async #keep(key: string): Promise<void> {
    this.#starting ??= import('./keeping.js').then(({ WorldKeeping }) =>
      WorldKeeping.start(this, this.document, key, !this.#isGiven),
    );
    const { keeper } = (this.#keeping = await this.#starting);
    await keeper.ready;
    if (keeper.unreadable) this.fail(keeper.unreadable.diagnostics);
  }

  async #load(): Promise<void> {
    const signal = this.#loading.begin();
    const { src, goalMode, scenario = this.scenarios[0]?.id } = this;
    try {
      this.isLoading = Boolean(src);
      const listed = this.scenarios.find(({ id }) => id === scenario)?.problem;
      const bytes = src && (await fetchSource(src, { maxBytes: MAX_FILE_BYTES, signal }));
      const read = bytes
        ? episodeIn(bytes, { file: src, goalMode })
        : listed && new Episode(listed);
      if (signal.aborted) return;
      if (!read) throw new MessageError(messages('noScenario', { id: scenario ?? '' }));
      if (Array.isArray(read)) throw read;
      this.#initial = read.problem;
      this.#quietly(() => this.#game.start(read));
      void this.#announce();
    } catch (thrown) {
      if (signal.aborted) return;
      this.fail(thrown);
    }
    this.isLoading = false;
  }

  /** Takes an episode from the host. If it continues the one in play, the arm plays the rest. */
  #give(episode: Episode | undefined): void {
    const wasLoading = this.isLoading;
    this.#loading.abort();
    [this.#isGiven, this.isLoading] = [true, false];
    this.#initial ??= episode?.problem;
    this.#quietly(() => (episode && this.episode?.catchUp(episode)) || this.#game.start(episode));
    if (wasLoading) void this.#announce();
  }

  #quietly(change: () => unknown): void {
    this.#isQuiet = true;
    try {
      change();
    } finally {
      this.#isQuiet = false;
    }
  }

  /** A burst of events, as from `execute_plan`, is reported once. */
  #changed(animated: boolean, isNote = false): void {
    if (!isNote) {
      const wasWatching = this.playback !== undefined;
      this.playback?.pause();
      this.playback = this.remark = undefined;
      if (this.episode)
        this.#stage.show(this.episode.world, { animated: animated && !wasWatching });
    }
    this.requestUpdate();
    if (!this.#unreported) {
      queueMicrotask(() => {
        const change = this.#unreported!;
        this.#unreported = undefined;
        this.valueChanged(change);
      });
    }
    this.#unreported = { byUser: Boolean(this.#unreported?.byUser) || !this.#isQuiet };
  }

  /** The user's change of problem, which can be undone. */
  #start(episode: Episode | undefined): void {
    this.#loading.abort();
    this.isLoading = false;
    this.#game.start(episode, 'open');
  }

  async #startRandom(): Promise<void> {
    const { generateProblem } = await import('./planner.js');
    const seed = Math.floor(Math.random() * 1e6);
    this.#start(new Episode(generateProblem({ blocks: 6, positions: 4, seed })));
    this.focus();
  }

  async #open(): Promise<void> {
    const read = await pickEpisode({ goalMode: this.goalMode });
    if (Array.isArray(read)) this.fail(read);
    else if (read) this.#start(read);
  }

  /** Acts on each column in turn. With a block in the hand already, only the last one counts. */
  #choose(columns: number[]): void {
    if (this.playback) return;
    const { world } = this.episode!;
    for (const column of world.holding === null ? columns : columns.slice(-1)) {
      const scene = sceneOf(world);
      const action = actionAt(scene, column);
      if (!action && scene.held)
        this.remark = messages('firstFree', { number: freeColumn(scene) + 1 });
      if (!action || this.act(action)) return;
      this.#stage.follow(column);
    }
  }

  #key(event: KeyboardEvent): void {
    const { episode, playback, locked } = this;
    const intent = intentOf(event, { world: episode?.world, isWatching: !!playback, locked });
    if (!intent) return;
    event.preventDefault();
    const before = episode && sceneOf(episode.world);
    if ('action' in intent) this.act(intent);
    else if ('column' in intent) this.#choose([intent.column]);
    else if ('unseen' in intent) this.remark = messages('notInSight', intent.unseen);
    else {
      if (intent.command === 'undo') this.undo();
      else if (playback) this.#closePlayback();
      else this.#start(undefined);
      this.focus();
    }
    const column = before && this.episode && changedColumn(before, sceneOf(this.episode.world));
    if (column !== undefined) this.#stage.follow(column);
  }

  #openPlayback(): Playback {
    if (!this.episode) throw new MessageError(messages('stopped'));
    const playback: Playback = (this.playback ??= new Playback(
      this.episode.problem,
      (animated) => {
        this.#stage.show(playback.world, { animated });
        this.requestUpdate();
      },
      (text) => this.document.setDraft(text ? { text, base: this.document.value } : undefined),
    ));
    return playback;
  }

  #closePlayback(): void {
    this.playback?.pause();
    this.playback = undefined;
    this.#stage.show(this.episode!.world);
  }

  async #playBest(): Promise<void> {
    const { episode, playback } = this;
    const best = await this.#game.findBest();
    if (!best?.plan || this.playback !== playback) return;
    episode!.noteHint();
    this.play(best.plan);
  }

  #renderToolbar(): TemplateResult {
    const { episode, playback, scenarios, problem } = this;
    const moves = episode?.world.moves ?? [];
    const chooser = {
      picker: renderPicker(this, this.#t, scenarios, problem, (to) => this.#start(new Episode(to))),
      random: () => this.#startRandom(),
      open: () => this.#open(),
    };
    // A button that is about to be disabled hands the focus to the world.
    return renderToolbar(this.#t, {
      chooser: this.locked ? undefined : chooser,
      undo: this.#game.canUndo && (() => (this.undo(), this.#game.canUndo || this.focus())),
      restart: moves.length > 0 && (() => (episode!.reset(), this.focus())),
      hasHints: !this.noHints,
      hint: episode && !episode.world.goalMet && !playback && (() => this.hint()),
      isWatching: Boolean(playback),
      plan:
        episode &&
        (() =>
          playback
            ? this.#closePlayback()
            : this.#openPlayback().load(this.document.draft?.text ?? moves)),
    });
  }

  #renderWorld({ world }: Episode): TemplateResult {
    const [t, game, { playback }] = [this.#t, this.#game, this];
    const next = game.hint === 'thinking' ? undefined : game.hint?.plan?.[0];
    const remark = this.remark && { text: this.say(this.remark) };
    const status = playback?.status(t, this.say) ?? remark ?? statusOf(t, game);
    const plan = playback && this.hasUnusedPlan && playback.verdict.actions;
    const use = plan ? () => (game.follow(plan), this.focus()) : undefined;
    const typed = this.document.draft?.text;
    const offersBest = !this.noHints && game.best?.plan;
    return html`${this.#stage.render(playback?.world ?? world, { hinted: playback ? undefined : next, isLive: !playback })}
    ${playback?.render(
      t,
      [
        [t('myPlan'), typed && typed !== playback.text ? () => playback.load(typed) : undefined],
        [t('myMoves'), world.moves.length > 0 ? () => this.play(world.moves) : undefined],
        [t('bestPlan'), offersBest ? () => this.#playBest() : undefined],
      ],
      use,
    )}
    ${renderStatus(t, status, game, !this.noHints)}`;
  }

  protected renderContent(): TemplateResult {
    const stopped = renderStopped(this.#t, !this.locked && (() => this.#startRandom()));
    const { episode, isLoading } = this;
    return html`${this.#renderToolbar()}${isLoading ? this.renderLoading() : episode ? this.#renderWorld(episode) : stopped}${this.#keeping?.render()}`;
  }
}
