import { MessageError } from '#base';
import type { LoadOptions, Player, ProjectError } from 'blockwright/scratch';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { commonMessages } from '../shared/common-messages.js';
import { BlockwrightElement } from '../shared/element.js';
import { pickFile } from '../shared/files.js';
import { FIT, icon } from '../shared/icons.js';
import { languageOf, localize } from '../shared/messages.js';
import { fetchSource, Latest } from '../shared/source.js';
import { messages } from './messages.js';
import { Narrator, type Speech } from './narrator.js';
import { renderKeys, renderQuestion, renderSliders, renderWarnings } from './parts.js';
import { Screen } from './screen.js';
import { styles } from './styles.js';

const FLAG = 'M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0';
const PAUSE = 'M8.5 5v14M15.5 5v14';
const STOP_SIGN = 'M8.7 4h6.6L20 8.7v6.6L15.3 20H8.7L4 15.3V8.7z';
const SPEAKER = 'M11 5L6 9H3v6h3l5 4z';
const [SOUND, SILENCE] = [
  `${SPEAKER}M15 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
];

const MAX_BYTES = 512e6;

/** A stage without its MCP server, which is all that a view in a chat needs. */
export abstract class PlayingElement extends BlockwrightElement {
  static override styles = [BlockwrightElement.styles, styles];

  /** The URL of an `.sb3` or `.sb2` file. */
  @property() src?: string;
  /** Clicks the green flag whenever a project has loaded. */
  @property({ type: Boolean }) autostart = false;
  @property({ type: Boolean, reflect: true }) muted = false;
  /** Holds the project still. Its `player` can then be moved on by `step`. */
  @property({ type: Boolean, reflect: true }) paused = false;
  /** Fixes the random numbers and the date, from the next project that is loaded. */
  @property({ type: Number }) seed?: number;
  /** What a screen reader calls the stage. */
  @property() label?: string;

  /**
   * Whether an editor keeps it loaded. Nothing then covers the project, and it opens no files.
   * @internal
   */
  @state() edited = false;

  /** While loading: from 0 to 1, or NaN until that is known. */
  @state() private progress?: number;
  @state() private started = false;
  @state() private dropping = false;
  @state() private speeches: Speech[] = [];

  readonly #t = localize(this, messages);
  readonly #loads = new Latest();
  readonly #narrator = new Narrator((speeches) => (this.speeches = speeches));
  #player?: Player;
  #screen?: Screen;
  #watcher?: IntersectionObserver;
  #isInView = true;
  /** What the controls showed of the player when they were last drawn. */
  #shown = '';
  #wasInterrupted = false;
  #hasBeenTranslated = false;

  /** The player of the project that is loaded. Each project gets a new one. */
  get player(): Player | undefined {
    return this.#player;
  }

  /**
   * Loads a project from a URL, a file or bytes. Returns false if a later call overtook it, or if
   * it failed, in which case the last project stays.
   */
  load(source: string | URL | Blob | Uint8Array | ArrayBuffer): Promise<boolean> {
    return this.open(async (options, signal) => {
      const [{ loadProject }, bytes] = await Promise.all([
        import('blockwright/scratch'),
        this.#read(source, signal),
      ]);
      return loadProject(bytes, options);
    });
  }

  /** @internal */
  async open(
    make: (options: LoadOptions, signal: AbortSignal) => Promise<Player>,
  ): Promise<boolean> {
    const signal = this.#loads.begin();
    this.progress = NaN;
    try {
      const onProgress = (ready: number, total: number) =>
        signal.aborted || (this.progress = ready / total);
      const player = await make({ seed: this.seed ?? undefined, onProgress }, signal);
      if (signal.aborted) player.dispose();
      else await this.#adopt(player);
      return !signal.aborted;
    } catch (thrown) {
      if (!signal.aborted) this.fail((thrown as Partial<ProjectError>).diagnostics ?? thrown);
      return false;
    } finally {
      if (!signal.aborted) this.progress = undefined;
    }
  }

  /** Starts the project afresh, even if it was paused. */
  greenFlag(): void {
    this.paused = false;
    this.#player?.greenFlag();
  }

  stop(): void {
    this.paused = false;
    this.#player?.stop();
  }

  /** @internal */
  get loading(): boolean {
    return this.progress !== undefined;
  }

  /** @internal */
  unload(): void {
    this.#player?.dispose();
    this.#dropScreen();
    this.#player = undefined;
    this.#narrator.reset();
    [this.started, this.speeches] = [false, []];
    this.requestUpdate();
  }

  async #read(source: Parameters<PlayingElement['load']>[0], signal: AbortSignal) {
    if (typeof source === 'string' || source instanceof URL) {
      return fetchSource(String(source), { maxBytes: MAX_BYTES, signal });
    }
    if (!(source instanceof Blob)) return source;
    if (source.size <= MAX_BYTES) return source.arrayBuffer();
    const url = (source as File).name ?? '.sb3';
    throw new MessageError(commonMessages('tooLarge', { url, megabytes: MAX_BYTES / 1e6 }));
  }

  async #adopt(player: Player): Promise<void> {
    this.unload();
    this.#player = player;
    this.progress = undefined;
    this.clearFailure();
    player.on('say', (speech) => this.#narrator.hear(speech));
    player.on('warning', () => this.requestUpdate());
    player.on('error', (diagnostic) => this.fail([diagnostic]));
    player.on('frame', () => this.#status() !== this.#shown && this.requestUpdate());
    player.on('stop', () => this.requestUpdate());
    player.on('start', () => {
      this.#narrator.reset();
      [this.started, this.speeches] = [true, []];
      this.clearFailure();
      this.requestUpdate();
    });
    player.on('question', (question) => void this.#ask(question?.text));
    if (this.autostart) player.greenFlag();
    this.requestUpdate();
    // An element that is not in a page does not update.
    if (this.isConnected) await this.updateComplete;
    if (this.#player === player) this.emit('bw-ready');
  }

  /** The focus follows a question in and out, but is never taken from elsewhere in the page. */
  async #ask(text: string | undefined): Promise<void> {
    const hasFocus = this.matches(':focus-within');
    const sprite = this.#player?.question?.sprite ?? '';
    if (text !== undefined) this.started = true;
    if (text && !hasFocus) this.#narrator.hear({ sprite, text, kind: 'say' });
    this.requestUpdate();
    await this.updateComplete;
    const isLost = !this.matches(':focus-within');
    if (hasFocus && (this.#player?.question || isLost)) this.focus({ preventScroll: true });
  }

  /** Gives the keyboard to the project, or to the box for its question. */
  override focus(options?: FocusOptions): void {
    const find = (selector: string) => this.renderRoot?.querySelector<HTMLElement>(selector);
    (find('#answer') ?? find('.surface'))?.focus(options);
  }

  #status(): string {
    const player = this.#player;
    return JSON.stringify([player?.idle, player?.sliders]);
  }

  readonly #keepTime = (): void => {
    const player = this.#player;
    if (!player) return;
    player.muted = this.muted;
    if (this.isConnected && this.#isInView && !document.hidden && !this.paused) player.play();
    else player.pause();
  };

  readonly #redraw = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.#watcher ??= new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)!.isIntersecting;
      this.#keepTime();
    });
    this.#watcher.observe(this);
    document.addEventListener('visibilitychange', this.#keepTime);
    document.addEventListener('fullscreenchange', this.#redraw);
    if (this.#wasInterrupted && this.src) void this.load(this.src);
    this.#wasInterrupted = false;
  }

  /** The project is kept, at rest, in case the element comes back. */
  protected override removed(): void {
    this.#wasInterrupted = this.progress !== undefined;
    this.#loads.abort();
    this.progress = undefined;
    this.#watcher?.disconnect();
    document.removeEventListener('visibilitychange', this.#keepTime);
    document.removeEventListener('fullscreenchange', this.#redraw);
    this.#narrator.reset();
    this.#dropScreen();
    this.#player?.keyUp();
    this.#player?.pause();
  }

  #dropScreen(): void {
    this.#screen?.dispose();
    this.#screen = undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('src') && this.src) void this.load(this.src);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const player = this.#player;
    if (!player || !this.isConnected) return;
    if (!this.#screen || changed.has('paused') || changed.has('muted')) this.#keepTime();
    this.#screen ??= new Screen(this.renderRoot.querySelector('canvas')!, player);
    this.#screen.invalidate();
    this.#shown = this.#status();
    if ((this.#hasBeenTranslated ||= !/^en\b/.test(languageOf(this))))
      import('./monitor-words.js').then((words) => words.followLanguage(this)).catch(() => {});
  }

  async #pick(): Promise<void> {
    const file = await pickFile('.sb3,.sb2');
    if (file) await this.load(file);
  }

  /** Only an empty stage takes a file, so that a visitor cannot lose a page's project by accident. */
  #drag(event: DragEvent): void {
    if (this.#player || this.edited || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.dropping = event.type === 'dragover';
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void this.load(file);
  }

  #start(): void {
    this.greenFlag();
    this.focus({ preventScroll: true });
  }

  async #toggleFullScreen(): Promise<void> {
    try {
      await (this.matches(':fullscreen') ? document.exitFullscreen() : this.requestFullscreen());
      this.focus({ preventScroll: true });
    } catch (thrown) {
      this.fail(thrown);
    }
  }

  #renderBar(): TemplateResult {
    const [t, player] = [this.#t, this.#player];
    const button = (path: string, label: string, act: () => void, kind = '', pressed?: boolean) =>
      html`<button
        class="quiet square ${kind}"
        title=${label}
        aria-label=${label}
        aria-pressed=${pressed ?? nothing}
        ?disabled=${!player}
        @click=${act}
      >
        ${icon(path)}
      </button>`;
    // After a click the keys go back to the game. Someone using the keyboard keeps their place.
    const giveBack = ({ detail }: MouseEvent) => detail > 0 && this.focus({ preventScroll: true });
    const flag = player?.idle === false ? 'flag running' : 'flag';
    return html`<div class="bar" part="toolbar" @click=${giveBack}>
      ${button(FLAG, t('greenFlag'), () => this.#start(), flag)}
      ${button(PAUSE, t('pause'), () => (this.paused = !this.paused), '', this.paused)}
      ${button(STOP_SIGN, t('stop'), () => this.stop(), 'stop')}
      <span class="grow hint">${this.paused && player ? t('paused') : nothing}</span>
      ${button(this.muted ? SILENCE : SOUND, t('mute'), () => (this.muted = !this.muted), '', this.muted)}
      ${this.renderTools(
        globalThis.document?.fullscreenEnabled
          ? button(
              FIT,
              t('fullScreen'),
              () => this.#toggleFullScreen(),
              '',
              this.matches(':fullscreen'),
            )
          : nothing,
      )}
    </div>`;
  }

  /** What ends the bar. */
  protected renderTools(fullScreen: unknown): unknown {
    return fullScreen;
  }

  #renderProgress(kind = ''): TemplateResult {
    const value = Number.isNaN(this.progress) ? nothing : this.progress;
    return html`<progress
      class=${kind}
      aria-label=${this.common('loading')}
      value=${value}
    ></progress>`;
  }

  #renderAbsence(): TemplateResult {
    if (this.progress !== undefined) {
      return html`<div class="empty" role="status">
        ${this.#renderProgress()}${this.common('loading')}
      </div>`;
    }
    return html`<div class="empty">
      ${icon(FLAG)}
      <p>${this.#t(this.edited ? 'waiting' : 'empty')}</p>
      ${this.edited ? nothing : html`<button @click=${this.#pick}>${this.#t('open')}</button>`}
    </div>`;
  }

  #renderStage(player: Player): TemplateResult {
    const t = this.#t;
    const { question } = player;
    const start = html`<button class="start" aria-label=${t('start')} @click=${this.#start}>
      ${icon(FLAG)}
    </button>`;
    return html`<div class="stage" part="stage">
      <div class="surface" tabindex="0" role="application" aria-label=${this.label ?? t('stage')}>
        <canvas dir="ltr"></canvas>
      </div>
      ${this.started || this.edited ? nothing : start} ${renderSliders(player)}
      ${question ? renderQuestion(t, question, (text) => player.answer(text)) : nothing}
      ${this.progress === undefined ? nothing : this.#renderProgress('reloading')}
    </div>`;
  }

  protected renderContent(): TemplateResult {
    const [t, player] = [this.#t, this.#player];
    const said = this.speeches.map(({ sprite, text, kind }) => t(`${kind}s`, { sprite, text }));
    return html`${this.#renderBar()}
      <div
        class=${this.dropping ? 'area dropping' : 'area'}
        @dragover=${this.#drag}
        @dragleave=${this.#drag}
        @drop=${this.#drag}
      >
        ${player ? this.#renderStage(player) : this.#renderAbsence()}
      </div>
      ${player ? [renderKeys(t, player), renderWarnings(t, this.say, player.diagnostics)] : nothing}
      <p class="offscreen" aria-live="polite" aria-atomic="true">${said.join(' ')}</p>`;
  }
}
