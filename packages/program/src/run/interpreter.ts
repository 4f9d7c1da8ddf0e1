import type { Diagnostic, JsonObject } from '#base';
import { readArguments } from '../boundary.js';
import type { Block, Project } from '../model.js';
import { Failure, refuse } from '../python/errors.js';
import { str } from '../python/repr.js';
import { Dict } from '../python/types/dict.js';
import type { Value } from '../python/values.js';
import {
  definitionsOf,
  functionsOf,
  reachOf,
  returnsText,
  serverVariablesOf,
  startOf,
  variablesSetIn,
} from '../scope.js';
import { Assembler } from './assembler.js';
import { Effects, type Caller } from './effects.js';
import type { Host, Stepper } from './host.js';
import { locate } from './locate.js';
import { Machine } from './machine.js';
import { measure } from './memory.js';
import { say } from './messages.js';
import { planOf, type Plan } from './plan.js';
import { reportOf } from './report.js';
import type { Routine } from './routine.js';
import { createProgram } from './type-libraries.js';
import { ServerVariables } from './variables.js';

export interface RunOptions<T> extends Caller {
  host?: Host;
  stepper?: Stepper;
  /** Whether the arguments give each large integer as a bigint, so that a large number is a float. */
  exact?: boolean;
  /** Makes the answer from the returned value. It may raise, as a block does. */
  answer(value: Value, mask: (text: string) => string): T;
}

/** A run's answer, or why there is none. For an error in the run, `code` is its Python name. */
export type Outcome<T> = { ok: true; answer: T } | { ok: false; diagnostics: Diagnostic[] };

/** Blocks as text, without what makes no difference to a run. */
const codeOf = (blocks: readonly Block[]) =>
  JSON.stringify(blocks, (key, part: unknown) =>
    /^(id|comment|collapsed|description)$/.test(key) ? undefined : part,
  );

/** Runs the definitions of one project. Each is checked and assembled once, when first needed. */
export class Interpreter {
  readonly #functions: Map<string, Block>;
  readonly #start?: { block: Block; code: string };
  /** The variables that something other than the start sets. */
  readonly #reassigned: Set<string>;
  /** For a host that keeps none. */
  readonly #variables = new ServerVariables();
  readonly #plans = new Map<Block, Plan>();
  readonly #routines = new Map<Block, Routine>();

  constructor(private readonly project: Project) {
    const block = startOf(project);
    this.#functions = functionsOf(project);
    this.#start = block && { block, code: codeOf(reachOf(block, this.#functions)) };
    const others = block ? definitionsOf(project).filter((each) => each !== block) : [];
    this.#reassigned = new Set(others.flatMap((each) => [...variablesSetIn(each)]));
  }

  async run<T>(definition: Block, args: JsonObject, options: RunOptions<T>): Promise<Outcome<T>> {
    const plan = this.#plans.get(definition) ?? planOf(definition, this.project);
    this.#plans.set(definition, plan);
    if (plan.errors.length > 0) return { ok: false, diagnostics: plan.errors };
    for (const library of plan.libraries) await library.load();

    const { host = {}, stepper } = options;
    const variables = host.variables ?? this.#variables;
    const effects = new Effects(host, options, variables);
    try {
      if (this.#start || plan.shares) await this.#join(variables, plan, effects);
      const machine = this.#machine(effects, variables.values, stepper);
      const values = effects.resume(() => readArguments(definition, args, options.exact));
      const answer = await machine
        .run(definition, values, (value) =>
          options.answer(returnsText(definition) ? str(value) : value, effects.mask),
        )
        .finally(effects.settle);
      return { ok: true, answer };
    } catch (thrown) {
      const failure = locate(thrown, definition.id);
      if (!(failure instanceof Failure)) throw failure;
      return { ok: false, diagnostics: [reportOf(failure, effects.mask)] };
    } finally {
      effects.release();
      if (plan.changes && plan.variables.length > 0) variables.atMost += effects.allWork;
      if (this.#start || plan.shares) variables.dispatchEvent(new Event('change'));
    }
  }

  /** Starts the server if that is due, and waits for the call's turn if it needs one. */
  async #join(variables: ServerVariables, plan: Plan, effects: Effects): Promise<void> {
    if (this.#isDue(variables, effects.host)) {
      await effects.hold(variables.lock, true);
      if (this.#isDue(variables, effects.host)) await this.#begin(variables, effects);
      effects.release();
    }
    const mayChange = (name: string) => {
      const value = variables.values.get(name);
      return this.#reassigned.has(name) || (typeof value === 'object' && value !== null);
    };
    if (!plan.shares && !plan.variables.some(mayChange)) return;
    await effects.hold(variables.lock, plan.changes);
    // They may have been reset in the meantime.
    if (this.#isDue(variables, effects.host)) await this.#begin(variables, effects);
    const room = effects.limits.memory / 2;
    if (plan.changes && variables.atMost > room) {
      variables.atMost = measure([[variables.values]], room);
      if (variables.atMost > room) refuse(say('variablesFull'));
    }
  }

  #isDue({ start }: ServerVariables, host: Host): boolean {
    if (!this.#start) return false;
    return (
      start?.code !== this.#start.code ||
      [...start.secrets].some(([name, value]) => host.secret?.(name) !== value)
    );
  }

  async #begin(variables: ServerVariables, effects: Effects): Promise<void> {
    const { block, code } = this.#start!;
    const fresh = new Dict();
    await this.#machine(effects, fresh)
      .run(block, [], () => {})
      .finally(effects.settle);
    variables.adopt(fresh, { code, secrets: new Map(effects.secretsRead) });
    variables.atMost += effects.allWork;
  }

  #machine(effects: Effects, shared: Dict, stepper?: Stepper): Machine {
    const definitions = this.#functions;
    const call = (name: string, ...args: Value[]) =>
      new Machine(this.#routineOf, effects, shared).runAtOnce(definitions.get(name)!, args);
    effects.program = createProgram(definitions, call);
    return new Machine(this.#routineOf, effects, shared, stepper);
  }

  readonly #routineOf = (definition: Block): Routine => {
    let routine = this.#routines.get(definition);
    if (!routine) {
      const shared = serverVariablesOf(this.project, definition);
      routine = new Assembler(definition, this.#functions, shared).routine;
      this.#routines.set(definition, routine);
    }
    return routine;
  };
}
