// Turns a sprite's blocks into linked closures, once. Each stack is built from its end, so that
// every step holds the one that follows it.
import { own } from '#base';
import { Primitive, type BlockJson, type InputValueJson, type TargetJson } from '#sb3/archive';
import { describeUnsupported } from '../blocks/unsupported.js';
import { literal, type Cell } from './cell.js';
import { Holder } from './holder.js';
import { spend } from './meter.js';
import type { Runtime } from './runtime.js';
import type { Sprite } from './target.js';
import { finish, restore, type Step, type Thread } from './thread.js';
import { toText, type Value } from './values.js';
import { lookUp, type List, type Variable } from './variables.js';

/** `work` is what it costs Scratch, where a plain block is 1. */
export type BlockSpec = { work: number } & (
  | { kind: 'statement'; build(site: Site, next: Step): Step }
  | { kind: 'reporter'; build(site: Site): Cell }
  | {
      kind: 'hat';
      restarts: boolean;
      /** The field that says which event it waits for. */
      option?: string;
      trigger?(site: Site): (thread: Thread) => boolean;
    }
);

export interface Procedure {
  names: string[];
  ids: string[];
  defaults: Value[];
  warp: boolean;
  /** Known once the whole sprite is compiled. */
  start: Step;
  work: number;
}

/** Where in a script a block is. */
export interface Place {
  procedure?: Procedure;
  /** The C-shaped blocks around it, and how many of them keep a counter. */
  depth: number;
  counters: number;
}

/** Calls deeper than this are metered one by one, since they may all return in one turn. */
export const SHALLOW = 32;

/** The end of a custom block. */
export const leave: Step = (thread) => {
  const { call, caller, height, first, rest } = thread.frame!;
  thread.frame = caller;
  if (height > SHALLOW) spend(20 * call.procedure.work);
  if (thread.warp === height) thread.warp = 0;
  call.register.value = first;
  if (rest !== null) restore(call.otherRegisters, rest);
  return call.next;
};

function parseList(json: string | undefined): Value[] {
  try {
    const list: unknown = JSON.parse(json ?? '');
    return Array.isArray(list) ? list.map((item) => (typeof item === 'object' ? '' : item)) : [];
  } catch {
    return [];
  }
}

export class Compiler {
  readonly procedures = new Map<string, Procedure>();
  /** From the step that ends a pass of a loop, to the one that begins the next. */
  readonly loopEnds = new Map<Step, Step>();
  /** The steps that are directly under a hat or a definition. */
  readonly #outermost = new Set<Step>();
  /** The work of all that has been compiled. The difference across a stack is its cost. */
  work = 0;
  /** Work that is left out of that, because it is done only if a condition holds. */
  uncertainWork = 0;

  constructor(
    readonly runtime: Runtime,
    readonly sprite: Sprite,
    protected readonly blocks: TargetJson['blocks'],
    private readonly catalogue: Record<string, BlockSpec>,
  ) {}

