/* One run of a Scratch project, from a fresh load. */
import { toMessage, type Message } from '#base';
import type { Axis, Extent, Probe, Target, Utterance } from '#scratch/probe';
import type { Synonyms } from '../../model.js';
import { shorten, term } from '../rules.js';
import { Group, plays, roleIn, type Cast, type Part } from './cast.js';
import { roleMessages, scratchMessages as say } from './messages.js';
import type { Scalar, ScratchInput } from './model.js';
import { Motion } from './motion.js';

const MAX_HEARD = 10_000;

/** Something that runs by frames. It yields after each. */
export type Run<T = void> = Generator<void, T, void>;

/** Ends a scene as a failure. */
export class Halt extends Error {
  /** What was expected, in the lesson's own words. */
  meant?: Message;

  constructor(
    readonly expected: Message,
    readonly actual: Message,
    readonly needsLook = false,
  ) {
    super(actual.message);
  }
}

/** Keeps up a situation. */
export interface Pilot {
  /** The one along which it holds its sprite. */
  readonly axis?: Axis;
  /** Called before each frame. */
  steer?(): void;
  /** Called after each frame. */
  settle?(): void;
  hides?(a: Target, b: Target): boolean;
  end?(): void;
}

export interface Variable {
  readonly what: Message;
  read(): Scalar;
  write(value: Scalar): void;
  isShown(): boolean;
}

export interface Setting {
  cast: Cast;
  /** The part of a role that `bring` aims for. */
  focus?: Part;
  /** The frames by which it puts off the contact. */
  delay?: number;
  /** The names of the checks that have passed. */
  passed?: string[];
  /** The run is for finding roles, so a cast that leaves no room is no surprise. */
  isTrial?: boolean;
}

export class Scene {
  readonly motion: Motion;
  readonly heard: Record<'said' | 'asked' | 'sound', readonly Utterance[]>;
  /** The steps that have begun. */
  readonly done: ScratchInput[] = [];
  /** The frame at which each sprite, costume and backdrop was first seen. */
  readonly debuts = new Map<object, number>();
  /** The frame of the latest click on the green flag. */
  flagged = 0;
  /** Those that only watch. They come after the pilots. */
  readonly observers = new Map<string, Pilot>();
  readonly #pilots = new Map<string, Pilot>();
  #fault?: Message;
  #hasStopped = false;

