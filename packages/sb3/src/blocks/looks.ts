import {
  all,
  apart,
  capitals,
  choices,
  field,
  integer,
  menu,
  named,
  number,
  reporter,
  stack,
  text,
} from './spec.js';

const EFFECT = field(
  capitals('color', 'fisheye', 'whirl', 'pixelate', 'mosaic', 'brightness', 'ghost'),
);
const NUMBER_NAME = field(choices('number', 'name'));
const BACKDROP = menu(
  'looks_backdrops',
  named('backdrop', 'backdrop1', choices('next backdrop', 'previous backdrop', 'random backdrop')),
);
const COSTUME = menu(
  'looks_costume',
  named('costume', 'costume1', choices('next costume', 'previous costume')),
);

export const looks = [
  ...all({ spriteOnly: true }, [
    stack('looks_sayforsecs', 'say _ for _ seconds', { MESSAGE: text('Hello!'), SECS: number(2) }),
    stack('looks_say', 'say _', { MESSAGE: text('Hello!') }),
    stack('looks_thinkforsecs', 'think _ for _ seconds', {
      MESSAGE: text('Hmm...'),
      SECS: number(2),
    }),
    stack('looks_think', 'think _', { MESSAGE: text('Hmm...') }),
  ]),
  apart(
    stack(
      'looks_switchcostumeto',
      'switch costume to _',
      { COSTUME },
      { aliases: ['switch to costume _'] },
    ),
  ),
  stack('looks_nextcostume', 'next costume'),
  stack('looks_switchbackdropto', 'switch backdrop to _', { BACKDROP }),
  stack('looks_switchbackdroptoandwait', 'switch backdrop to _ and wait', { BACKDROP }),
  stack('looks_nextbackdrop', 'next backdrop', {}, { locale: 'LOOKS_NEXTBACKDROP_BLOCK' }),
  ...all({ spriteOnly: true }, [
    apart(stack('looks_changesizeby', 'change size by _', { CHANGE: number(10) })),
    stack('looks_setsizeto', 'set size to _ %', { SIZE: number(100) }),
  ]),
  apart(stack('looks_changeeffectby', 'change _ effect by _', { EFFECT, CHANGE: number(25) })),
  stack('looks_seteffectto', 'set _ effect to _', { EFFECT, VALUE: number(0) }),
  stack('looks_cleargraphiceffects', 'clear graphic effects'),
  ...all({ spriteOnly: true }, [
    apart(stack('looks_show', 'show')),
    stack('looks_hide', 'hide'),
    apart(
      stack('looks_gotofrontback', 'go to _ layer', {
        FRONT_BACK: field(choices('front', 'back')),
      }),
    ),
    stack('looks_goforwardbackwardlayers', 'go _ _ layers', {
      FORWARD_BACKWARD: field(choices('forward', 'backward')),
      NUM: integer(1),
    }),
  ]),
  apart(reporter('looks_costumenumbername', 'costume _', { NUMBER_NAME }, { monitor: 'sprite' })),
  reporter('looks_backdropnumbername', 'backdrop _', { NUMBER_NAME }, { monitor: 'project' }),
  reporter('looks_size', 'size', {}, { monitor: 'sprite' }),
  ...all({ hidden: true }, [
    stack('looks_hideallsprites', 'hide all sprites'),
    stack('looks_changestretchby', 'change stretch by _', { CHANGE: number(10) }),
    stack('looks_setstretchto', 'set stretch to _ %', { STRETCH: number(100) }),
  ]),
];
