export interface Sound {
  name: string;
  /** In seconds. */
  duration: number;
  bytes: Uint8Array | undefined;
}

/** How a sprite sounds. Volume is 0 to 100, pan -100 to 100, and pitch 10 to the semitone. */
export interface Tone {
  volume: number;
  pitch: number;
  pan: number;
}

/** Makes the noise. It has no say in timing, so a project runs alike with or without one. */
export interface Speaker {
  /** Starts a sound, from the beginning if it is playing. */
  play(sound: Sound, tone: Tone): void;
  adjust(sound: Sound, tone: Tone): void;
  stop(sound: Sound): void;
  /** `delay` is how far into the frame it falls. Times are in seconds. */
  note(instrument: number, key: number, seconds: number, volume: number, delay: number): void;
  drum(drum: number, volume: number, delay: number): void;
  stopMusic(): void;
  /** Called on a user’s action, which is the only time that some browsers let sound begin. */
  unlock(): void;
  setMuted(muted: boolean): void;
  setPaused(paused: boolean): void;
  close(): void;
}

export const playbackRate = ({ pitch }: Tone) => 2 ** (pitch / 120);

interface Playback {
  /** The sprite or clone that plays it. */
  target: Tone;
  endsAt: number;
  rate: number;
  wake: (() => void) | undefined;
}

interface Time {
  readonly clock: { readonly frameTime: number };
  after(ms: number, action: () => void): void;
}

/** The sounds that are playing. A sprite and its clones share one voice for each sound. */
export class Sounds {
  speaker: Speaker | undefined;
  readonly #playing = new Map<Sound, Playback>();

  constructor(private readonly time: Time) {}

  /** `wake` is called when the sound ends or is cut off. */
  play(sound: Sound, target: Tone, wake?: () => void): void {
    this.#release(sound);
    const rate = playbackRate(target);
    const endsAt = this.time.clock.frameTime + (sound.duration * 1000) / rate;
    this.#playing.set(sound, { target, endsAt, rate, wake });
    this.speaker?.play(sound, target);
  }

  /** Applies a change of volume, pitch or pan to what the target is playing. */
  adjust(target: Tone): void {
    const now = this.time.clock.frameTime;
    for (const [sound, playback] of this.#playing) {
      if (playback.target !== target) continue;
      const rate = playbackRate(target);
      playback.endsAt = now + ((playback.endsAt - now) * playback.rate) / rate;
      playback.rate = rate;
      this.speaker?.adjust(sound, target);
    }
  }

  stopAll(): void {
    for (const sound of this.#playing.keys()) this.stop(sound);
  }

  /** Stops the sounds that a target's scripts are waiting for. */
  stopAwaited(target: Tone): void {
    for (const [sound, playback] of this.#playing) {
      if (playback.target === target && playback.wake) this.stop(sound);
    }
  }

  /** Ends the sounds that are over by then. */
  advanceTo(time: number): void {
    for (const [sound, { endsAt }] of this.#playing) if (endsAt <= time) this.#release(sound);
  }

  stop(sound: Sound): void {
    this.#release(sound);
    this.speaker?.stop(sound);
  }

  #release(sound: Sound): void {
    const wake = this.#playing.get(sound)?.wake;
    if (wake) this.time.after(0, wake);
    this.#playing.delete(sound);
  }
}
