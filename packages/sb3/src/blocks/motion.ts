import { MOUSE, sprites } from './menus.js';
import { all, angle, apart, choices, field, menu, number, reporter, stack } from './spec.js';

const RANDOM: [string, string] = ['random position', '_random_'];
const PLACES = sprites(RANDOM, MOUSE);
const turns = (...ways: string[]) => ({ aliases: ways.map((way) => `turn ${way} _ degrees`) });

export const motion = [
  ...all({ spriteOnly: true }, [
    stack('motion_movesteps', 'move _ steps', { STEPS: number(10) }, { aliases: ['move _ step'] }),
    stack(
      'motion_turnright',
      'turn right _ degrees',
      { DEGREES: number(15) },
      turns('@turnRight', 'cw', 'clockwise'),
    ),
    stack(
      'motion_turnleft',
      'turn left _ degrees',
      { DEGREES: number(15) },
      turns('@turnLeft', 'ccw', 'anticlockwise', 'counterclockwise'),
    ),
    apart(stack('motion_goto', 'go to _', { TO: menu('motion_goto_menu', PLACES) })),
    stack('motion_gotoxy', 'go to x: _ y: _', { X: number(0), Y: number(0) }),
    stack('motion_glideto', 'glide _ secs to _', {
      SECS: number(1),
      TO: menu('motion_glideto_menu', PLACES),
    }),
    stack('motion_glidesecstoxy', 'glide _ secs to x: _ y: _', {
      SECS: number(1),
      X: number(0),
      Y: number(0),
    }),
    apart(stack('motion_pointindirection', 'point in direction _', { DIRECTION: angle(90) })),
    stack('motion_pointtowards', 'point towards _', {
      TOWARDS: menu('motion_pointtowards_menu', sprites(MOUSE, ['random direction', '_random_'])),
    }),
    apart(stack('motion_changexby', 'change x by _', { DX: number(10) })),
    stack('motion_setx', 'set x to _', { X: number(0) }),
    stack('motion_changeyby', 'change y by _', { DY: number(10) }),
    stack('motion_sety', 'set y to _', { Y: number(0) }),
    apart(stack('motion_ifonedgebounce', 'if on edge, bounce')),
    apart(
      stack('motion_setrotationstyle', 'set rotation style _', {
        STYLE: field(choices('left-right', "don't rotate", 'all around')),
      }),
    ),
    apart(reporter('motion_xposition', 'x position', {}, { monitor: 'sprite' })),
    reporter('motion_yposition', 'y position', {}, { monitor: 'sprite' }),
    reporter('motion_direction', 'direction', {}, { monitor: 'sprite' }),
  ]),
  ...all({ hidden: true }, [
    stack('motion_scroll_right', 'scroll right _', { DISTANCE: number(10) }),
    stack('motion_scroll_up', 'scroll up _', { DISTANCE: number(10) }),
    stack('motion_align_scene', 'align scene _', {
      ALIGNMENT: field(choices('bottom-left', 'bottom-right', 'middle', 'top-left', 'top-right')),
    }),
    reporter('motion_xscroll', 'x scroll'),
    reporter('motion_yscroll', 'y scroll'),
  ]),
];
