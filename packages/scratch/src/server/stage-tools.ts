// The tools that play a project and look at it.
import { fillIn, MessageError, sentences, toBase64, type Diagnostic } from '#base';
import { defineTool, type CallContext, type ToolDefinition } from 'blockwright/mcp';
import * as z from 'zod';
import { LIMITS } from '../limits.js';
import type { Player } from '../player.js';
import type { Data } from '../state.js';
import { condition, Watch } from './condition.js';
import { Driver, frameCount, FRAMES_PER_SECOND, inputStep, MAX_FRAMES } from './driver.js';
import type { ScratchHost } from './host.js';
import { say } from './messages.js';
import {
  diagnosticLines,
  diagnosticList,
  forModel,
  noSuch,
  portableState,
  result,
  scripts,
  stateSchema,
  value,
} from './reports.js';
import { holderIn, namesIn, partOf } from './state-parts.js';

/** Real time for one call. Clients commonly give up after a minute. */
const CALL_MS = 45_000;
const MAX_SPEECHES = 50;
/** How long a call waits for a project to finish, or for a condition, unless it is told. */
const WAIT_MS = 10_000;

export const LOOKS = { readOnlyHint: true, openWorldHint: false };
export const ACTS = { readOnlyHint: false, destructiveHint: false, openWorldHint: false };
export const DESTROYS = { ...ACTS, destructiveHint: true };

const progress = z.object({
  finished: z.boolean().describe('No script is running'),
  running: z.number().describe('The number of scripts that still run'),
  frames: z.number().describe('The frames that ran in this call'),
  question: z.string().nullable().describe('The question that waits for an answer'),
  said: z.array(z.object({ sprite: z.string(), text: z.string() })),
  diagnostics: diagnosticList,
  held: z.boolean().optional().describe('Whether until came true. If so, it did after frames.'),
});

/** Notes what sprites say, without repeats, and what goes wrong, until `stop` is called. */
export function listenTo(player: Player, most = MAX_SPEECHES) {
  const said: z.output<typeof progress>['said'] = [];
  const diagnostics: Diagnostic[] = [];
  const last = new Map<string, string>();
  const stops = [
    player.on('say', ({ sprite, text }) => {
      if (text && last.get(sprite) !== text && said.push({ sprite, text }) > most) said.shift();
      last.set(sprite, text);
    }),
    player.on('warning', (diagnostic) => diagnostics.push(diagnostic)),
    player.on('error', (diagnostic) => diagnostics.push(diagnostic)),
  ];
  return { said, diagnostics, stop: () => stops.forEach((stop) => stop()) };
}

const framesIn = (ms: number) => Math.ceil((ms * FRAMES_PER_SECOND) / 1000);

export class StageTools {
  /** Ends the frames of the call that is running. */
  interrupt = () => {};

  constructor(private readonly host: ScratchHost) {}

