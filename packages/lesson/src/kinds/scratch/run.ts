/* Plays a check on a Scratch project, on its virtual clock. */
import { nextTask, sentences, toMessage, type JsonObject, type Message } from '#base';
import type { Archive } from '#sb3/archive';
import { openProbe } from '#scratch/probe';
import type { Check } from '../../model.js';
import { lines, term, type Finding, type Replay } from '../rules.js';
import { describePart, roleIn, type Cast } from './cast.js';
import { playMessages as play, scratchMessages as say } from './messages.js';
import { stepsIn, type ScratchInput } from './model.js';
import { Halt, Scene, type Run, type Setting } from './scene.js';
import { DEFAULT_SECONDS, Script } from './script.js';
import { describeInput, describeScene, describeStep } from './wording.js';

/** Real time: how long to play before the page may draw, and in all before giving up. */
const [SLICE_MS, MAX_MS] = [30, 20_000];

/** All that one run of a check depends on, besides the project. */
interface Take extends Setting {
  scene: string;
  seed: number;
}

export interface Venue {
  archive: Archive;
  /** The lesson's. */
  seed: number;
  signal?: AbortSignal;
}

/** Runs frames as fast as it can, within the time that one run may have. */
export class Pace {
  readonly #began = performance.now();
  #rested = this.#began;

  constructor(private readonly signal?: AbortSignal) {}

  get isSpent(): boolean {
    return performance.now() - this.#began > MAX_MS;
  }

  async finish(run: Run, afterFrame?: () => void): Promise<void> {
    while (!run.next().done) {
      afterFrame?.();
      const now = performance.now();
      if (now - this.#rested < SLICE_MS) continue;
      if (this.isSpent) throw new Halt(say('keepsRunning'), say('tooSlow'), true);
      await nextTask();
      this.signal?.throwIfAborted();
      this.#rested = performance.now();
    }
  }
}

/** The short form lets the scripts end before it compares. */
function scenesOf({ scenes, play, input = [], seconds = DEFAULT_SECONDS, expect }: Check) {
  const settle = { wait: seconds, until: { idle: true } };
  const short = [...input, ...(seconds > 0 ? [settle] : []), { expect }];
  const all: Record<string, ScratchInput[]> = scenes ?? { '': play ?? short };
  return { scenes: all, settle };
}

async function scriptOf(archive: Archive, check: Check, take: Take): Promise<Script> {
  const { scenes, settle } = scenesOf(check);
  const scene = new Scene(await openProbe(archive, take.seed), take, check.synonyms);
  if (!check.expect) scene.probe.hurry();
  return new Script(scene, scenes[take.scene]!, settle);
}

/** Each scene with each seed, and with each of the sprites that it could bring another to. */
function takesOf(check: Check, seed: number, setting: Setting): Take[] {
  const seeds = Array.from({ length: check.seeds ?? 1 }, (_, index) => seed + index);
  const takes = Object.entries(scenesOf(check).scenes).flatMap(([scene, steps]) => {
    const to = stepsIn(steps).find(({ bring }) => bring !== undefined)?.to;
    const role = to === undefined ? undefined : roleIn(setting.cast, String(to));
    const aims = role?.many ? role.parts : [];
    return aims.length > 1 ? aims.map((focus) => ({ scene, focus })) : { scene };
  });
  return seeds.flatMap((seed) => takes.map((take) => ({ ...setting, ...take, seed })));
}

function expectation(
  check: Check,
  { scene: name, focus, cast }: Take,
  done: ScratchInput[],
  wanted: Message,
) {
  const heading = sentences(
    name ? play('scene', { name: term(name) }) : undefined,
    ...(check.expect ? describeInput : describeScene)(done, cast),
    focus && play('focus', { who: describePart(focus) }),
  );
  return lines(heading.message ? [heading, wanted] : [wanted]);
}

function failure(
  check: Check,
  take: Take,
  { scene }: Script,
  { meant, expected, actual, needsLook }: Halt,
): Finding {
  const { probe, frame, done } = scene;
  const last = done.at(-1);
  const wasRefused = (last?.answer ?? last?.set ?? last?.click) !== undefined;
  // What cannot be played here may be just what the check missed.
  const lack = probe.player.diagnostics.find(({ code }) => code === 'unsupported-block');
  return {
    passed: false,
    expected: expectation(check, take, wasRefused ? done.slice(0, -1) : done, meant ?? expected),
    actual: sentences(actual, lack && toMessage(lack)),
    ...((needsLook || lack) && { needsLook: true }),
    replay: { ...take, frames: frame } as JsonObject,
  };
}

/** Gives the way to word a pass, which costs too much to do for every take. */
async function playTake({ archive, signal }: Venue, check: Check, take: Take) {
  const script = await scriptOf(archive, check, take);
  try {
    await new Pace(signal).finish(script.run());
    const { met } = script;
    return (
      met &&
      ((): Finding => ({
        passed: true,
        ...met(),
        expected: expectation(check, take, script.scene.done, met().expected),
      }))
    );
  } catch (thrown) {
    if (!(thrown instanceof Halt)) throw thrown;
    return failure(check, take, script, thrown);
  } finally {
    script.scene.probe.player.dispose();
  }
}

/** The same take with other luck: a later moment of contact if it has one, and else other numbers. */
function retake(check: Check, take: Take, tries: number): Take {
  const rams = stepsIn(scenesOf(check).scenes[take.scene]!).some(
    ({ bring, along }) => bring && along,
  );
  return rams ? { ...take, delay: 2 * tries } : { ...take, seed: take.seed + 1000 * tries };
}

/** A failure that is certain comes before one that needs a look. */
export async function playCheck(venue: Venue, check: Check, setting: Setting): Promise<Finding> {
  let unsure: Finding | undefined;
  let met: (() => Finding) | undefined;
  for (const take of takesOf(check, check.seed ?? venue.seed, setting)) {
    let outcome = await playTake(venue, check, take);
    for (let tries = 1; typeof outcome === 'object' && tries < (check.tries ?? 1); tries++) {
      const again = await playTake(venue, check, retake(check, take, tries));
      if (typeof again !== 'object') outcome = again;
    }
    if (typeof outcome !== 'object') met ??= outcome;
    else if (outcome.needsLook) unsure ??= outcome;
    else return outcome;
  }
  const untried = { expected: play('tried'), actual: play('untried') };
  return unsure ?? met?.() ?? { passed: false, needsLook: true, ...untried };
}

export async function openReplay(
  archive: Archive,
  check: Check,
  json: JsonObject,
): Promise<Replay> {
  const { frames, ...take } = json as unknown as Take & { frames: number };
  const script = await scriptOf(archive, check, take);
  const { scene } = script;
  const run = script.run();
  return {
    player: scene.probe.player,
    frames,
    step() {
      try {
        return scene.frame < frames && !run.next().done && scene.frame < frames;
      } catch (thrown) {
        if (thrown instanceof Halt) return false;
        throw thrown;
      }
    },
    get caption() {
      return captionOf(scene.done, take.cast);
    },
  };
}

/** Waiting and the keeping of variables are not what a watcher sees. */
function captionOf(done: ScratchInput[], cast: Cast): Message {
  const seen = done.filter(({ wait, at, set }) => (wait ?? at ?? set) === undefined);
  const told = seen.flatMap((step) => describeStep(step, cast) ?? []);
  return say('given', { inputs: [told.at(-1) ?? play('flag')] });
}
