/* The single things that a check can expect. Words are made only when they are wanted. */
import type { Message } from '#base';
import type { Target } from '#scratch/probe';
import { shorten, showSought } from '../rules.js';
import type { Approaches } from './approach.js';
import { isSeen, type Group } from './cast.js';
import {
  describe,
  isEqualList,
  isRelative,
  listed,
  matches,
  matchesSpeech,
  shown,
} from './matchers.js';
import {
  factMessages,
  playMessages as play,
  roleMessages,
  scratchMessages as say,
} from './messages.js';
import {
  DIRECTIONS,
  PEN_FACTS,
  SPRITE_FACTS,
  type Direction,
  type Matcher,
  type Scalar,
  type ScratchExpectation,
} from './model.js';
import { factOf, type Moment, type Reading } from './moment.js';
import { HEADINGS } from './motion.js';
import type { Scene } from './scene.js';

/** One thing that is expected. It is about `target`, which is the stage if no sprite is named. */
export interface Fact {
  /** The values that it compares with an earlier moment. */
  readings?: Reading[];
  holds(target: Target, since: Moment): boolean;
  wanted(): Message;
  found(target: Target, since: Moment): Message;
}

type Facts = Generator<Fact, void, void>;

export interface Topic {
  scene: Scene;
  expect: ScratchExpectation;
  group?: Group;
}

type Deed =
  | Direction
  | 'moves'
  | 'rests'
  | 'touches'
  | 'passes'
  | 'landsOn'
  | `from_${NonNullable<ScratchExpectation['enters']>}`;

/** The way in from each edge. */
const INWARD: Record<string, Direction> = {
  left: 'right',
  right: 'left',
  top: 'down',
  bottom: 'up',
};

function valueFact(what: () => Message, read: Reading, matcher: Matcher): Fact {
  // Beside a bound, the last decimals of a position are only noise.
  const tell = (value: Scalar) =>
    shown(
      typeof matcher === 'object' && typeof value === 'number' && Math.abs(value) > 10
        ? +value.toFixed(2)
        : value,
    );
  return {
    readings: isRelative(matcher) ? [read] : [],
    holds(target, since) {
      const value = read(target);
      return value !== undefined && matches(value, matcher, since.valueOf(read, target));
    },
    wanted: () => say('is', { what: what(), wanted: describe(matcher) }),
    found(target, since) {
      const [value, before] = [read(target), since.valueOf(read, target)];
      if (value === undefined) return say('missing', { what: what() });
      const values = { what: what(), found: tell(value) };
      if (before === undefined) return say('was', values);
      return before === value
        ? say('stayed', values)
        : say('went', { ...values, before: tell(before) });
    },
  };
}

export function* spriteFacts(
  { expect, scene }: Topic,
  group: Group,
  others?: Group,
  approaches?: Approaches,
): Facts {
  const { probe, motion } = scene;
  for (const fact of SPRITE_FACTS) {
    if (expect[fact] === undefined) continue;
    const what = () =>
      group.isMany
        ? roleMessages(group.which === 'clones' ? 'factOfClone' : 'factOfOne', {
            fact: fact === 'x' || fact === 'y' ? fact : factMessages(fact),
            name: group.object,
          })
        : say(fact === 'says' ? 'bubble' : fact, { sprite: group.subject });
    const read: Reading = (target) =>
      // A sprite that plays with others shows if any of them does.
      fact === 'visible' && group.role && !group.isMany
        ? group.all.some(isSeen)
        : factOf(probe, target, fact);
    const matcher = expect[fact];
    const plain = valueFact(what, read, matcher);
    if (fact !== 'says') yield plain;
    else
      yield {
        ...plain,
        holds: (target, since) =>
          plain.holds(target, since) ||
          (!isRelative(matcher) && matchesSpeech(read(target)!, matcher, scene.synonyms)),
        wanted: () => say('is', { what: what(), wanted: describe(matcher, showSought) }),
      };
  }
  const deed = (key: Deed, holds: (target: Target) => boolean): Fact => {
    const wanted = () => play(key, { who: group.subject, other: others?.object ?? play('edge') });
    const found = (target: Target) =>
      holds(target) ? wanted() : play(group.isMany ? 'noneDid' : 'didNot');
    return { holds, wanted, found };
  };
  const { moving, touching, enters } = expect;
  const moves = (target: Target, direction?: Direction) =>
    (group.isMany ? [target] : group.all).some((each) => motion.tripOf(each)?.isMoving(direction));
  if (typeof moving === 'string') {
    const fact = deed(moving, (target) => moves(target, moving));
    const instead = (target: Target) => {
      const way = [moving, ...DIRECTIONS].find((each) => moves(target, each));
      return play(way ?? 'rests', { who: group.subject });
    };
    yield group.isMany ? fact : { ...fact, found: instead };
  } else if (moving !== undefined)
    yield deed(moving ? 'moves' : 'rests', (target) => moves(target) === moving);
  if (touching !== undefined) {
    const near = () =>
      others ? [...others.all, ...probe.inContact.filter((each) => others.has(each))] : 'edge';
    yield deed('touches', (target) =>
      (group.isMany ? [target] : group.all).some((each) => probe.touches(each, near())),
    );
  }
  if (enters) {
    const [axis, sign] = HEADINGS[INWARD[enters]!];
    yield deed(`from_${enters}`, (target) => {
      const trip = motion.tripOf(target);
      const isInward = trip?.age === 0 && trip.gone(axis) * sign > 0;
      return isInward && -sign * trip.from[axis] > probe.bounds[axis][1] / 3;
    });
  }
  for (const outcome of ['passes', 'landsOn'] as const) {
    if (expect[outcome] === undefined) continue;
    yield deed(outcome, (target) =>
      approaches!.justSettled.some((each) => each.trip.target === target && each.is(outcome)),
    );
  }
}