  async #player(): Promise<Player> {
    const player = await this.host.player!();
    if (player) return player;
    throw new MessageError(sentences(say('noProject'), this.host.source && say('reloadFirst')));
  }

  async #play(
    { signal }: CallContext,
    act: (driver: Driver, watch?: Watch) => Promise<void>,
    until?: z.output<typeof condition>,
  ) {
    const player = await this.#player();
    const watch = until && new Watch(player, until);
    const [firstFrame, deadline] = [player.frame, performance.now() + CALL_MS];
    const isLate = () => performance.now() > deadline;
    let stopped = false;
    this.interrupt = () => void (stopped = true);
    const driver = new Driver(player, {
      interrupted: () => stopped || signal.aborted || isLate(),
      afterFrame: () => this.host.afterFrame?.(player),
    });
    const { said, diagnostics: heard, stop } = listenTo(player);
    await act(driver, watch).finally(stop);
    const diagnostics = this.host.locate?.(heard) ?? heard;

    const { idle: finished, threadCount: running } = player;
    const [frames, question] = [player.frame - firstFrame, player.question?.text ?? null];
    const time = `${fillIn('{count} frame|{count} frames', { count: frames })} (${(frames / FRAMES_PER_SECOND).toFixed(1)} s)`;
    const failed = diagnostics.some(({ severity }) => severity === 'error');
    const isOld = await this.host.source?.isBroken?.();
    const lines = [
      isOld ? 'The source has errors, so this is the last version that loaded. Call compile.' : '',
      watch?.verdict(time) ?? '',
      finished
        ? `The project ${failed ? 'was stopped' : 'finished'} after ${time}.`
        : `${scripts(running)} still running after ${time}.`,
      isLate() ? `The call ended early, after ${CALL_MS / 1000} s of real time.` : '',
      ...said.map(({ sprite, text }) => `${sprite} said: ${text}`),
      question === null ? '' : `It asks “${question}”. Give the answer with send_input.`,
      ...diagnosticLines(diagnostics),
    ];
    return result(
      lines,
      {
        finished,
        running,
        frames,
        question,
        said,
        diagnostics: diagnostics.map(forModel),
        ...(watch && { held: watch.held }),
      },
      failed,
    );
  }

  readonly #run = defineTool({
    name: 'run',
    title: 'Green flag',
    description:
      'Clicks the green flag, and runs until the scripts finish, a question waits, until holds, or the time is up. Variables, positions and pen marks carry over from the last run.',
    annotations: ACTS,
    input: z.strictObject({
      timeoutMs: z
        .number()
        .min(0)
        .max((MAX_FRAMES / FRAMES_PER_SECOND) * 1000)
        .optional()
        .describe(
          'The most project time to run for: by default 2000, or 10000 when waiting or with until',
        ),
      waitForCompletion: z.boolean().optional().describe('The project is expected to finish'),
      until: condition.optional(),
    }),
    output: progress,
    run: ({ waitForCompletion, until, timeoutMs }, context) => {
      const limit = timeoutMs ?? (waitForCompletion || until ? WAIT_MS : 2000);
      return this.#play(context, (driver, watch) => this.#start(driver, limit, watch), until);
    },
  });

  async #start(driver: Driver, timeoutMs: number, watch?: Watch): Promise<void> {
    const { player } = driver;
    await this.host.hold?.(false);
    player.greenFlag();
    // A frame that overruns takes longer on the project's clock, so both are watched.
    const lastFrame = player.frame + framesIn(timeoutMs);
    await driver.frames(1);
    const end = player.time + timeoutMs / 1000;
    await driver.until(
      () => watch?.check() || driver.atRest || player.frame >= lastFrame || player.time >= end,
    );
    // The moment that was asked for stays, to be looked at.
    if (watch?.held) await this.host.hold?.(true);
  }

  readonly #step = defineTool({
    name: 'step',
    title: 'Advance by frames',
    description:
      'Runs more frames, 30 to a second, or only until a condition holds, and then holds the project still.',
    annotations: ACTS,
    input: z.strictObject({
      frames: frameCount.optional().describe('By default 1, or at most 300 with until'),
      until: condition.optional(),
    }),
    output: progress,
    run: ({ until, frames = until ? framesIn(WAIT_MS) : 1 }, context) => {
      const advance = async (driver: Driver, watch?: Watch) => {
        await this.host.hold?.(true);
        const last = driver.player.frame + frames;
        await driver.until(() => watch?.check() || driver.player.frame >= last);
      };
      return this.#play(context, advance, until);
    },
  });

  readonly #sendInput = defineTool({
    name: 'send_input',
    title: 'Send input',
    description:
      'Presses keys, moves or clicks the mouse, answers a question or sends a message, and then runs frames.',
    annotations: ACTS,
    input: inputStep,
    output: progress,
    run: (step, context) => this.#play(context, (driver) => driver.send(step)),
  });

  readonly #stop = defineTool({
    name: 'stop',
    title: 'Stop',
    description: 'Stops all scripts and sounds, and deletes the clones.',
    annotations: { ...ACTS, idempotentHint: true },
    input: z.strictObject({}),
    output: z.object({ stopped: z.number().describe('The number of scripts that were running') }),
    run: async () => {
      const player = await this.#player();
      const stopped = player.threadCount;
      player.stop();
      await this.host.afterFrame?.(player);
      return result([`Stopped ${scripts(stopped)}.`], { stopped });
    },
  });

  readonly #snapshot = defineTool({
    name: 'snapshot',
    title: 'Snapshot',
    description: 'A picture of the stage as it is now: a PNG of 480 by 360.',
    annotations: LOOKS,
    input: z.strictObject({}),
    output: z.object({ width: z.number(), height: z.number(), frame: z.number() }),
    run: async () => {
      const player = await this.#player();
      const structuredContent = { width: 480, height: 360, frame: player.frame };
      const data = toBase64(await player.snapshot());
      return { content: [{ type: 'image', mimeType: 'image/png', data }], structuredContent };
    },
  });

  readonly #readState = defineTool({
    name: 'read_state',
    title: 'Read the state',
    description:
      'The global variables and lists, and each sprite with its position, costume, speech, own variables and clones.',
    annotations: LOOKS,
    input: z.strictObject({
      only: z
        .array(z.string())
        .optional()
        .describe('Gives just these sprites, variables and lists'),
      maxItems: z.int().min(0).default(10_000).describe('Longer lists are cut to this length'),
      maxClones: z.int().min(0).optional().describe('The most clones to give of each sprite'),
    }),
    output: stateSchema,
    run: async ({ only, maxItems, maxClones }) => {
      const state = (await this.#player()).readState();
      return portableState(only?.length ? partOf(state, only) : state, maxItems, maxClones);
    },
  });

  readonly #setVariable = defineTool({
    name: 'set_variable',
    title: 'Set a variable',
    description:
      'Sets a variable, or with an array a list, in the running project. The source stays as it is.',
    annotations: { ...ACTS, idempotentHint: true },
    input: z.strictObject({
      name: z.string(),
      value: z.union([...value.options, z.array(value).max(LIMITS.listItems)]),
      sprite: z.string().optional().describe('Whose it is, unless it is global'),
    }),
    output: z.object({ name: z.string(), sprite: z.string().optional() }),
    run: async ({ name, value, sprite: given }) => {
      const player = await this.#player();
      const [key, kind] = Array.isArray(value)
        ? (['lists', 'list'] as const)
        : (['variables', 'variable'] as const);
      const state = player.readState();
      const holder = holderIn(state, given, (each) => Object.hasOwn(each[key], name));
      if (!holder) {
        const isOther = ({ variables, lists }: Data) =>
          Object.hasOwn({ ...variables, ...lists }, name);
        if (!holderIn(state, given, isOther)) throw noSuch(kind, name, namesIn(state, key), given);
        throw new MessageError(say(kind === 'list' ? 'notAList' : 'notAVariable', { name }));
      }
      const sprite = 'name' in holder ? holder.name : undefined;
      player.setVariable(name, value, sprite);
      await this.host.afterFrame?.(player);
      return result([`Set “${name}”${sprite ? ` of ${sprite}` : ''}.`], {
        name,
        ...(sprite && { sprite }),
      });
    },
  });

  get tools(): ToolDefinition[] {
    return [
      this.#run,
      this.#stop,
      this.#snapshot,
      this.#readState,
      this.#sendInput,
      this.#step,
      this.#setVariable,
    ];
  }
}
