import { KEYS, TOUCHABLE } from './menus.js';
import { apart, capitals, field, hat, menu, named, number, stack } from './spec.js';

const MESSAGES = named('message', 'message1');
const BROADCAST_INPUT = menu('event_broadcast_menu', MESSAGES, 'BROADCAST_OPTION');

export const events = [
  hat(
    'event_whenflagclicked',
    'when green flag clicked',
    {},
    { aliases: ['when @greenFlag clicked', 'when flag clicked', 'when gf clicked'] },
  ),
  hat('event_whenkeypressed', 'when _ key pressed', { KEY_OPTION: field(KEYS) }),
  hat('event_whenthisspriteclicked', 'when this sprite clicked'),
  hat('event_whenstageclicked', 'when stage clicked'),
  hat('event_whenbackdropswitchesto', 'when backdrop switches to _', {
    BACKDROP: field(named('backdrop', 'backdrop1')),
  }),
  apart(
    hat('event_whengreaterthan', 'when _ > _', {
      WHENGREATERTHANMENU: field(capitals('loudness', 'timer')),
      VALUE: number(10),
    }),
  ),
  apart(
    hat('event_whenbroadcastreceived', 'when I receive _', { BROADCAST_OPTION: field(MESSAGES) }),
  ),
  stack('event_broadcast', 'broadcast _', { BROADCAST_INPUT }),
  stack('event_broadcastandwait', 'broadcast _ and wait', { BROADCAST_INPUT }),
  hat(
    'event_whentouchingobject',
    'when this sprite touches _',
    { TOUCHINGOBJECTMENU: menu('event_touchingobjectmenu', TOUCHABLE) },
    { hidden: true },
  ),
];
