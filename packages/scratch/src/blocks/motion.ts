import type { Site } from '../engine/compiler.js';
import { noteScan } from '../engine/meter.js';
import type { Runtime } from '../engine/runtime.js';
import type { Target } from '../engine/target.js';
import type { Step, Thread } from '../engine/thread.js';
import { degrees, radians, toNumber, toText, type Value } from '../engine/values.js';
import { HEIGHT, WIDTH } from '../render/graphics.js';
import { command, NO_EFFECT, NO_VALUE, reporter, statement, type Blocks } from './spec.js';

interface Point {
  x: number;
  y: number;
}

/** The mouse, or the sprite with a name. */
export const placeOf = (runtime: Runtime, name: Value): Point | undefined =>
  name === '_mouse_' ? runtime.mouse : runtime.sprites.get(toText(name))?.original;

function destination(runtime: Runtime, name: Value): Point | undefined {
  if (name !== '_random_') return placeOf(runtime, name);
  const within = (size: number) => Math.round(size * (runtime.random() - 0.5));
  return { x: within(WIDTH), y: within(HEIGHT) };
}

const glide = (end: (site: Site) => (thread: Thread) => Point | undefined) =>
  statement((site, next) => {
    const { clock } = site.runtime;
    const seconds = site.input('SECS');
    const findEnd = end(site);
    return (thread) => {
      const duration = seconds.readNumber(thread) * 1000;
      const to = findEnd(thread);
      if (!to) return next;
      const { target } = thread;
      const [{ x: fromX, y: fromY }, { x, y }, start] = [target, to, clock.roundTime];
      const advance: Step = () => {
        const elapsed = clock.roundTime - start;
        if (elapsed >= duration) {
          target.moveTo(x, y);
          return next;
        }
        const part = elapsed / duration;
        target.moveTo(fromX + part * (x - fromX), fromY + part * (y - fromY));
        return thread.warp ? thread.stall(advance, start + duration) : thread.yieldTo(advance);
      };
      return duration > 0 ? thread.pass(advance, 1) : advance;
    };
  });

/** Turns away from an edge that it has reached, and comes back onto the stage. */
function bounce(target: Target): void {
  const box = target.body.tightBox();
  const [right, top] = [WIDTH / 2, HEIGHT / 2];
  const over = [box.left <= -right, box.top >= top, box.right >= right, box.bottom <= -top];
  const edge = over.indexOf(true);
  if (edge < 0) return;
  const angle = radians(90 - target.direction);
  const heading = [Math.cos(angle), -Math.sin(angle)];
  const axis = edge % 2;
  heading[axis] = Math.max(0.2, Math.abs(heading[axis]!)) * (edge < 2 ? 1 : -1);
  target.pointIn(degrees(Math.atan2(heading[1]!, heading[0]!)) + 90);

  const turned = target.body.tightBox();
  const inward = (low: number, high: number, limit: number) =>
    Math.max(0, -limit - low) + Math.min(0, limit - high);
  target.moveTo(
    target.x + inward(turned.left, turned.right, right),
    target.y + inward(turned.bottom, turned.top, top),
  );
}

/** Hides the error that turning and moving leave in a coordinate. */
const tidy = (value: number) =>
  Math.abs(value - Math.round(value)) < 1e-9 ? Math.round(value) : value;

export const motion: Blocks = {
  motion_movesteps: command('STEPS', ({ target }, value) => {
    const steps = toNumber(value);
    const angle = radians(90 - target.direction);
    target.moveTo(target.x + steps * Math.cos(angle), target.y + steps * Math.sin(angle));
  }),
  motion_gotoxy: command('X Y', ({ target }, x, y) => target.moveTo(toNumber(x), toNumber(y))),
  motion_goto: command('TO', ({ target, runtime }, name) => {
    const to = destination(runtime, name);
    if (to) target.moveTo(to.x, to.y);
  }),
  motion_changexby: command('DX', ({ target }, by) => {
    target.moveTo(target.x + toNumber(by), target.y);
  }),
  motion_changeyby: command('DY', ({ target }, by) => {
    target.moveTo(target.x, target.y + toNumber(by));
  }),
  motion_setx: command('X', ({ target }, x) => target.moveTo(toNumber(x), target.y)),
  motion_sety: command('Y', ({ target }, y) => target.moveTo(target.x, toNumber(y))),
  motion_glidesecstoxy: glide((site) => {
    const [x, y] = [site.input('X'), site.input('Y')];
    return (thread) => ({ x: x.readNumber(thread), y: y.readNumber(thread) });
  }),
  motion_glideto: glide((site) => {
    const name = site.input('TO');
    return (thread) => destination(site.runtime, noteScan(name.read(thread)));
  }),

  motion_turnright: command('DEGREES', ({ target }, by) => {
    target.pointIn(target.direction + toNumber(by));
  }),
  motion_turnleft: command('DEGREES', ({ target }, by) => {
    target.pointIn(target.direction - toNumber(by));
  }),
  motion_pointindirection: command('DIRECTION', ({ target }, to) => target.pointIn(toNumber(to))),
  motion_pointtowards: command('TOWARDS', ({ target, runtime }, name) => {
    if (name === '_random_') return target.pointIn(Math.round(runtime.random() * 360) - 180);
    const to = placeOf(runtime, name);
    if (to) target.pointIn(90 - degrees(Math.atan2(to.y - target.y, to.x - target.x)));
  }),
  motion_ifonedgebounce: command('', ({ target }) => bounce(target), 5),
  motion_setrotationstyle: command('STYLE', ({ target }, style) => {
    if (style === 'all around' || style === 'left-right' || style === "don't rotate") {
      target.rotationStyle = style;
    }
    target.changed();
  }),

  motion_xposition: reporter('', ({ target }) => tidy(target.x)),
  motion_yposition: reporter('', ({ target }) => tidy(target.y)),
  motion_direction: reporter('', ({ target }) => target.direction),

  motion_scroll_right: NO_EFFECT,
  motion_scroll_up: NO_EFFECT,
  motion_align_scene: NO_EFFECT,
  motion_xscroll: NO_VALUE,
  motion_yscroll: NO_VALUE,
};
