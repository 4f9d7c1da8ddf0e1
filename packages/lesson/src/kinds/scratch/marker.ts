import { sameJson, sentences, type Message } from '#base';
import type { Archive } from '#sb3/archive';
import type { Check, Lesson } from '../../model.js';
import { judgeBlocks } from '../blocks.js';
import { shorten, term, type Finding, type Rules, type Subject } from '../rules.js';
import { describePart, nameOf, roleIn, type Cast, type Filling } from './cast.js';
import { findRoles, type Casting } from './casting.js';
import { roleMessages as say, scratchMessages } from './messages.js';
import { blocksIn } from './reading.js';
import { playCheck, type Venue } from './run.js';
import { Halt } from './scene.js';

/** The most ways of casting the roles that a check is played with. */
const MAX_CASTS = 12;

function describe({ parts, datum }: Filling): Message {
  return datum
    ? say('named', { name: shorten(datum.name) })
    : say('all', { parts: parts.map(describePart) });
}

/** Marks one Scratch project. */
export class Marker implements Subject {
  readonly blocks: ReadonlySet<string>;
  readonly #passed: string[] = [];
  /** A `Halt` if there was no time to find the roles. */
  #casting?: Casting | Halt;

  constructor(
    private readonly rules: Rules,
    private readonly lesson: Lesson,
    private readonly archive: Archive,
  ) {
    this.blocks = blocksIn(archive.project.targets);
  }

  held(): ReadonlySet<string> {
    const blocks = this.archive.project.targets.flatMap(({ blocks }) => Object.values(blocks));
    return new Set(blocks.flatMap((block) => (Array.isArray(block) ? [] : block.opcode)));
  }

  roles(): Message[] {
    if (!this.#casting || this.#casting instanceof Halt) return [];
    return [...this.#casting].map(([role, choices]) => {
      const name = term(role);
      if (!choices[0]!.datum && choices[0]!.parts.length === 0) return say('nobody', { name });
      return say(choices[1] ? 'either' : 'taken', { name, who: choices.map(describe) });
    });
  }

  async judge(check: Check, signal?: AbortSignal): Promise<Finding> {
    const venue = { archive: this.archive, seed: this.lesson.seed, signal };
    const casting = (this.#casting ??= await findRoles(venue, this.lesson).catch((thrown) => {
      if (thrown instanceof Halt) return thrown;
      throw thrown;
    }));
    if (casting instanceof Halt)
      return { passed: false, needsLook: true, expected: casting.expected, actual: casting.actual };
    const finding = await this.#judgeAll(check, casting, venue);
    if (finding.passed) this.#passed.push(check.name);
    return finding;
  }

  /** Where several could play a role, a verdict stands only if it is the same whoever does. */
  async #judgeAll(check: Check, casting: Casting, venue: Venue): Promise<Finding> {
    const text = JSON.stringify({ ...check, label: undefined, hint: undefined });
    const doubtful = [...casting].filter(
      ([role, choices]) => choices[1] && text.includes(JSON.stringify(role)),
    );
    let casts = [Object.fromEntries([...casting].map(([role, [first]]) => [role, first!]))];
    for (const [role, choices] of doubtful)
      casts = casts
        .flatMap((cast) => choices.map((each) => ({ ...cast, [role]: each })))
        .slice(0, 10 * MAX_CASTS);
    const unshared = casts.filter((cast) => {
      const all = Object.values(cast).filter(({ datum, parts }) => datum ?? parts[0]);
      return all.every((a, at) => !all.slice(at + 1).some((b) => sameJson(a, b)));
    });
    // Two roles that the check does not speak of may both have fallen to one candidate.
    const sound = unshared[0] ? unshared : casts;
    const findings: Finding[] = [];
    for (const roles of sound.slice(0, MAX_CASTS))
      findings.push(await this.#judgeOne(check, { roles }, venue));
    const first = findings[0]!;
    if (sound.length <= MAX_CASTS && findings.every(({ passed }) => passed === first.passed))
      return findings.find(({ needsLook }) => needsLook) ?? first;
    const failed = findings.find(({ passed }) => !passed) ?? first;
    const doubt = say('doubt', {
      names: doubtful.map(([name]) => say('object', { name: term(name) })),
    });
    return { ...failed, passed: false, needsLook: true, actual: sentences(doubt, failed.actual) };
  }

  async #judgeOne(check: Check, cast: Cast, venue: Venue): Promise<Finding> {
    if (check.sprite !== undefined) return this.#judgeBlocks(check, check.sprite, cast);
    return playCheck(venue, check, { cast, passed: [...this.#passed] });
  }

  #judgeBlocks(check: Check, whose: string, cast: Cast): Finding {
    const role = roleIn(cast, whose);
    const sprites = this.archive.project.targets.slice(1);
    const names = role?.parts.map(({ sprite }) => sprite) ?? [
      sprites[1] ? whose : sprites[0]?.name,
    ];
    const targets = sprites.filter((each) => names.includes(each.name));
    const finding = judgeBlocks(this.rules, blocksIn(targets), check);
    const scope = say('inScripts', { who: nameOf(whose, role) });
    const expected = sentences(scope, finding.expected);
    if (targets.length > 0) return { ...finding, expected };
    return {
      passed: false,
      expected,
      actual: role
        ? say('nobody', { name: term(whose) })
        : scratchMessages('noSprite', { name: shorten(whose) }),
    };
  }
}