export function* dataFacts({ expect, scene, group }: Topic): Facts {
  const { stage, sprites, drawing } = scene.probe;
  const only = sprites.size === 1 ? [...sprites.values()][0]!.original : undefined;
  const ownersOf = (target: Target) => [group?.has(target) ? target : undefined, stage, only];
  if (expect.backdrop !== undefined)
    yield valueFact(
      () => say('backdrop'),
      () => stage.costume.name,
      expect.backdrop,
    );
  for (const [name, matcher] of Object.entries(expect.variables ?? {})) {
    if (scene.isOpen(name)) continue;
    const what = () => scene.variable(name)?.what ?? say('variable', { name: shorten(name) });
    yield valueFact(what, (target) => scene.variable(name, ownersOf(target))?.read(), matcher);
  }
  for (const [name, items] of Object.entries(expect.lists ?? {})) {
    const what = say('list', { name: shorten(name) });
    const read = (target: Target) => {
      for (const owner of ownersOf(target)) {
        const index = owner?.sprite.lists.findLastIndex((each) => each.name === name) ?? -1;
        if (index >= 0) return owner!.listAt(index);
      }
    };
    yield {
      holds: (target) => [read(target)].some((found) => found && isEqualList(found, items)),
      wanted: () => say('holds', { what, wanted: listed(items) }),
      found(target) {
        const found = read(target);
        return found ? say('held', { what, found: listed(found) }) : say('missing', { what });
      },
    };
  }
  for (const fact of PEN_FACTS) {
    const matcher = expect.pen?.[fact];
    if (matcher !== undefined)
      yield valueFact(
        () => say('pen', { fact: factMessages(fact) }),
        () => drawing()[fact],
        matcher,
      );
  }
}

export function* heardFacts({ expect, scene, group }: Topic): Facts {
  const who = () => group?.subject ?? say('project');
  const textsOf = (key: keyof Scene['heard'], since: Moment) =>
    scene.heard[key]
      .slice(since.heard[key])
      .filter(({ sprite }) => !group || group.parts.some((part) => part.sprite === sprite))
      .map(({ text }) => text);
  const found = (key: keyof Scene['heard']) => (_: Target, since: Moment) =>
    say(key, { who: who(), found: listed(textsOf(key, since)) });
  for (const [key, verb] of [
    ['said', 'says'],
    ['asked', 'asks'],
    ['sound', 'plays'],
  ] as const) {
    const matcher = expect[key];
    if (matcher === undefined) continue;
    const [synonyms, tell] = key === 'sound' ? [] : [scene.synonyms, showSought];
    const isAny = key === 'sound' && typeof matcher === 'boolean';
    yield {
      holds(_, since) {
        const texts = textsOf(key, since);
        if (isAny) return texts.length > 0 === matcher;
        return texts.some((text) => matchesSpeech(text, matcher, synonyms));
      },
      wanted: () =>
        say(verb, {
          who: who(),
          wanted: isAny ? say(matcher ? 'aSound' : 'nothing') : describe(matcher, tell),
        }),
      found: found(key),
    };
  }
  const { speech } = expect;
  if (!speech) return;
  yield {
    holds(_, since) {
      const texts = textsOf('said', since);
      const isRight = (text: string, at: number) =>
        matchesSpeech(text, speech[at]!, scene.synonyms);
      return texts.length === speech.length && texts.every(isRight);
    },
    wanted: () => say('says', { who: who(), wanted: listed(speech, showSought) }),
    found: found('said'),
  };
}
