/* Plays the steps of one scene. */
import type { Message } from '#base';
import { lines, shorten, term } from '../rules.js';
import type { Group } from './cast.js';
import { Condition } from './conditions.js';
import { playMessages as play, scratchMessages as say } from './messages.js';
import {
  stepsIn,
  WATCHES,
  type ScratchExpectation,
  type ScratchInput,
  type Watch,
} from './model.js';
import { Moment } from './moment.js';
import { FPS } from './motion.js';
import { Dodger, fleeing, Meeter, putOnto, Rammer, unfelt } from './pilots.js';
import { Halt, type Run, type Scene } from './scene.js';
import { watcherOf } from './watchers.js';
import { distinct } from './wording.js';

export const DEFAULT_SECONDS = 10;
/** A tap holds its key for the first of these many frames, and then lets it go for the second. */
const TAP = [3, 2] as const;

export class Script {
  /** Words the last expectation that was met. */
  met?: () => { expected: Message; actual: Message };
  readonly #conditions = new Map<ScratchExpectation, Condition>();
  readonly #marks = new Map<string | undefined, Moment>();
  #isOver = false;

  /** @param quiet A step that is played but not told of. */
  constructor(
    readonly scene: Scene,
    private readonly steps: ScratchInput[],
    private readonly quiet?: ScratchInput,
  ) {
    // Made at once, so that each sees the whole scene.
    for (const step of stepsIn(steps)) {
      const all = [step.until, ...(step.expect ?? []), ...WATCHES.map((watch) => step[watch])];
      for (const each of all) if (each) this.#conditions.set(each, new Condition(scene, each));
    }
  }

  *run(): Run {
    const start = this.#now();
    this.#marks.set(undefined, start);
    if (!this.steps.some(({ flag }) => flag === 'first')) {
      this.#clickFlag();
      yield* this.#pass(0);
      // What the flag's scripts set up is the start, but what they said has been heard.
      this.#marks.set(undefined, Object.assign(this.#now(), { heard: start.heard }));
    }
    yield* this.#play(this.steps);
  }

  #now(): Moment {
    return new Moment(
      this.scene,
      [...this.#conditions.values()].flatMap(({ readings }) => readings),
    );
  }

  *#play(steps: ScratchInput[]): Run {
    for (const step of steps) {
      if (this.#isOver) return;
      if (step !== this.quiet) this.scene.done.push(step);
      const watch = WATCHES.find((each) => step[each]);
      if (watch ?? step.expect) yield* this.#judge(step, watch);
      else if (step.mark !== undefined) this.#marks.set(step.mark, this.#now());
      else if (step.ifPassed !== undefined)
        this.#isOver = !this.scene.setting.passed?.includes(step.ifPassed);
      else if (step.flag) this.#clickFlag();
      else if (step.bring !== undefined) yield* this.#bring(step);
      else if (!this.#arrange(step)) yield* this.#give(step);
    }
  }

  *#judge(step: ScratchInput, watch?: Watch): Run {
    try {
      if (watch) yield* this.#watch(watch, step);
      else this.#expect(step);
    } catch (thrown) {
      // The innermost step that has words of its own is the one that says it best.
      if (step.means !== undefined && thrown instanceof Halt) thrown.meant ??= term(step.means);
      throw thrown;
    }
  }

