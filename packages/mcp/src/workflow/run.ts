import type { JsonObject } from '#base';
import type { CallContext } from '../definition.js';
import { parseInput, parseOutput } from '../parse.js';
import { mapBounded, withRetries, withTimeLimit } from './attempts.js';
import { checkWorkflow } from './check.js';
import { once, type IdempotencyStore } from './idempotency.js';
import { millisecondsOf, type Step, type Workflow } from './model.js';
import { Tracer, type Part, type TraceListener } from './trace.js';

const MAX_DEPTH = 10;
const MAX_ITEMS = 100_000;
const MAX_KEY_LENGTH = 1024;

/**
 * Records what a piece of work gave, or gives that back if the run is being finished after a crash.
 * A path of one name is a step of the outermost workflow.
 */
export type Journal = <T>(path: readonly string[], work: () => Promise<T>) => Promise<T>;

export interface RunSettings {
  runId: string;
  context: CallContext;
  store: IdempotencyStore;
  onTrace?: TraceListener;
  journal?: Journal;
}

/** Where in a run some work is. */
interface Place {
  workflow: Workflow;
  input: JsonObject;
  state: JsonObject;
  depth: number;
  path: readonly string[];
  part: Part;
  signal: AbortSignal;
  each?: { item: unknown; index: number };
}

/** One run of a workflow, with the workflows that it calls. */
export class Run {
  readonly #tracer: Tracer;

  constructor(private readonly settings: RunSettings) {
    const { runId, context, onTrace } = settings;
    this.#tracer = new Tracer(runId, context, [onTrace, context.trace]);
  }

