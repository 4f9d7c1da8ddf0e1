import { sprites, VARIABLES } from './menus.js';
import {
  all,
  apart,
  cap,
  choices,
  condition,
  field,
  hat,
  menu,
  positive,
  reporter,
  stack,
  whole,
} from './spec.js';

export const STOP_OPTIONS = choices(
  'all',
  'this script',
  'other scripts in sprite',
  'other scripts in stage',
);
const CONDITION = condition;

export const control = [
  stack('control_wait', 'wait _ seconds', { DURATION: positive(1) }),
  apart(
    stack(
      'control_repeat',
      'repeat _',
      { TIMES: whole(10) },
      { branches: 1, aliases: ['repeat _ times'] },
    ),
  ),
  cap('control_forever', 'forever', {}, { branches: 1 }),
  apart(stack('control_if', 'if _ then', { CONDITION }, { branches: 1, aliases: ['if _'] })),
  stack('control_if_else', 'if _ then', { CONDITION }, { branches: 2 }),
  stack('control_wait_until', 'wait until _', { CONDITION }, { locale: 'CONTROL_WAITUNTIL' }),
  stack(
    'control_repeat_until',
    'repeat until _',
    { CONDITION },
    { branches: 1, locale: 'CONTROL_REPEATUNTIL' },
  ),
  apart(cap('control_stop', 'stop _', { STOP_OPTION: field(STOP_OPTIONS) })),
  apart(
    hat(
      'control_start_as_clone',
      'when I start as a clone',
      {},
      { locale: 'CONTROL_STARTASCLONE', spriteOnly: true },
    ),
  ),
  stack(
    'control_create_clone_of',
    'create clone of _',
    { CLONE_OPTION: menu('control_create_clone_of_menu', sprites(['myself', '_myself_'])) },
    { locale: 'CONTROL_CREATECLONEOF' },
  ),
  cap(
    'control_delete_this_clone',
    'delete this clone',
    {},
    { locale: 'CONTROL_DELETETHISCLONE', spriteOnly: true },
  ),
  ...all({ hidden: true }, [
    stack('control_while', 'while _', { CONDITION }, { branches: 1 }),
    stack(
      'control_for_each',
      'for each _ in _',
      { VARIABLE: field(VARIABLES), VALUE: whole(10) },
      { branches: 1 },
    ),
    stack('control_all_at_once', 'all at once', {}, { branches: 1 }),
    reporter('control_get_counter', 'counter'),
    stack('control_incr_counter', 'increment counter'),
    stack('control_clear_counter', 'clear counter'),
  ]),
];
