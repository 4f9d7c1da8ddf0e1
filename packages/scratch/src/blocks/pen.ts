import { isPenPart } from '../engine/pen.js';
import { toNumber } from '../engine/values.js';
import { command, type Blocks } from './spec.js';

const colorPart = (adds: boolean) =>
  command('COLOR_PARAM VALUE', ({ target: { pen } }, part, amount) => {
    if (isPenPart(part)) pen.setPart(part, toNumber(amount) + (adds ? pen[part] : 0));
  });

export const pen: Blocks = {
  pen_clear: command('', ({ runtime }) => {
    runtime.penLayer.clear();
    runtime.requestRedraw();
  }),
  pen_stamp: command(
    '',
    ({ runtime, target }) => {
      runtime.penLayer.stamp(target.body.look());
      runtime.requestRedraw();
    },
    30,
  ),
  pen_penDown: command('', ({ target }) => {
    target.pen.isDown = true;
    target.drawFrom(target.x, target.y);
  }),
  pen_penUp: command('', ({ target }) => (target.pen.isDown = false)),
  pen_setPenColorToColor: command('COLOR', ({ target }, color) => target.pen.setColor(color)),
  pen_changePenColorParamBy: colorPart(true),
  pen_setPenColorParamTo: colorPart(false),
  pen_changePenSizeBy: command('SIZE', ({ target: { pen } }, by) => {
    pen.resize(pen.size + toNumber(by));
  }),
  pen_setPenSizeTo: command('SIZE', ({ target }, size) => target.pen.resize(toNumber(size))),

  // From Scratch 2, where hues went up to 200.
  pen_setPenHueToNumber: command('HUE', ({ target: { pen } }, hue) => {
    pen.setPart('color', toNumber(hue) / 2);
    pen.setPart('transparency', 0);
    pen.setShade(pen.shade);
  }),
  pen_changePenHueBy: command('HUE', ({ target: { pen } }, by) => {
    pen.setPart('color', pen.color + toNumber(by) / 2);
    pen.setShade(pen.shade);
  }),
  pen_setPenShadeToNumber: command('SHADE', ({ target }, to) => target.pen.setShade(toNumber(to))),
  pen_changePenShadeBy: command('SHADE', ({ target: { pen } }, by) => {
    pen.setShade(pen.shade + toNumber(by));
  }),
};