  /** `input` has been parsed. `finish` checks the last output, and gives the run's result. */
  start<T>(
    workflow: Workflow,
    input: unknown,
    finish: (output: unknown) => Promise<T>,
  ): Promise<T> {
    const { signal } = this.settings.context;
    const outside = { depth: 0, path: [], part: this.#tracer.root, signal };
    return this.#workflow(workflow, input, outside, finish);
  }

  #workflow<T>(
    workflow: Workflow,
    input: unknown,
    outer: Pick<Place, 'depth' | 'path' | 'part' | 'signal'>,
    finish: (output: unknown) => Promise<T>,
  ): Promise<T> {
    const { name, version = '1.0.0' } = workflow;
    const { depth, path, signal } = outer;
    return this.#tracer.part(
      outer.part,
      { kind: 'workflow', name, version },
      signal,
      async (part) => {
        const state: JsonObject = {};
        let last: unknown;
        for (const step of workflow.steps) {
          signal.throwIfAborted();
          const place = { workflow, input: input as JsonObject, state, depth, part, signal };
          const done = await this.#step(step, { ...place, path: [...path, step.id] });
          if (done) last = state[step.id] = done.output;
        }
        signal.throwIfAborted();
        return finish(last);
      },
    );
  }

  /** Gives nothing if the step is skipped. */
  #step(step: Step, outer: Place): Promise<{ output: unknown } | null> {
    return this.#recorded(outer, { kind: 'step', name: step.id }, async (place) => {
      if (step.when && !(await step.when(this.#contextAt(place, 'when')))) {
        place.part.ending = 'skipped';
        return null;
      }
      return { output: await (step.forEach ? this.#items(step, place) : this.#keyed(step, place)) };
    });
  }

  async #items(step: Step, place: Place): Promise<unknown[]> {
    // The list is recorded too: after a crash, each item must still be at its old index.
    const items = await this.#journaled([...place.path, 'items'], async () =>
      listOf(await step.forEach?.(this.#contextAt(place, 'forEach')), step.id),
    );
    const limits = { concurrency: step.concurrency ?? 10, signal: place.signal };
    return mapBounded(items, limits, (item, index, signal) =>
      this.#recorded(
        { ...place, signal, each: { item, index }, path: [...place.path, `item ${index}`] },
        { kind: 'item', name: step.id, index },
        (inner) => this.#keyed(step, inner),
      ),
    );
  }

  async #keyed(step: Step, place: Place): Promise<unknown> {
    const given: unknown = await step.idempotencyKey?.(this.#contextAt(place, 'key'));
    if (given === undefined || given === null || given === '') return this.#attempts(step, place);
    if (typeof given === 'object' || String(given).length > MAX_KEY_LENGTH) {
      const expected = `a number, or text of at most ${MAX_KEY_LENGTH} characters`;
      throw new Error(`The idempotency key of the step "${step.id}" must be ${expected}.`);
    }
    const key = JSON.stringify([place.workflow.name, step.id, String(given)]);
    const ttlMs = millisecondsOf(step.idempotencyKeyTTL ?? '24h');
    place.part.ending = 'cached';
    return once(this.settings.store, { key, ttlMs, signal: place.signal }, () => {
      place.part.ending = undefined;
      return this.#attempts(step, place);
    });
  }

  #attempts(step: Step, place: Place): Promise<unknown> {
    const { id, retry, maxDuration } = step;
    const attempt = (number: number, part: Part) => {
      const run = async (signal: AbortSignal) => {
        signal.throwIfAborted();
        const context = this.#contextAt({ ...place, part, signal }, `attempt ${number}`);
        return step.run(Object.assign(context, { attempt: number }));
      };
      return maxDuration === undefined
        ? run(place.signal)
        : withTimeLimit({ ms: millisecondsOf(maxDuration), stepId: id }, place.signal, run);
    };
    if (!retry) return attempt(1, place.part);
    return withRetries(retry, place.signal, (index) =>
      this.#tracer.part(place.part, { kind: 'attempt', name: id, index }, place.signal, (part) =>
        attempt(index, part),
      ),
    );
  }

  /** Traces some work, and has the journal record it. */
  #recorded<T>(
    outer: Place,
    about: Parameters<Tracer['part']>[1],
    work: (place: Place) => Promise<T>,
  ): Promise<T> {
    return this.#tracer.part(outer.part, about, outer.signal, (part) => {
      part.ending = 'cached';
      return this.#journaled(outer.path, () => {
        part.ending = undefined;
        return work({ ...outer, part });
      });
    });
  }

  #journaled<T>(path: readonly string[], work: () => Promise<T>): Promise<T> {
    return this.settings.journal?.(path, work) ?? work();
  }

  /** `use` tells apart, in the journal, the functions of one step that may call a workflow. */
  #contextAt(place: Place, use: string): Parameters<NonNullable<Step['idempotencyKey']>>[0] {
    const { context, runId } = this.settings;
    const { input, state, signal, each } = place;
    const calls: string[] = [];
    return {
      ...context,
      input,
      state,
      signal,
      runId,
      item: each?.item,
      index: each?.index ?? 0,
      ask: (message, form, options) => context.ask(message, form, { signal, ...options }),
      sample: (request, options) => context.sample(request, { signal, ...options }),
      roots: (options) => context.roots({ signal, ...options }),
      call: async <In, Out>(workflow: Workflow<In, Out>, given: In) => {
        const { name } = checkWorkflow(workflow);
        if (place.depth >= MAX_DEPTH) {
          throw new Error(`Workflows call each other more than ${MAX_DEPTH} deep, the limit.`);
        }
        calls.push(name);
        const path = [...place.path, use, name, `${calls.filter((each) => each === name).length}`];
        const parsed = await parseInput(workflow.input, given ?? {}, {
          what: `input for "${name}"`,
        });
        return this.#workflow(
          workflow,
          parsed,
          { ...place, path, depth: place.depth + 1 },
          (last) => parseOutput(workflow.output, last),
        ) as Promise<Out>;
      },
    };
  }
}

function listOf(items: Iterable<unknown> | undefined, stepId: string): unknown[] {
  if (typeof items !== 'object' || !items?.[Symbol.iterator]) {
    throw new Error(`The forEach of the step "${stepId}" must give a list.`);
  }
  const list: unknown[] = [];
  for (const item of items) {
    if (list.push(item) <= MAX_ITEMS) continue;
    throw new Error(
      `The step "${stepId}" has over ${MAX_ITEMS.toLocaleString('en')} items, the limit.`,
    );
  }
  return list;
}
