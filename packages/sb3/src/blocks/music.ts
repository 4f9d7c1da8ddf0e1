import { all, menu, number, reporter, stack, type Menu } from './spec.js';

const numbered = (names: string): Menu => ({
  options: names.split(', ').map((name, index) => [`(${index + 1}) ${name}`, String(index + 1)]),
});

const DRUMS = numbered(
  'Snare Drum, Bass Drum, Side Stick, Crash Cymbal, Open Hi-Hat, Closed Hi-Hat, Tambourine, ' +
    'Hand Clap, Claves, Wood Block, Cowbell, Triangle, Bongo, Conga, Cabasa, Guiro, Vibraslap, Cuica',
);
const INSTRUMENTS = numbered(
  'Piano, Electric Piano, Organ, Guitar, Electric Guitar, Bass, Pizzicato, Cello, Trombone, ' +
    'Clarinet, Saxophone, Flute, Wooden Flute, Bassoon, Choir, Vibraphone, Music Box, Steel Drum, ' +
    'Marimba, Synth Lead, Synth Pad',
);
const BEATS = number(0.25);

export const music = [
  stack('music_playDrumForBeats', 'play drum _ for _ beats', {
    DRUM: menu('music_menu_DRUM', DRUMS),
    BEATS,
  }),
  stack('music_restForBeats', 'rest for _ beats', { BEATS }),
  stack('music_playNoteForBeats', 'play note _ for _ beats', {
    NOTE: { ...number(60), shadow: 'note' },
    BEATS,
  }),
  stack('music_setInstrument', 'set instrument to _', {
    INSTRUMENT: menu('music_menu_INSTRUMENT', INSTRUMENTS),
  }),
  stack(
    'music_setTempo',
    'set tempo to _',
    { TEMPO: number(60) },
    { aliases: ['set tempo to _ bpm'] },
  ),
  stack('music_changeTempo', 'change tempo by _', { TEMPO: number(20) }),
  reporter('music_getTempo', 'tempo', {}, { monitor: 'project' }),
  ...all({ hidden: true }, [
    stack('music_midiPlayDrumForBeats', 'play midi drum _ for _ beats', {
      DRUM: number(38),
      BEATS,
    }),
    stack('music_midiSetInstrument', 'set midi instrument to _', { INSTRUMENT: number(1) }),
  ]),
];