  constructor(
    readonly probe: Probe,
    readonly setting: Setting,
    readonly synonyms?: Synonyms,
  ) {
    const [said, asked]: [Utterance[], Utterance[]] = [[], []];
    const { player } = probe;
    const { veiled = [] } = setting.cast;
    this.motion = new Motion(probe);
    this.heard = { said, asked, sound: probe.sounds };
    player.on('say', (speech) => speech.text && said.length < MAX_HEARD && said.push(speech));
    player.on('question', (question) => question && asked.push(question));
    player.on('error', (error) => (this.#fault = toMessage(error)));
    player.on('stop', () => (this.#hasStopped = true));
    probe.hides = (a, b) => {
      for (const pilot of this.#pilots.values())
        if (pilot.hides?.(a, b) || pilot.hides?.(b, a)) return true;
      return veiled.some((part) => plays(part, a) || plays(part, b));
    };
  }

  get frame(): number {
    return this.probe.player.frame;
  }

  /** Runs one frame. The caller then yields. */
  advance(): void {
    for (const pilot of this.#pilots.values()) pilot.steer?.();
    for (const observer of this.observers.values()) observer.steer?.();
    this.probe.step();
    if (this.#fault) throw new Halt(say('keepsRunning'), this.#fault);
    if (this.#hasStopped) this.#sweep();
    this.motion.follow();
    for (const pilot of this.#pilots.values()) pilot.settle?.();
    for (const observer of this.observers.values()) observer.settle?.();
    this.#noteDebut(this.probe.stage.costume);
    for (const { target } of this.motion.trips) {
      this.#noteDebut(target.sprite);
      this.#noteDebut(target.costume);
    }
  }

  /** In Scratch, a clone that is made in the very frame of `stop all` lives on. That is only bad luck. */
  #sweep(): void {
    this.#hasStopped = false;
    for (const [name, { many }] of Object.entries(this.setting.cast.roles))
      if (many) this.group(name).all.forEach((each) => this.probe.deleteClone(each));
  }

  #noteDebut(look: object): void {
    if (!this.debuts.has(look)) this.debuts.set(look, this.frame);
  }

  /** A sprite or variable is in one situation at a time. */
  setPilot(name: string, pilot?: Pilot): void {
    this.#pilots.get(name)?.end?.();
    if (pilot) this.#pilots.set(name, pilot);
    else this.#pilots.delete(name);
  }

  heldAlong(name: string): Axis | undefined {
    return this.#pilots.get(name)?.axis;
  }

  isOpen(name: string | undefined): boolean {
    return name !== undefined && Boolean(roleIn(this.setting.cast, name)?.isOpen);
  }

  group(name: string, which?: Group['which']): Group {
    return new Group(this.probe, name, roleIn(this.setting.cast, name), which);
  }

  /** Why a name stands for nothing, as what was expected and what was found. */
  absenceOf(name: string, kind: 'hasSprite' | 'hasVariable' | 'hasSpriteToClick'): Halt {
    if (!roleIn(this.setting.cast, name))
      return new Halt(say(kind, { name: shorten(name) }), say('none'));
    const values = { name: term(name) };
    // What is drawn with the pen has no sprite that could be followed.
    const { lines, stamps } = this.probe.drawing();
    const isDrawn = kind !== 'hasVariable' && lines + stamps > 0;
    const found = roleMessages(isDrawn ? 'perhapsDrawn' : 'nobody', values);
    return new Halt(roleMessages('somebody', values), found, isDrawn);
  }

  /** A role's variable, or else the first of that name among the owners. */
  variable(
    name: string,
    owners: (Target | undefined)[] = [this.probe.stage],
  ): Variable | undefined {
    const { probe } = this;
    const role = roleIn(this.setting.cast, name);
    if (role && !role.datum) return undefined;
    const { name: wanted, sprite: home } = role?.datum ?? { name };
    const homes = role
      ? [home === undefined ? probe.stage : probe.sprites.get(home)?.original]
      : owners;
    const indexIn = ({ sprite }: Target) =>
      sprite.variables.findLastIndex((each) => each.name === wanted);
    const owner = homes.find((each) => each && indexIn(each) >= 0);
    if (!owner) return undefined;
    const [{ sprite }, index] = [owner, indexIn(owner)];
    return {
      get what() {
        return role
          ? roleMessages('variable', { name: term(name) })
          : say('variable', { name: shorten(name) });
      },
      read: () => owner.variableAt(index),
      write: (value) =>
        void probe.player.setVariable(wanted, value, sprite.isStage ? undefined : sprite.name),
      isShown: () => probe.isShown(sprite, index),
    };
  }

  /** The box around all of a group that can be touched. */
  extentOf(group: Group): Extent | undefined {
    const extents = group.all
      .filter(({ visible }) => visible)
      .map((each) => this.probe.extentOf(each));
    const along = (axis: Axis) =>
      [
        Math.min(...extents.map((each) => each[axis][0])),
        Math.max(...extents.map((each) => each[axis][1])),
      ] as const;
    return extents[1] ? { x: along('x'), y: along('y') } : extents[0];
  }

  /** Moves a group so that its lead is at a place, and the rest keep theirs beside it. */
  place(group: Group, axis: Axis, at: number): void {
    for (const part of group.parts) {
      const own = at + (part.offset?.[axis] ?? 0);
      for (const target of group.instancesOf(part)) this.motion.place(target, axis, own);
      for (const mirror of part.mirrors ?? [])
        if (mirror.axis === axis) this.probe.player.setVariable(mirror.name, own, mirror.sprite);
    }
  }
}
