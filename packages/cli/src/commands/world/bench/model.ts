/* What a benchmark keeps: a run's settings and problems, and each attempt. */
import type { Episode } from 'blockwright/blocksworld';
import * as z from 'zod';

export const RUN_FORMAT = 'blockwright-bench';

const count = z.number().int().nonnegative();

/** What must be the same for all the attempts of a run. */
const settingsSchema = z.object({
  model: z.string(),
  /** The endpoint's host name alone, since the rest of an address can hold a key. */
  host: z.string(),
  mode: z.enum(['tools', 'plan']),
  /** Null where it follows from each problem's size. */
  maxSteps: count.nullable(),
  seed: count.nullable(),
  parameters: z.record(z.string(), z.unknown()),
  blockwright: z.string(),
});

const entrySchema = z.object({
  /** It also names the problem's files. */
  id: z.string().regex(/^[\w-]+$/),
  source: z.string(),
  /** The same for problems that look the same to a model. */
  fingerprint: z.string(),
  category: z.string(),
  blocks: count,
  /** What the planner found. A problem that is `unknown` or `trivial` is not set. */
  status: z.enum(['optimal', 'bounded', 'impossible', 'unknown', 'trivial']),
  optimum: count.nullable(),
});

export const runSchema = z.object({
  format: z.literal(RUN_FORMAT),
  version: z.literal(1),
  settings: settingsSchema,
  repeats: count,
  problems: z.array(entrySchema),
});

export const SUCCESSES = ['solved', 'rightly_declared'] as const;
export const FAILURES = [
  'wrongly_declared',
  'bad_plan',
  'gave_up',
  'out_of_steps',
  'cut_off',
] as const;
/** These have no score, and go on when the run is resumed. */
const UNFINISHED = ['outage', 'interrupted'] as const;

const replySchema = z.object({
  text: z.string(),
  reasoning: z.string().optional(),
  calls: z.array(
    z.object({
      id: z.string().optional(),
      name: z.string(),
      arguments: z.string(),
      extra: z.record(z.string(), z.unknown()).optional(),
      /** A call that came after the attempt's end has none. `events` counts the episode's so far. */
      result: z.object({ text: z.string(), isError: z.boolean(), events: count }).optional(),
    }),
  ),
  tokens: z.object({ input: z.number(), output: z.number() }).optional(),
  ms: z.number(),
});

/** The members that a benchmark adds to an episode's file. */
export const recordSchema = z.object({
  attempt: z.object({
    problem: z.string(),
    repeat: count,
    outcome: z.enum([...SUCCESSES, ...FAILURES, ...UNFINISHED]),
    /** What the verifier or the service said. */
    reason: z.string().optional(),
    /** Requests that failed and were sent again. */
    retries: count,
  }),
  transcript: z.object({ system: z.string(), task: z.string(), replies: z.array(replySchema) }),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Run = z.infer<typeof runSchema>;
export type Reply = z.infer<typeof replySchema>;
export type AttemptRecord = z.infer<typeof recordSchema>;
export type Outcome = AttemptRecord['attempt']['outcome'];

export interface Attempt extends AttemptRecord {
  entry: Entry;
  episode: Episode;
}

/** A run, and the attempts that it has so far. */
export interface Results {
  folder: string;
  run: Run;
  attempts: Attempt[];
}

export const isSet = ({ status }: Entry) => status !== 'unknown' && status !== 'trivial';
export const isSuccess = (outcome: Outcome) => SUCCESSES.some((each) => each === outcome);
export const isFinished = ({ attempt }: AttemptRecord) =>
  !UNFINISHED.some((each) => each === attempt.outcome);

/** The default goes by size alone, as one that went by the optimum would give that away. */
export const budgetOf = ({ maxSteps }: Settings, { blocks }: Entry) =>
  maxSteps ?? Math.max(100, 10 * blocks);