  compile(): void {
    const { sprite, runtime } = this;
    const tops = Object.keys(this.blocks).flatMap((id) => {
      const block = this.block(id);
      const isTop = block?.topLevel || block?.opcode === 'procedures_definition';
      return block && isTop ? [new Site(this, id, block, { depth: 0, counters: 0 })] : [];
    });
    const definitions = tops.map((site) => [site, this.#declare(site.block)] as const);
    while (runtime.registers.length < sprite.mostArguments) runtime.registers.push(new Holder(0));

    let index = 0;
    for (const [site, procedure] of definitions) {
      const { opcode, next } = site.block;
      const spec = own(this.catalogue, opcode);
      if (procedure) {
        const before = this.work;
        procedure.start = this.stack(next, leave, { ...site.place, procedure });
        procedure.work = this.work - before + 1;
      } else if (spec?.kind === 'hat') {
        if (spec.option === 'KEY_OPTION') runtime.keyboard.use(site.field(spec.option));
        runtime.scheduler.addHat(opcode, spec.option ? site.field(spec.option) : '', sprite, {
          index: index++,
          blockId: site.id,
          restarts: spec.restarts,
          trigger: spec.trigger?.(site),
          start: this.stack(next, finish, site.place),
        });
      } else if (!spec && next && opcode !== 'procedures_definition') this.#unsupported(site);
    }
  }

  /** Of two definitions with one name, the first counts. */
  #declare({ opcode, inputs }: BlockJson): Procedure | undefined {
    if (opcode !== 'procedures_definition') return undefined;
    const mutation = this.block(inputs.custom_block?.[1])?.mutation;
    if (mutation?.proccode === undefined || this.procedures.has(mutation.proccode))
      return undefined;
    const procedure = {
      names: parseList(mutation.argumentnames).map(toText),
      ids: parseList(mutation.argumentids).map(toText),
      defaults: parseList(mutation.argumentdefaults),
      warp: String(mutation.warp) === 'true',
      start: leave,
      work: 1,
    };
    this.procedures.set(mutation.proccode, procedure);
    this.sprite.mostArguments = Math.max(this.sprite.mostArguments, procedure.ids.length);
    return procedure;
  }

  block(id: InputValueJson | undefined): BlockJson | undefined {
    const block = typeof id === 'string' ? own(this.blocks, id) : undefined;
    return Array.isArray(block) ? undefined : block;
  }

  stack(first: InputValueJson | undefined, after: Step, place: Place): Step {
    const sites: Site[] = [];
    for (let id = first, block; (block = this.block(id)); id = block.next) {
      sites.push(new Site(this, id as string, block, place));
    }
    return sites.reduceRight((next, site) => {
      const spec = own(this.catalogue, site.block.opcode);
      if (!spec) this.#unsupported(site);
      this.work += spec?.work ?? 1;
      const step = spec?.kind === 'statement' ? spec.build(site, next) : () => next;
      if (place.depth === 0) this.#outermost.add(step);
      return step;
    }, after);
  }

  expression(value: InputValueJson, place: Place): Cell | undefined {
    const id = typeof value === 'string' ? value : '';
    const block = typeof value === 'string' ? own(this.blocks, value) : value;
    if (!block) return undefined;
    if (!Array.isArray(block)) return this.reporter(new Site(this, id, block, place));
    if (block[0] === Primitive.broadcast) return this.#message(block[1], block[2]);
    if (block[0] !== Primitive.variable && block[0] !== Primitive.list) return literal(block[1]);
    const [opcode, field] =
      block[0] === Primitive.list ? ['data_listcontents', 'LIST'] : ['data_variable', 'VARIABLE'];
    const json: BlockJson = { opcode, inputs: {}, fields: { [field]: [block[1], block[2]] } };
    return this.reporter(new Site(this, id, json, place));
  }

  reporter(site: Site): Cell {
    const { opcode, fields, inputs, shadow } = site.block;
    const spec = own(this.catalogue, opcode);
    if (spec?.kind === 'reporter') {
      this.work += spec.work;
      return spec.build(site);
    }
    if (opcode === 'event_broadcast_menu')
      return this.#message(site.field('BROADCAST_OPTION'), fields.BROADCAST_OPTION?.[1]);
    const values = Object.values(fields);
    const isMenu = values.length === 1 && Object.keys(inputs).length === 0;
    if (isMenu && (shadow || /menu|^math_|^text$/.test(opcode)))
      return literal(values[0]![0] ?? '');
    if (!spec) this.#unsupported(site);
    return literal('');
  }

  /** A message is sent by its id, and else by its name. A hat listens by name alone. */
  #message(name: Value, id: string | null | undefined): Cell {
    return literal(own(this.runtime.stage.sprite.messages, id ?? '') ?? name);
  }

  #unsupported({ block, id }: Site): void {
    this.runtime.warn('unsupported-block', describeUnsupported(block.opcode), id);
  }

  /**
   * Where a script goes on after sleeping. Scratch finds that place by another route than usual,
   * with two effects: a loop whose last block slept does not yield again, and a custom block that
   * sleeps outside any C-shaped block loses its warp mode.
   */
  afterSleep(next: Step): Step {
    return (thread) => {
      let step = next;
      while (step === leave) step = leave(thread)!;
      if (thread.warp === thread.frame?.height && this.#outermost.has(step)) thread.warp = 0;
      return this.loopEnds.get(step) ?? step;
    };
  }
}

/** One block in one place, as its entry in the catalogue sees it. */
export class Site {
  readonly runtime: Runtime;

  constructor(
    readonly compiler: Compiler,
    readonly id: string,
    readonly block: BlockJson,
    readonly place: Place,
  ) {
    this.runtime = compiler.runtime;
  }

  field(name: string): string {
    return toText(own(this.block.fields, name)?.[0] ?? '');
  }

  /** What fills a slot. A field of that name does as well. */
  input(name: string, otherwise: Value = this.field(name)): Cell {
    const value = own(this.block.inputs, name)?.[1] ?? null;
    return this.compiler.expression(value, this.place) ?? literal(otherwise);
  }

  /** The blocks in a mouth. `counts` says that this block keeps a counter while they run. */
  branch(name: string, after: Step, counts = false): Step {
    const { procedure, depth, counters } = this.place;
    const inner = { procedure, depth: depth + 1, counters: counters + Number(counts) };
    return this.compiler.stack(own(this.block.inputs, name)?.[1], after, inner);
  }

  /** As in Scratch, one that does not exist is made. */
  variable(): Variable {
    const made = (id: string, name: string) => ({ id, name, cell: new Holder(0) });
    return this.#declared('VARIABLE', (sprite) => sprite.variables, made);
  }

  list(): List {
    const made = (id: string, name: string) => ({ id, name, items: [] });
    return this.#declared('LIST', (sprite) => sprite.lists, made);
  }

  #declared<T extends Variable | List>(
    field: string,
    table: (sprite: Sprite) => T[],
    made: (id: string, name: string) => T,
  ): T {
    const [name, id] = [this.field(field), this.block.fields[field]?.[1]];
    const mine = table(this.compiler.sprite);
    const found = lookUp(mine, table(this.runtime.stage.sprite), id, name);
    return found ?? mine[mine.push(made(id ?? name, name)) - 1]!;
  }
}
