import { KEYS, MOUSE, sprites, TOUCHABLE } from './menus.js';
import {
  all,
  apart,
  boolean,
  capitals,
  choices,
  color,
  field,
  menu,
  named,
  reporter,
  stack,
  text,
} from './spec.js';

const PROPERTIES = named(
  'property',
  'backdrop #',
  choices(
    'x position',
    'y position',
    'direction',
    'costume #',
    'costume name',
    'size',
    'volume',
    'backdrop #',
    'backdrop name',
  ),
);
const DATE_PARTS = capitals('year', 'month', 'date', 'day of week', 'hour', 'minute', 'second');

export const sensing = [
  ...all({ spriteOnly: true }, [
    boolean('sensing_touchingobject', 'touching _?', {
      TOUCHINGOBJECTMENU: menu('sensing_touchingobjectmenu', TOUCHABLE),
    }),
    boolean('sensing_touchingcolor', 'touching color _?', { COLOR: color('#ff0000') }),
    boolean('sensing_coloristouchingcolor', 'color _ is touching _?', {
      COLOR: color('#ff0000'),
      COLOR2: color('#0000ff'),
    }),
    reporter('sensing_distanceto', 'distance to _', {
      DISTANCETOMENU: menu('sensing_distancetomenu', sprites(MOUSE)),
    }),
  ]),
  apart(stack('sensing_askandwait', 'ask _ and wait', { QUESTION: text("What's your name?") })),
  reporter('sensing_answer', 'answer', {}, { monitor: 'project' }),
  apart(
    boolean('sensing_keypressed', 'key _ pressed?', {
      KEY_OPTION: menu('sensing_keyoptions', KEYS),
    }),
  ),
  boolean('sensing_mousedown', 'mouse down?'),
  reporter('sensing_mousex', 'mouse x'),
  reporter('sensing_mousey', 'mouse y'),
  apart(
    stack(
      'sensing_setdragmode',
      'set drag mode _',
      { DRAG_MODE: field(choices('draggable', 'not draggable')) },
      { spriteOnly: true },
    ),
  ),
  apart(reporter('sensing_loudness', 'loudness', {}, { monitor: 'project' })),
  apart(reporter('sensing_timer', 'timer', {}, { monitor: 'project' })),
  stack('sensing_resettimer', 'reset timer'),
  apart(
    reporter('sensing_of', '_ of _', {
      PROPERTY: field(PROPERTIES),
      OBJECT: menu('sensing_of_object_menu', sprites(['Stage', '_stage_'])),
    }),
  ),
  apart(
    reporter(
      'sensing_current',
      'current _',
      { CURRENTMENU: field(DATE_PARTS) },
      { monitor: 'project' },
    ),
  ),
  reporter('sensing_dayssince2000', 'days since 2000'),
  apart(boolean('sensing_online', 'online?', {}, { monitor: 'project' })),
  reporter('sensing_username', 'username', {}, { monitor: 'project' }),
  boolean('sensing_loud', 'loud?', {}, { hidden: true }),
  reporter('sensing_userid', 'user id', {}, { hidden: true }),
];