  /** Runs at least one frame. */
  *#pass(seconds: number, isOver = () => false): Run {
    let frames = Math.round(seconds * FPS);
    do {
      this.scene.advance();
      yield;
    } while (--frames > 0 && !isOver());
  }

  #clickFlag(): void {
    const { scene } = this;
    scene.probe.player.greenFlag();
    scene.motion.forget();
    scene.flagged = scene.frame;
  }

  #expect({ expect, since }: ScratchInput): void {
    const compared = expect!.flatMap((each) =>
      this.#conditions.get(each)!.compare(this.#marks.get(since)!),
    );
    const failed = compared.filter(({ passed }) => !passed);
    const told = failed.length > 0 ? failed : compared;
    const expected = lines(told.map((each) => each.expected));
    const actual = lines(distinct(told.map((each) => each.actual)));
    const isUnsure = expect!.some((each) => this.#conditions.get(each)!.absence?.().needsLook);
    if (failed.length > 0) throw new Halt(expected, actual, isUnsure);
    this.met = () => ({ expected, actual });
  }

  *#watch(watch: Watch, step: ScratchInput): Run {
    const { scene } = this;
    const { during, seconds = DEFAULT_SECONDS } = step;
    const condition = this.#conditions.get(step[watch]!)!;
    const since = step.since === undefined ? this.#now() : this.#marks.get(step.since)!;
    const watcher = watcherOf(watch, { scene, step, condition, since });
    const run = during ? this.#play(during) : this.#pass(seconds);
    if (!watcher) return watch === 'eventually' ? undefined : yield* run;
    let isMet = watcher.see();
    try {
      while (!isMet && !run.next().done) {
        yield;
        isMet = watcher.see();
      }
    } finally {
      run.return();
    }
    if (!isMet && !this.#isOver) watcher.end?.();
    this.met = () => ({ expected: watcher.wanted(), actual: play('asExpected') });
  }

  /** The sprite that a step moves. */
  #actor(name: string): Group {
    const group = this.scene.group(name);
    if (group.parts.length === 0) throw this.scene.absenceOf(name, 'hasSprite');
    return group;
  }

  /** Sets up a situation, which takes no time. Gives false for any other step. */
  #arrange(step: ScratchInput): boolean {
    const { scene } = this;
    const { place, keep, release, at, apart, meeting, through, along } = step;
    const name = place ?? keep ?? step.let ?? release;
    if (name === undefined) return false;
    if (scene.isOpen(name)) return true;
    if (release !== undefined) scene.setPilot(name);
    else if (at !== undefined) {
      const variable = this.#variable(name);
      const restore = () => variable?.write(at);
      restore();
      scene.setPilot(name, { settle: restore });
    } else if (place !== undefined) {
      for (const axis of ['x', 'y'] as const)
        if (step[axis] !== undefined) scene.place(this.#actor(name), axis, step[axis]);
    } else {
      // A role that nobody plays is in nobody's way, and only an expectation about it fails.
      const [who, others] = [name, apart ?? meeting ?? through!].map((each, index) => {
        const group = scene.group(each, index ? 'both' : 'itself');
        if (!group.role) this.#actor(each);
        return group;
      }) as [Group, Group];
      if (through !== undefined) scene.setPilot(name, unfelt(who, others));
      else if (!along) scene.setPilot(name, fleeing(scene, who, others));
      else
        scene.setPilot(name, new (apart === undefined ? Meeter : Dodger)(scene, who, others, step));
    }
    return true;
  }

  /** Undefined for a role that nobody plays. */
  #variable(name: string) {
    const variable = this.scene.variable(name);
    if (!variable && !this.scene.group(name).role) throw this.scene.absenceOf(name, 'hasVariable');
    return variable;
  }

  *#bring(step: ScratchInput): Run {
    const { scene } = this;
    const { bring: name = '', along, seconds = DEFAULT_SECONDS } = step;
    const other = String(step.to);
    if (scene.isOpen(name) || scene.isOpen(other)) return;
    const [who, others] = [this.#actor(name), scene.group(this.#actor(other).name, 'both')];
    const rammer = along && new Rammer(scene, who, others, step);
    scene.setPilot(name, rammer);
    let hasTouched = !rammer && putOnto(scene, who, others);
    const isDone = () => (hasTouched ||= rammer ? rammer.hasTouched : putOnto(scene, who, others));
    if (!hasTouched) yield* this.#pass(seconds, isDone);
    if (!hasTouched) {
      const expected = play('canTouch', { who: who.object, other: others.object });
      throw new Halt(expected, play('outOfReach', { count: seconds }));
    }
    if (!rammer) yield* this.#pass(0);
  }

  *#give(step: ScratchInput): Run {
    const { player } = this.scene.probe;
    const {
      wait = 0,
      until,
      press,
      tap,
      seconds,
      click,
      mouse,
      answer,
      broadcast,
      set,
      to = 0,
    } = step;
    if (mouse) player.mouseMove(mouse[0]!, mouse[1]!);
    if (broadcast !== undefined) player.broadcast(broadcast);
    if (set !== undefined) this.#variable(set)?.write(to);
    if (press !== undefined) yield* this.#hold(press, seconds ?? 0);
    if (tap !== undefined) return yield* this.#tap(tap, seconds ?? 1);
    if (click !== undefined) yield* this.#click(click);
    if (answer !== undefined) yield* this.#answer(answer);
    const condition = until && this.#conditions.get(until)!;
    const since =
      condition && (step.since === undefined ? this.#now() : this.#marks.get(step.since)!);
    yield* this.#pass(wait, () => Boolean(since && condition!.holds(since)));
  }

  *#hold(key: string, seconds: number): Run {
    const { player } = this.scene.probe;
    player.keyDown(key);
    try {
      yield* this.#pass(seconds);
    } finally {
      player.keyUp(key);
    }
  }

  *#tap(key: string, seconds: number): Run {
    const end = this.scene.frame + seconds * FPS;
    do {
      yield* this.#hold(key, TAP[0] / FPS);
      yield* this.#pass(TAP[1] / FPS);
    } while (this.scene.frame < end);
  }

  *#click(where: string | number[]): Run {
    const { scene } = this;
    const { player } = scene.probe;
    const at = Array.isArray(where) ? { x: where[0]!, y: where[1]! } : scene.group(where).lead;
    if (!at) throw scene.absenceOf(String(where), 'hasSpriteToClick');
    player.mouseMove(at.x, at.y);
    player.mouseDown();
    yield* this.#pass(0);
    player.mouseUp();
  }

  *#answer(text: string): Run {
    const { player } = this.scene.probe;
    if (!player.question) yield* this.#pass(DEFAULT_SECONDS, () => player.question !== null);
    if (!player.answer(text))
      throw new Halt(say('hasQuestion', { answer: shorten(text) }), say('noQuestion'));
  }
}
