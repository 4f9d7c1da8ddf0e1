/* Plays a failed check again in the stage's place. The project gets no input but the check's. */
import { MessageError, nextTask } from '#base';
import { labelOf, type Replay } from '#lesson';
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { ScratchStage } from '../../scratch-stage/index.js';
import { CLOSE, icon, iconButton, PLAY, RESTART } from '../../shared/icons.js';
import { Latest } from '../../shared/source.js';
import { messages } from '../messages.js';
import type { ReplayOptions, Showing } from './widget.js';

const FLAG = 'M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0';
const PAUSE = 'M8.5 5v14M15.5 5v14';
const TO_START = 'M19 5v14L9 12zM5 5v14';

const FRAME_MS = 1000 / 30;
/** How much is shown before the failure, unless the learner asks for all of it. */
const LEAD_FRAMES = 4 * 30;
/** How long to hurry through frames before the page may draw. */
const SLICE_MS = 30;
/** After a hold-up, as in a hidden tab, it goes on from where it was. */
const MAX_GAP_MS = 100;

export class Replaying implements Showing {
  readonly #stage: ScratchStage;
  readonly #wasPaused: boolean;
  /** The green flag and a click on a script both set the stage going, and so ask for it back. */
  readonly #watcher = new MutationObserver(() => this.#stage.paused || this.options.end());
  readonly #runs = new Latest();
  #replay?: Replay;
  #canvas?: HTMLCanvasElement;
  #state: 'loading' | 'playing' | 'paused' | 'ended' = 'loading';
  #frame = 0;
  #isWhole = false;
  #request = 0;

  constructor(private readonly options: ReplayOptions) {
    this.#stage = options.host.renderRoot.querySelector('bw-scratch-stage')!;
    this.#wasPaused = this.#stage.paused;
    this.#stage.paused = true;
    this.#watcher.observe(this.#stage, { attributeFilter: ['paused'] });
    this.#start();
  }

  close(): void {
    this.#watcher.disconnect();
    this.#runs.abort();
    this.#drop();
    this.#stage.paused &&= this.#wasPaused;
  }

  #drop(): void {
    cancelAnimationFrame(this.#request);
    this.#replay?.player.dispose();
    this.#replay = undefined;
  }

  #start(isWhole = this.#isWhole): void {
    const signal = this.#runs.begin();
    this.#drop();
    [this.#state, this.#frame, this.#isWhole] = ['loading', 0, isWhole];
    this.options.host.requestUpdate();
    this.#load(signal).catch((thrown) => signal.aborted || this.options.end(thrown));
  }

  async #load(signal: AbortSignal): Promise<void> {
    const replay = await this.options.open();
    if (signal.aborted) return replay?.player.dispose();
    if (!replay) throw new MessageError(messages('noReplay'));
    this.#replay = replay;
    const first = this.#isWhole ? 0 : replay.frames - LEAD_FRAMES;
    for (let rested = performance.now(); this.#frame < first && this.#step();) {
      if (performance.now() - rested < SLICE_MS) continue;
      await nextTask();
      if (signal.aborted) return;
      rested = performance.now();
    }
    if (this.#state === 'ended') this.#draw();
    else this.#play();
  }

  #step(): boolean {
    this.#frame++;
    if (!this.#replay!.step()) this.#state = 'ended';
    return this.#state !== 'ended';
  }

  #play(): void {
    let [last, owed] = [performance.now(), 0];
    const tick = () => {
      const [now, before] = [performance.now(), this.#frame];
      owed += Math.min(now - last, MAX_GAP_MS);
      last = now;
      while (owed >= FRAME_MS && this.#step()) owed -= FRAME_MS;
      if (this.#frame > before) this.#draw();
      if (this.#state === 'playing') this.#request = requestAnimationFrame(tick);
    };
    this.#state = 'playing';
    this.#request = requestAnimationFrame(tick);
    this.#draw();
  }

  #draw(): void {
    const context = this.#canvas?.getContext('2d');
    if (context) this.#replay!.player.draw(context);
    this.options.host.requestUpdate();
  }

  #toggle(): void {
    if (this.#state === 'ended') return this.#start();
    if (this.#state === 'paused') return this.#play();
    if (this.#state === 'loading') return;
    cancelAnimationFrame(this.#request);
    this.#state = 'paused';
    this.options.host.requestUpdate();
  }

  /** A learner who plays along must not scroll the picture away. */
  #onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.options.dismiss();
    if (event.target === event.currentTarget && /^( |Arrow\w+)$/.test(event.key))
      event.preventDefault();
  }

  readonly #adopt = (canvas?: Element) => (this.#canvas = canvas as HTMLCanvasElement | undefined);

  render(): TemplateResult {
    const { t, host, told, quoted, end, dismiss } = this.options;
    const result = told();
    const [state, replay] = [this.#state, this.#replay];
    const isMoving = state === 'playing' || state === 'loading';
    const name = t('replayOf', { name: labelOf(result) });
    const captions = {
      loading: t('replayLoading'),
      ended: `${t(result.needsLook ? 'unsureHere' : 'failedHere')} ${host.say(result.values.actual)}`,
    };
    const caption =
      state === 'loading' || state === 'ended'
        ? captions[state]
        : host.say(quoted(replay!.caption));
    const flag = () => {
      this.#stage.greenFlag();
      end();
      void host.updateComplete.then(() => this.#stage.focus({ preventScroll: true }));
    };
    return html`<div
      class="replay ${state} ${result.needsLook ? 'unsure' : ''}"
      part="replay"
      role="group"
      aria-label=${name}
      tabindex="-1"
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    >
      <div class="bar">
        <button
          class="quiet square flag"
          title=${t('greenFlag')}
          aria-label=${t('greenFlag')}
          @click=${flag}
        >
          ${icon(FLAG)}
        </button>
        <strong class="grow" title=${name}>${t('replay')}</strong>
        ${iconButton(TO_START, t('fromStart'), () => this.#start(true))}
        ${iconButton(isMoving ? PAUSE : PLAY, t(isMoving ? 'pause' : 'play'), () => this.#toggle())}
        ${iconButton(RESTART, t('again'), () => this.#start(false))}
        ${iconButton(CLOSE, t('closeReplay'), dismiss)}
      </div>
      <div class="picture">
        <canvas width="960" height="720" role="img" aria-label=${name} ${ref(this.#adopt)}></canvas>
        ${state === 'loading' ? html`<span class="spinner"></span>` : nothing}
      </div>
      <progress aria-hidden="true" max=${replay?.frames || 1} value=${this.#frame}></progress>
      <p class="caption" role="status" dir="auto">${caption}</p>
    </div>`;
  }
}
