/* Compares what a Scratch project did with what a check expects. */
import { own } from '#base';
import type { ProjectState, SpriteState } from 'blockwright/scratch';
import { SPRITE_FACTS, type Matcher, type Scalar, type ScratchExpectation } from '../model.js';
import { shorten, show, type Finding } from './rules.js';

type Words = { sprite: string; text: string }[];

/** All that was said or thought, and asked, in order. */
export interface Heard {
  said: Words;
  asked: Words;
}

/** Turning and moving leave positions a hair away from whole numbers. */
const TOLERANCE = 1e-6;

const numberIn = (value: Scalar) =>
  typeof value === 'boolean' || String(value).trim() === '' ? NaN : Number(value);
const folded = (value: Scalar) => String(value).trim().toLowerCase();

/** As Scratch's `=` block sees it: 3 is “3”, and capitals do not count. */
const isEqual = (a: Scalar, b: Scalar) =>
  Math.abs(numberIn(a) - numberIn(b)) <= TOLERANCE || folded(a) === folded(b);

const isEqualList = (a: Scalar[], b: Scalar[]) =>
  a.length === b.length && a.every((item, index) => isEqual(item, b[index]!));

function matches(value: Scalar, matcher: Matcher): boolean {
  if (typeof matcher !== 'object') return isEqual(value, matcher);
  const { above, below, min, max, contains = '' } = matcher;
  const number = numberIn(value);
  return (
    (above === undefined || number > above) &&
    (below === undefined || number < below) &&
    (min === undefined || number >= min - TOLERANCE) &&
    (max === undefined || number <= max + TOLERANCE) &&
    folded(value).includes(folded(contains))
  );
}

const BOUNDS: Record<string, string> = {
  above: 'above',
  below: 'below',
  min: 'at least',
  max: 'at most',
  contains: 'something with',
};

const describe = (matcher: Matcher) =>
  typeof matcher === 'object'
    ? Object.entries(matcher)
        .map(([bound, value]) => `${BOUNDS[bound]} ${show(value)}`)
        .join(' and ')
    : show(matcher);

const shown = (value: Scalar) => show(typeof value === 'number' ? +value.toFixed(6) : value);
const listed = (items: Scalar[]) =>
  items.length === 0 ? 'nothing' : shorten(items.slice(0, 200).map(shown).join(', '));

/** A project's only sprite answers to any name, since Scratch calls it Sprite1. */
export function spriteIn({ sprites }: ProjectState, name?: string): SpriteState | undefined {
  return sprites.find((each) => each.name === name) ?? (sprites[1] ? undefined : sprites[0]);
}

const factOf = (sprite: SpriteState, fact: (typeof SPRITE_FACTS)[number]): Scalar =>
  fact === 'clones' ? sprite.clones.length : fact === 'costume' ? sprite.costumeName : sprite[fact];

export function compare(expect: ScratchExpectation, state: ProjectState, heard: Heard): Finding[] {
  const findings: Finding[] = [];
  const find = (passed: boolean, expected: string, actual: string) =>
    void findings.push({ passed, expected: `${expected}.`, actual: `${actual}.` });
  const value = (what: string, found: Scalar | undefined, matcher: Matcher) =>
    find(
      found !== undefined && matches(found, matcher),
      `${what} is ${describe(matcher)}`,
      `${what} ${found === undefined ? 'is missing' : `was ${shown(found)}`}`,
    );

  const sprite = expect.sprite === undefined ? undefined : spriteIn(state, expect.sprite);
  if (expect.sprite !== undefined && !sprite) {
    find(false, `There is a sprite named ${show(expect.sprite)}`, 'There is none');
    return findings;
  }
  for (const fact of SPRITE_FACTS) {
    const what = `${sprite?.name}’s ${fact === 'says' ? 'speech bubble' : fact}`;
    if (sprite && expect[fact] !== undefined) value(what, factOf(sprite, fact), expect[fact]);
  }
  if (expect.backdrop !== undefined) value('The backdrop', state.backdropName, expect.backdrop);

  const owners = [sprite, state, spriteIn(state)];
  const lookUp = <T>(read: (owner: ProjectState | SpriteState) => T | undefined) =>
    owners.map((owner) => owner && read(owner)).find((found) => found !== undefined);
  for (const [name, matcher] of Object.entries(expect.variables ?? {})) {
    const found = lookUp(({ variables }) => own(variables, name));
    value(`The variable ${show(name)}`, found, matcher);
  }
  for (const [name, items] of Object.entries(expect.lists ?? {})) {
    const found = lookUp(({ lists }) => own(lists, name));
    const what = `The list ${show(name)}`;
    find(
      found !== undefined && isEqualList(found, items),
      `${what} holds ${listed(items)}`,
      `${what} ${found ? `held ${listed(found)}` : 'is missing'}`,
    );
  }

  const who = sprite?.name ?? 'The project';
  const textsIn = (words: Words) =>
    words.filter((each) => !sprite || each.sprite === sprite.name).map(({ text }) => text);
  for (const [key, verb] of [
    ['said', 'says'],
    ['asked', 'asks'],
  ] as const) {
    const [matcher, texts] = [expect[key], textsIn(heard[key])];
    if (matcher === undefined) continue;
    const passed = texts.some((text) => matches(text, matcher));
    find(passed, `${who} ${verb} ${describe(matcher)}`, `${who} ${key} ${listed(texts)}`);
  }
  if (expect.speech) {
    const texts = textsIn(heard.said);
    const expected = `${who} says ${listed(expect.speech)}`;
    find(isEqualList(texts, expect.speech), expected, `${who} said ${listed(texts)}`);
  }
  return findings;
}
