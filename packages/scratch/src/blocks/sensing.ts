import { own } from '#base';
import { literal } from '../engine/cell.js';
import { toColor } from '../engine/color.js';
import type { Site } from '../engine/compiler.js';
import { noteScan, spend } from '../engine/meter.js';
import type { Runtime } from '../engine/runtime.js';
import type { Target } from '../engine/target.js';
import { toText, type Value } from '../engine/values.js';
import { touchesAny, touchesColor, touchesEdge } from '../render/touching.js';
import { say } from './messages.js';
import { placeOf } from './motion.js';
import { cell, command, expression, NO_VALUE, reporter, sleeper, type Blocks } from './spec.js';

export function touchesObject(
  { runtime, target }: { runtime: Runtime; target: Target },
  object: Value,
): boolean {
  if (object === '_mouse_') return runtime.mouse.touches(target);
  if (object === '_edge_') return touchesEdge(target);
  const sprite = runtime.sprites.get(toText(object));
  return sprite !== undefined && touchesAny(target, sprite.instances, runtime.veil);
}

/** What Scratch reports when it may not use the microphone. */
export function loudness({ runtime, block, id }: Site): number {
  const message = say('needsMicrophone', { opcode: block.opcode });
  runtime.warn('unsupported-block', message, id);
  return -1;
}

type Properties = Record<string, (target: Target) => Value>;
const costumeNumber = (target: Target) => target.costumeIndex + 1;

const OF_STAGE: Properties = {
  'background #': costumeNumber,
  'backdrop #': costumeNumber,
  'backdrop name': (stage) => stage.costume.name,
  volume: (stage) => stage.volume,
};

const OF_SPRITE: Properties = {
  'x position': (target) => target.x,
  'y position': (target) => target.y,
  direction: (target) => target.direction,
  'costume #': costumeNumber,
  'costume name': (target) => target.costume.name,
  size: (target) => target.size,
  volume: (target) => target.volume,
};

/** Each reads a date whose UTC fields hold the local time. */
const DATE_PARTS: Record<string, (date: Date) => number> = {
  year: (date) => date.getUTCFullYear(),
  month: (date) => date.getUTCMonth() + 1,
  date: (date) => date.getUTCDate(),
  dayofweek: (date) => date.getUTCDay() + 1,
  hour: (date) => date.getUTCHours(),
  minute: (date) => date.getUTCMinutes(),
  second: (date) => date.getUTCSeconds(),
};

const today = ({ surroundings, clock }: Runtime) => surroundings.date(clock.now);
const FAR_AWAY = 10_000;
const COLOR_WORK = 1000;

export const sensing: Blocks = {
  sensing_touchingobject: reporter('TOUCHINGOBJECTMENU', touchesObject, 30),
  sensing_touchingcolor: reporter(
    'COLOR',
    ({ runtime, target }, color) => touchesColor(target, runtime, toColor(color).rgb),
    COLOR_WORK,
  ),
  sensing_coloristouchingcolor: reporter(
    'COLOR COLOR2',
    ({ runtime, target }, mine, color) =>
      touchesColor(target, runtime, toColor(color).rgb, toColor(mine).rgb),
    COLOR_WORK,
  ),
  sensing_distanceto: reporter('DISTANCETOMENU', ({ runtime, target }, name) => {
    const other = placeOf(runtime, name);
    if (!other || target.sprite.isStage) return FAR_AWAY;
    const [dx, dy] = [target.x - other.x, target.y - other.y];
    return Math.sqrt(dx * dx + dy * dy);
  }),

  sensing_askandwait: sleeper('QUESTION', ({ runtime, target }, sleep, question) => {
    runtime.questions.ask(target, toText(question), sleep());
  }),
  sensing_answer: reporter('', ({ runtime }) => runtime.questions.answer),
  sensing_keypressed: expression((site) => {
    const { keyboard } = site.runtime;
    const key = site.input('KEY_OPTION');
    if (key.isLiteral) keyboard.use(toText(key.value));
    return (thread) => keyboard.isDown(noteScan(key.read(thread)));
  }),
  sensing_mousedown: reporter('', ({ runtime }) => runtime.mouse.isDown),
  sensing_mousex: reporter('', ({ runtime }) => runtime.mouse.x),
  sensing_mousey: reporter('', ({ runtime }) => runtime.mouse.y),
  sensing_setdragmode: command('DRAG_MODE', ({ target }, mode) => {
    target.draggable = mode === 'draggable' && !target.sprite.isStage;
  }),
  sensing_loudness: cell((site) => literal(loudness(site))),
  sensing_loud: cell((site) => literal(loudness(site) > 10)),

  sensing_timer: reporter('', ({ runtime }) => runtime.timer),
  sensing_resettimer: command('', ({ runtime }) => (runtime.timerStart = runtime.clock.frameTime)),
  sensing_current: reporter('CURRENTMENU', ({ runtime }, part) => {
    spend(500);
    const { utc, zone } = today(runtime);
    return own(DATE_PARTS, toText(part).toLowerCase())?.(new Date(utc - zone * 60_000)) ?? 0;
  }),
  sensing_dayssince2000: reporter(
    '',
    ({ runtime }) => (today(runtime).utc - Date.UTC(2000, 0)) / 86_400_000,
  ),

  sensing_of: expression((site) => {
    const { runtime } = site;
    const [property, object] = [site.field('PROPERTY'), site.input('OBJECT')];
    const [ofStage, ofSprite] = [own(OF_STAGE, property), own(OF_SPRITE, property)];
    const isWanted = ({ name }: { name: string }) => name === property;
    return (thread) => {
      const name = toText(noteScan(object.read(thread)));
      const target = name === '_stage_' ? runtime.stage : runtime.sprites.get(name)?.original;
      if (!target) return 0;
      const builtIn = target.sprite.isStage ? ofStage : ofSprite;
      if (builtIn) return builtIn(target);
      const { variables } = target.sprite;
      const index = variables.findIndex(isWanted);
      spend(5 * (index < 0 ? variables.length : index));
      return index < 0 ? 0 : target.variableAt(index);
    };
  }),
  sensing_online: reporter('', ({ runtime }) => runtime.surroundings.online() ?? ''),
  sensing_username: reporter('', ({ runtime }) => runtime.surroundings.username),
  sensing_userid: NO_VALUE,
};
