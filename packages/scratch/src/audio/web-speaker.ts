import { playbackRate, type Sound, type Speaker, type Tone } from '../engine/sounds.js';
import type { Synth } from './synth.js';

interface Voice {
  source: AudioBufferSourceNode;
  gain: GainNode;
  panner: StereoPannerNode;
}

/** As in Scratch, further notes are dropped. */
const MOST_NOTES = 30;
/** Changes are spread over about this long, so that they do not click. */
const EASE = 0.005;

/** Plays through Web Audio. */
export class WebSpeaker implements Speaker {
  readonly #buffers = new Map<Uint8Array | undefined, AudioBuffer>();
  readonly #voices = new Map<Sound, Voice>();
  readonly #notes = new Set<AudioScheduledSourceNode[]>();
  #output: GainNode | undefined;
  #Synth: typeof Synth | undefined;
  #synth: Synth | undefined;
  #muted = false;
  #paused = false;

  /** Without a context, it makes one at the first sound: browsers object to one made earlier. */
  constructor(private readonly given?: BaseAudioContext) {}

  /** Decodes a sound ahead of its use, and returns whether it could. */
  async prepare({ bytes, duration }: Sound): Promise<boolean> {
    if (!bytes || duration === 0 || this.#buffers.has(bytes)) return true;
    const context = this.given ?? new OfflineAudioContext(1, 1, 48_000);
    const { decodeSound } = await import('./files.js');
    const buffer = await decodeSound(context, bytes).catch(() => undefined);
    if (buffer) this.#buffers.set(bytes, buffer);
    return buffer !== undefined;
  }

  /** Fetches the instruments, which otherwise happens once the user lets sound begin. */
  async prepareMusic(): Promise<void> {
    this.#Synth ??= (await import('./synth.js').catch(() => undefined))?.Synth;
  }

  get #ownContext(): AudioContext | undefined {
    return this.given ? undefined : (this.#output?.context as AudioContext | undefined);
  }

  /** Undefined while the browser withholds sound, which would otherwise all come at once later. */
  #open(): GainNode | undefined {
    if (!this.#output) {
      if (!this.given && navigator.userActivation?.hasBeenActive === false) return undefined;
      const context = this.given ?? new AudioContext();
      this.#output = new GainNode(context, { gain: this.#muted ? 0 : 1 });
      this.#output.connect(context.destination);
      this.#synth = undefined;
      void this.prepareMusic();
    }
    this.setPaused(false);
    return this.#output;
  }

  play(sound: Sound, tone: Tone): void {
    this.stop(sound);
    const buffer = this.#buffers.get(sound.bytes);
    const output = buffer && this.#open();
    if (!output) return;
    const { context } = output;
    const voice = {
      source: new AudioBufferSourceNode(context, { buffer, playbackRate: playbackRate(tone) }),
      gain: new GainNode(context, { gain: tone.volume / 100, channelCountMode: 'explicit' }),
      panner: new StereoPannerNode(context, { pan: tone.pan / 100 }),
    };
    voice.source.connect(voice.gain).connect(voice.panner).connect(output);
    voice.source.start();
    this.#voices.set(sound, voice);
  }

  adjust(sound: Sound, tone: Tone): void {
    const voice = this.#voices.get(sound);
    if (!voice) return;
    const now = voice.gain.context.currentTime;
    voice.source.playbackRate.value = playbackRate(tone);
    voice.gain.gain.setTargetAtTime(tone.volume / 100, now, EASE);
    voice.panner.pan.setTargetAtTime(tone.pan / 100, now, EASE);
  }

  stop(sound: Sound): void {
    const voice = this.#voices.get(sound);
    if (!voice) return;
    const now = voice.gain.context.currentTime;
    voice.gain.gain.setTargetAtTime(0, now, EASE);
    voice.source.stop(now + 5 * EASE);
    this.#voices.delete(sound);
  }

  note(instrument: number, key: number, seconds: number, volume: number, delay: number): void {
    this.#strike(delay, (synth, start) =>
      synth.note(instrument, key, start, seconds, volume / 100),
    );
  }

  drum(drum: number, volume: number, delay: number): void {
    this.#strike(delay, (synth, start) => synth.drum(drum, start, volume / 100));
  }

  #strike(delay: number, play: (synth: Synth, start: number) => AudioScheduledSourceNode[]) {
    const output = this.#open();
    if (!output || this.#notes.size >= MOST_NOTES) return;
    if (!this.#Synth) {
      void this.prepareMusic().then(() => this.#Synth && this.#output && this.#strike(0, play));
      return;
    }
    this.#synth ??= new this.#Synth(output);
    const sources = play(this.#synth, output.context.currentTime + delay);
    this.#notes.add(sources);
    sources[0]!.onended = () => this.#notes.delete(sources);
  }

  stopMusic(): void {
    for (const source of [...this.#notes].flat()) source.stop();
    this.#notes.clear();
  }

  unlock(): void {
    if (!this.#paused && navigator.userActivation?.isActive !== false) this.#open();
  }

  setMuted(muted: boolean): void {
    this.#muted = muted;
    if (this.#output) this.#output.gain.value = muted ? 0 : 1;
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    const context = this.#ownContext;
    if (!context || context.state === 'closed') return;
    // It is refused only if the page is going away.
    (paused ? context.suspend() : context.resume()).catch(() => {});
  }

  close(): void {
    this.#output?.disconnect();
    void this.#ownContext?.close();
    this.#output = undefined;
  }
}
