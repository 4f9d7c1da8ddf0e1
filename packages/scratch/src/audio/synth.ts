// Scratch plays recordings of its instruments and drums. These are made from oscillators instead.

/**
 * An instrument: the strengths of its harmonics, the seconds that it takes to sound, and those in
 * which it fades to a third (0 if it holds), and the octaves that it is moved by.
 */
type Instrument = [harmonics: number[], attack: number, decay: number, octaves?: number];

const saw = (count: number, slope = 1) =>
  Array.from({ length: count }, (_, n) => (n + 1) ** -slope);

/** In the order of Scratch's menu. */
const INSTRUMENTS: Instrument[] = [
  [[1, 0.55, 0.3, 0.2, 0.1, 0.08, 0.04], 0.004, 0.7], // piano
  [[1, 0.25, 0.05, 0.12, 0, 0, 0.03], 0.004, 0.9], // electric piano
  [[1, 0.8, 0.6, 0.5, 0, 0.35, 0, 0.3], 0.015, 0], // organ
  [[1, 0.7, 0.45, 0.15, 0.2, 0.1, 0.05], 0.003, 0.55], // guitar
  [saw(14, 0.7), 0.004, 1.2], // electric guitar
  [[1, 0.5, 0.2, 0.06], 0.008, 0.6, -1], // bass
  [saw(7, 1.4), 0.004, 0.13], // pizzicato
  [saw(16, 1.1), 0.08, 0], // cello
  [[0.7, 1, 0.85, 0.6, 0.4, 0.25, 0.12, 0.06], 0.05, 0], // trombone
  [[1, 0.03, 0.65, 0.05, 0.35, 0.03, 0.15], 0.035, 0], // clarinet
  [[1, 0.8, 0.45, 0.55, 0.3, 0.25, 0.15, 0.1], 0.035, 0], // saxophone
  [[1, 0.35, 0.12, 0.04], 0.06, 0], // flute
  [[1, 0.04, 0.18, 0.02], 0.045, 0], // wooden flute
  [[0.45, 1, 0.8, 0.3, 0.35, 0.1], 0.04, 0], // bassoon
  [[1, 0.6, 0.7, 0.2, 0.05, 0.04, 0.08], 0.14, 0], // choir
  [[1, 0, 0, 0.3, 0, 0, 0, 0, 0, 0.06], 0.003, 1.1], // vibraphone
  [[1, 0.05, 0, 0, 0.2, 0, 0, 0.08], 0.002, 0.5, 1], // music box
  [[1, 0.8, 0.35, 0.25, 0, 0.1], 0.008, 0.35], // steel drum
  [[1, 0, 0, 0.35, 0, 0, 0, 0, 0, 0.08], 0.002, 0.17], // marimba
  [saw(24), 0.006, 0], // synth lead
  [saw(9, 1.3), 0.25, 0], // synth pad
];

/**
 * A drum: the seconds in which it fades to a third, its tones in hertz, the middle of its noise in
 * hertz (0 for none), the factor by which its tones slide, and how often a second it rattles.
 */
type Drum = [decay: number, tones: number[], noise: number, slide?: number, rattle?: number];

const DRUMS: Drum[] = [
  [0.06, [190], 3000, 0.8], // snare
  [0.11, [130], 0, 0.3], // bass drum
  [0.015, [520], 2200], // side stick
  [0.45, [], 6500], // crash cymbal
  [0.16, [], 9000], // open hi-hat
  [0.025, [], 9500], // closed hi-hat
  [0.08, [], 7500, 1, 45], // tambourine
  [0.045, [], 1300, 1, 70], // hand clap
  [0.025, [2500], 0], // claves
  [0.025, [900, 1420], 0], // wood block
  [0.09, [560, 845, 1690], 0], // cowbell
  [0.5, [4100, 5900, 8300], 0], // triangle
  [0.05, [420], 0, 0.85], // bongo
  [0.09, [240], 0, 0.85], // conga
  [0.04, [], 6000], // cabasa
  [0.14, [], 2600, 1, 38], // guiro
  [0.35, [], 3200, 1, 26], // vibraslap
  [0.12, [380], 0, 2], // cuica
];

/** A gain that rises to a level, and from there fades or holds. */
function envelope(output: AudioNode, start: number, level: number, attack: number, decay: number) {
  const node = new GainNode(output.context, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(level, start + attack);
  if (decay > 0) node.gain.setTargetAtTime(0, start + attack, decay);
  node.connect(output);
  return node;
}

export class Synth {
  readonly #waves = new Map<Instrument, PeriodicWave>();
  #noise: AudioBuffer | undefined;

  constructor(private readonly output: AudioNode) {}

  /** Returns the sources that it started. `key` is a MIDI note, and `level` from 0 to 1. */
  note(number: number, key: number, start: number, seconds: number, level: number) {
    const { context } = this.output;
    const instrument = INSTRUMENTS[number]!;
    const [harmonics, attack, decay, octaves = 0] = instrument;
    if (!this.#waves.has(instrument)) {
      this.#waves.set(instrument, new PeriodicWave(context, { imag: [0, ...harmonics] }));
    }
    const frequency = Math.min(440 * 2 ** ((key - 69) / 12 + octaves), context.sampleRate / 2);
    const source = new OscillatorNode(context, {
      periodicWave: this.#waves.get(instrument),
      frequency,
    });
    const peak = level * (decay > 0 ? 0.45 : 0.25);
    const shape = envelope(this.output, start, peak, Math.min(attack, seconds), decay);
    const release = decay > 0 ? 0.08 : 0.03;
    shape.gain.setTargetAtTime(0, start + seconds, release);
    source.connect(shape);
    source.start(start);
    source.stop(start + seconds + 6 * release);
    return [source];
  }

  drum(number: number, start: number, level: number): AudioScheduledSourceNode[] {
    const { context } = this.output;
    const [decay, tones, noise, slide = 1, rattle] = DRUMS[number]!;
    const shape = envelope(
      this.output,
      start,
      (level * 0.45) / Math.max(1, tones.length),
      0.001,
      decay,
    );
    const sources: AudioScheduledSourceNode[] = tones.map((frequency) => {
      const tone = new OscillatorNode(context, { frequency });
      tone.frequency.setTargetAtTime(frequency * slide, start, decay / 2);
      tone.connect(shape);
      return tone;
    });
    if (noise > 0) {
      const hiss = new AudioBufferSourceNode(context, { buffer: this.#whiteNoise(), loop: true });
      const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: noise, Q: 0.8 });
      const shaker = new GainNode(context);
      hiss.connect(band).connect(shaker).connect(shape);
      sources.push(hiss);
      if (rattle) {
        const beat = new OscillatorNode(context, { type: 'sawtooth', frequency: rattle });
        beat.connect(shaker.gain);
        sources.push(beat);
      }
    }
    for (const source of sources) {
      source.start(start);
      source.stop(start + 6 * decay);
    }
    return sources;
  }

  #whiteNoise(): AudioBuffer {
    const { context } = this.output;
    if (!this.#noise) {
      this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
      const samples = this.#noise.getChannelData(0);
      samples.set(samples.map(() => Math.random() * 2 - 1));
    }
    return this.#noise;
  }
}
