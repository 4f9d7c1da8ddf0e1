import { apart, choices, field, menu, named, number, reporter, stack } from './spec.js';

const SOUND_MENU = menu('sound_sounds_menu', named('sound', 'pop'));

export const SOUND_EFFECTS = choices(['pitch', 'PITCH'], ['pan left/right', 'PAN']);
const EFFECT = field(SOUND_EFFECTS);

export const sound = [
  stack('sound_playuntildone', 'play sound _ until done', { SOUND_MENU }),
  stack('sound_play', 'start sound _', { SOUND_MENU }, { aliases: ['play sound _'] }),
  stack('sound_stopallsounds', 'stop all sounds'),
  apart(stack('sound_changeeffectby', 'change _ effect by _', { EFFECT, VALUE: number(10) })),
  stack(
    'sound_seteffectto',
    'set _ effect to _',
    { EFFECT, VALUE: number(100) },
    { locale: 'SOUND_SETEFFECTO' },
  ),
  stack('sound_cleareffects', 'clear sound effects'),
  apart(stack('sound_changevolumeby', 'change volume by _', { VOLUME: number(-10) })),
  stack('sound_setvolumeto', 'set volume to _ %', { VOLUME: number(100) }),
  reporter('sound_volume', 'volume', {}, { monitor: 'sprite' }),
];
