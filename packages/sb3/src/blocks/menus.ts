// Menus that blocks of several categories share.
import { choices, named } from './spec.js';

export const MOUSE: [string, string] = ['mouse-pointer', '_mouse_'];

export const sprites = (...fixed: [string, string][]) =>
  named('sprite', fixed[0]![0], choices(...fixed));

export const TOUCHABLE = sprites(MOUSE, ['edge', '_edge_']);
export const VARIABLES = named('variable', 'my variable');
export const KEYS = choices(
  'space',
  'up arrow',
  'down arrow',
  'right arrow',
  'left arrow',
  'any',
  'enter',
  ...'abcdefghijklmnopqrstuvwxyz0123456789',
);
