/* Says what a check did. */
import type { Message } from '#base';
import { show } from '../rules.js';
import { nameOf, roleIn, type Cast } from './cast.js';
import { playMessages as play, scratchMessages as say } from './messages.js';
import type { ScratchInput } from './model.js';
import { FPS } from './motion.js';

/** How many steps are told: the first of a check's input, or the last of a scene. */
const [FIRST_TOLD, LAST_TOLD] = [12, 4];

export const secondsOf = (frames: number) => Math.round((frames / FPS) * 10) / 10;

export const distinct = (all: Message[]) => [
  ...new Map(all.map((each) => [JSON.stringify(each), each])).values(),
];

/** Its text in each built-in language is Scratch's own. See scripts/languages/build.js. */
const keyNamed = (key: string): string | Message =>
  key.length > 1 ? { key: `scratch-key.${key.toLowerCase()}`, values: {}, message: key } : key;

/** Undefined for a step that does nothing to the project. */
export function describeStep(step: ScratchInput, cast: Cast): Message | undefined {
  const { wait, press, tap, seconds, click, mouse, answer, broadcast, set, to, flag } = step;
  const point = ([x, y]: number[]) => ({ x: x!, y: y! });
  const named = (name: unknown) => nameOf(String(name), roleIn(cast, String(name)));
  if (press !== undefined)
    return seconds
      ? say('hold', { key: keyNamed(press), count: seconds })
      : say('press', { key: keyNamed(press) });
  if (tap !== undefined) return play('tap', { key: keyNamed(tap) });
  if (Array.isArray(click)) return say('clickAt', point(click));
  if (click !== undefined) return say('click', { who: named(click) });
  if (mouse) return say('mouse', point(mouse));
  if (answer !== undefined) return say('answer', { answer: show(answer) });
  if (broadcast !== undefined) return say('broadcast', { name: broadcast });
  if (set !== undefined) return say('set', { who: named(set), value: show(to) });
  if (flag) return play(flag === 'again' ? 'flagAgain' : 'flag');
  if (wait !== undefined) return step.until ? undefined : say('wait', { count: wait });

  const { place, bring, keep, apart, meeting, at, through, release } = step;
  const who = named(place ?? bring ?? keep ?? step.let ?? release);
  const other = named(apart ?? meeting ?? through ?? to);
  if (place !== undefined) {
    const axes = (['x', 'y'] as const).filter((axis) => step[axis] !== undefined);
    return play('place', { who, where: axes.map((axis) => `${axis}: ${step[axis]}`).join(' ') });
  }
  if (bring !== undefined) return play('bring', { who, other });
  if (apart !== undefined) return play('apart', { who, other });
  if (meeting !== undefined) return play('meeting', { who, other });
  if (through !== undefined) return play('through', { who, other });
  if (keep !== undefined) return play('keepAt', { who, value: show(at) });
  return release === undefined ? undefined : play('release', { who });
}

/** The sentence that says what a check's input did, if it did anything. */
export function describeInput(steps: ScratchInput[], cast: Cast): Message[] {
  const all = steps.flatMap((step) => describeStep(step, cast) ?? []);
  const inputs = all.slice(0, FIRST_TOLD);
  if (all.length > inputs.length) inputs.push(say('more', { count: all.length - inputs.length }));
  return inputs.length > 0 ? [say('given', { inputs })] : [];
}

/** The same for a scene, whose name and replay say how it got there. */
export function describeScene(steps: ScratchInput[], cast: Cast): Message[] {
  const isNews = ({ flag, wait = 1 }: ScratchInput) => flag !== 'first' && wait >= 0.5;
  const actorOf = (step: ScratchInput) => step.keep ?? step.let ?? step.bring ?? step.release;
  const isReplaced = (step: ScratchInput, at: number) =>
    actorOf(step) !== undefined &&
    !step.bring &&
    steps.slice(at + 1).some((later) => actorOf(later) === actorOf(step));
  const deeds = steps.filter(
    (step, at) => isNews(step) && !isReplaced(step, at) && describeStep(step, cast),
  );
  const told = deeds.filter(
    ({ flag, bring }, at) => flag ?? bring ?? at >= deeds.length - LAST_TOLD,
  );
  const inputs = distinct(told.map((step) => describeStep(step, cast)!));
  if (told.length < deeds.length) return [play('lastly', { inputs })];
  return [say('given', { inputs: inputs[0] ? inputs : [play('flag')] })];
}
