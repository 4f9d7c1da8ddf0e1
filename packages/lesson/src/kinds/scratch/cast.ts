/* Who plays a lesson's roles, and what a name in a check stands for. */
import { own, type Message } from '#base';
import type { Axis, Probe, Sprite, Target } from '#scratch/probe';
import { shorten, term } from '../rules.js';
import { roleMessages as say } from './messages.js';

/** A sprite itself, or its clones. */
export interface Part {
  sprite: string;
  clones?: boolean;
  /** Where it keeps, from the first part of its role. */
  offset?: Record<Axis, number>;
  /** The variables in which the game keeps its position. */
  mirrors?: Mirror[];
}

/** A variable, which is the stage's unless it has a sprite. */
export interface Datum {
  name: string;
  sprite?: string;
}

export interface Mirror extends Datum {
  axis: Axis;
}

/** Who plays one role. With no parts and no datum, nobody does. */
export interface Filling {
  parts: Part[];
  datum?: Datum;
  many?: boolean;
  pairs?: boolean;
  /** The role has not been cast yet, so what a check says of it is passed over. */
  isOpen?: boolean;
}

export interface Cast {
  roles: Record<string, Filling>;
  /** No sprite senses these. */
  veiled?: Part[];
}

export const plays = (part: Part, target: Target) =>
  target.sprite.name === part.sprite &&
  target.isClone === Boolean(part.clones) &&
  !target.sprite.isStage;

/** A ghost can be touched, but not seen. */
export const isSeen = ({ visible, effects }: Target) => visible && effects.ghost < 100;

export const describePart = ({ sprite, clones }: Part): Message =>
  say(clones ? 'clonesOf' : 'sprite', { name: shorten(sprite) });

/** What a sentence calls a role, or else a sprite or a variable. */
export const nameOf = (name: string, role?: Filling): Message =>
  role ? say('object', { name: term(name) }) : say('quoted', { name: shorten(name) });

/** The sprites and clones that a name stands for in one run. */
export class Group {
  readonly parts: Part[];

  /** @param which Of a sprite that is named and is no role. */
  constructor(
    private readonly probe: Probe,
    readonly name: string,
    readonly role: Filling | undefined,
    readonly which: 'itself' | 'clones' | 'both' = 'itself',
  ) {
    const { sprites } = probe;
    // A project's only sprite answers to any name, since Scratch calls it Sprite1.
    const sprite = sprites.has(name)
      ? name
      : sprites.size === 1
        ? [...sprites.keys()][0]
        : undefined;
    const named = sprite === undefined ? [] : [{ sprite }];
    const clones = (role?.parts ?? named).map((part) => ({ sprite: part.sprite, clones: true }));
    if (which === 'clones') this.parts = clones;
    else this.parts = role?.parts ?? (which === 'both' ? [...named, ...clones] : named);
  }

  get isMany(): boolean {
    return this.which === 'clones' || (this.role?.many ?? this.which === 'both');
  }

  has(target: Target): boolean {
    return this.parts.some((part) => plays(part, target));
  }

  instancesOf({ sprite, clones }: Part): Target[] {
    const { instances } = this.probe.sprites.get(sprite)!;
    return clones ? instances.slice(1) : [instances[0]!];
  }

  get all(): Target[] {
    return this.parts.flatMap((part) => this.instancesOf(part));
  }

  /** The one that stands for a single role. */
  get lead(): Target | undefined {
    const instances = this.parts[0] ? this.instancesOf(this.parts[0]) : [];
    return instances.find(({ visible }) => visible) ?? instances[0];
  }

  get sprite(): Sprite | undefined {
    return this.parts[0] && this.probe.sprites.get(this.parts[0].sprite);
  }

  /** How a sentence about it begins. */
  get subject(): string | Message {
    const name = this.role ? term(this.name) : (this.sprite?.name ?? shorten(this.name));
    if (this.which === 'clones') return say('aClone', { name: this.role ? this.object : name });
    return this.role ? say(this.role.many ? 'oneOf' : 'subject', { name }) : name;
  }

  get object(): Message {
    return nameOf(this.name, this.role);
  }
}

export const roleIn = ({ roles }: Cast, name: string) => own(roles, name);
