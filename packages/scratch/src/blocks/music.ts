import { DRUM_COUNT, drumForMidi, INSTRUMENT_COUNT, instrumentForMidi } from '../audio/midi.js';
import type { Speaker } from '../engine/sounds.js';
import type { Target } from '../engine/target.js';
import type { Step } from '../engine/thread.js';
import { clamp, toNumber, wrap } from '../engine/values.js';
import { command, reporter, statement, type Blocks } from './spec.js';

type Play = (
  speaker: Speaker,
  target: Target,
  which: number,
  seconds: number,
  delay: number,
) => void;

/** A block that lasts for some beats. `slot` says what it plays. */
const timed = (slot: string, play?: Play) =>
  statement((site, next) => {
    const { runtime } = site;
    const { clock, sounds } = runtime;
    const [which, beats] = [site.input(slot), site.input('BEATS')];
    const poll: Step = (thread) =>
      clock.roundTime >= thread.deadline ? next : thread.stall(poll, thread.deadline);
    return (thread) => {
      const number = which.readNumber(thread);
      const seconds = (60 / runtime.tempo) * clamp(beats.readNumber(thread), 0, 100);
      if (seconds === 0 && slot === 'NOTE') return next;
      const delay = (clock.roundTime - clock.frameTime) / 1000;
      if (sounds.speaker) play?.(sounds.speaker, thread.target, number, seconds, delay);
      thread.deadline = clock.roundTime + Math.ceil(seconds * 1000);
      return thread.pass(poll, 20);
    };
  });

/** Menus count from 1, and come round. */
const fromMenu = (number: number, count: number) => wrap(Math.round(number) - 1, 0, count) || 0;
const tempoWithin = (tempo: number) => clamp(tempo, 20, 500);

export const music: Blocks = {
  music_playNoteForBeats: timed('NOTE', (speaker, target, note, seconds, delay) => {
    speaker.note(target.instrument, clamp(note, 0, 130), seconds, target.volume, delay);
  }),
  music_playDrumForBeats: timed('DRUM', (speaker, target, drum, _, delay) => {
    speaker.drum(fromMenu(drum, DRUM_COUNT), target.volume, delay);
  }),
  music_midiPlayDrumForBeats: timed('DRUM', (speaker, target, drum, _, delay) => {
    speaker.drum(drumForMidi(Math.round(drum)), target.volume, delay);
  }),
  music_restForBeats: timed(''),
  music_setInstrument: command('INSTRUMENT', ({ target }, number) => {
    target.instrument = fromMenu(toNumber(number), INSTRUMENT_COUNT);
  }),
  music_midiSetInstrument: command('INSTRUMENT', ({ target }, number) => {
    target.instrument = instrumentForMidi(Math.round(toNumber(number)));
  }),
  music_setTempo: command(
    'TEMPO',
    ({ runtime }, to) => (runtime.tempo = tempoWithin(toNumber(to))),
  ),
  music_changeTempo: command('TEMPO', ({ runtime }, by) => {
    runtime.tempo = tempoWithin(runtime.tempo + toNumber(by));
  }),
  music_getTempo: reporter('', ({ runtime }) => runtime.tempo),
};
