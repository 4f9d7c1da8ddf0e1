// The dialog in which a sound is recorded, heard and trimmed.
import { toMessage, type Message } from '#base';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon, PLAY, RESTART, STOP } from '../../shared/icons.js';
import { localize } from '../../shared/messages.js';
import type { EditorContext } from '../context.js';
import { wavOf } from './clip.js';
import { messages } from './messages.js';
import { record } from './microphone.js';
import { SoundPreview } from './preview.js';
import { peaksOf, renderBars, renderWaveform } from './waveform.js';

export const MICROPHONE =
  'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21';

const MOST_SECONDS = 60;
const LEAST_SECONDS = 0.1;
const BARS = 90;
/** A recording that never passes this level has nothing in it. */
const SILENCE = 0.01;

interface Take {
  clip: AudioBuffer;
  from: number;
  to: number;
  isSilent: boolean;
}

/** It starts trimmed to where there is sound, with a little room on each side. */
function takeOf(clip: AudioBuffer): Take {
  const [step, room] = [0.02, 0.15];
  const peaks = peaksOf(clip, Math.ceil(clip.duration / step));
  const most = Math.max(...peaks);
  const isLoud = (peak: number) => peak >= most / 20;
  const from = Math.max(0, peaks.findIndex(isLoud) * step - room);
  const to = Math.min(
    clip.duration,
    from + MOST_SECONDS,
    (peaks.findLastIndex(isLoud) + 1) * step + room,
  );
  return { clip, from, to, isSilent: most < SILENCE };
}

class Recorder {
  readonly t;
  take?: Take;
  readonly #preview;
  /** There is one from the click until the take has been read. It has no levels until it is allowed. */
  #session?: { ending: AbortController; levels: number[] };
  #seconds = 0;
  #problem?: Message;

  constructor(private readonly context: EditorContext) {
    this.t = localize(context.host, messages);
    this.#preview = new SoundPreview(() => context.host.requestUpdate());
  }

  release(): void {
    this.#session?.ending.abort();
    this.#preview.release();
  }

  async #record(): Promise<void> {
    const { host } = this.context;
    const { ending, levels } = (this.#session = {
      ending: new AbortController(),
      levels: [] as number[],
    });
    this.#preview.stop();
    [this.take, this.#problem, this.#seconds] = [undefined, undefined, 0];
    const hear = (level: number, seconds: number) => {
      levels.push(level);
      this.#seconds = Math.min(seconds, MOST_SECONDS);
      if (seconds >= MOST_SECONDS) ending.abort();
      host.requestUpdate();
    };
    host.requestUpdate();
    // "Record again" is about to go, and would take the focus with it.
    host.shadowRoot!.querySelector<HTMLElement>('.recorder .round')!.focus();
    try {
      this.take = takeOf(await record({ signal: ending.signal, hear }));
    } catch (thrown) {
      this.#problem = toMessage(thrown);
    }
    this.#session = undefined;
    host.requestUpdate();
  }

  #renderHandle(take: Take, end: 'from' | 'to'): TemplateResult {
    const { duration } = take.clip;
    const move = ({ target }: Event) => {
      const time = ((target as HTMLInputElement).valueAsNumber / 200) * duration;
      if (end === 'from') take.from = Math.max(0, Math.min(time, take.to - LEAST_SECONDS));
      else take.to = Math.min(duration, Math.max(time, take.from + LEAST_SECONDS));
      this.#preview.stop();
      this.context.host.requestUpdate();
    };
    return html`<input
      type="range"
      class=${end}
      max="200"
      aria-label=${this.t(end)}
      aria-valuetext=${this.t('seconds', { seconds: +take[end].toFixed(2) })}
      .value=${live(String(Math.round((take[end] / duration) * 200)))}
      @input=${move}
    />`;
  }

  #renderTake(take: Take): TemplateResult {
    const { clip, from, to } = take;
    const kept = `--_from:${from / clip.duration};--_to:${to / clip.duration}`;
    return html`${renderWaveform(clip, BARS)}
      <span class="kept" .style=${kept}></span>${this.#preview.renderPlayhead()}
      ${this.#renderHandle(take, 'from')}${this.#renderHandle(take, 'to')}`;
  }

  /** One button does the next thing, so that the focus stays on it from step to step. */
  get #step() {
    const [{ take }, session] = [this, this.#session];
    if (take) {
      const isPlaying = this.#preview.isPlaying(take.clip);
      const isFull = this.#seconds === MOST_SECONDS;
      return {
        hint: take.isSilent ? 'silent' : isFull ? 'full' : 'step.recorded',
        label: isPlaying ? 'quiet' : 'listen',
        path: isPlaying ? STOP : PLAY,
        act: () => this.#preview.toggle(take.clip, take.from, take.to),
      } as const;
    }
    if (session?.levels.length) {
      const act = () => session.ending.abort();
      return { hint: 'step.recording', label: 'finish', path: STOP, act } as const;
    }
    const act = session ? undefined : () => this.#record();
    return {
      hint: act ? 'step.ready' : 'step.asking',
      label: 'start',
      path: MICROPHONE,
      act,
    } as const;
  }

  render(): TemplateResult {
    const { t, take } = this;
    const { hint, label, path, act } = this.#step;
    const levels = [
      ...new Array<number>(BARS).fill(0),
      ...(this.#session?.levels.slice(-BARS) ?? []),
    ];
    const limit = MOST_SECONDS;
    return html`<div class="recorder stack" data-step=${take ? 'recorded' : label}>
      <div class="wave">
        <div>${take ? this.#renderTake(take) : renderBars(levels.slice(-BARS))}</div>
      </div>
      <div class="transport">
        <span class="length" role="timer">
          ${
            take
              ? t('seconds', { seconds: +(take.to - take.from).toFixed(1) })
              : t('time', { seconds: Math.floor(this.#seconds), limit })
          }
        </span>
        <button class="round" autofocus aria-disabled=${!act} @click=${act}>
          <span>${act ? icon(path) : html`<span class="spinner"></span>`}</span>${t(label)}
        </button>
        ${
          take
            ? html`<button @click=${() => this.#record()}>${icon(RESTART)}${t('again')}</button>`
            : nothing
        }
      </div>
      ${
        this.#problem
          ? html`<p class="error" role="alert">${this.context.say(this.#problem)}</p>`
          : html`<p role="status">${t(hint, { limit })}</p>`
      }
    </div>`;
  }
}

/** Gives a mono WAV file, unless the user cancels. */
export async function recordSound(context: EditorContext): Promise<File | undefined> {
  const recorder = new Recorder(context);
  const { t } = recorder;
  const isSaved = await context.dialogs.ask({
    title: messages('record'),
    confirm: messages('save'),
    body: () => recorder.render(),
  });
  recorder.release();
  if (!isSaved || !recorder.take) return undefined;
  const { clip, from, to } = recorder.take;
  return new File([wavOf(clip, from, to) as BlobPart], `${t('recording')}.wav`);
}
