import type { Message } from '#base';
import type { Block, ValueType } from '../model.js';
import { collect } from '../python/collections.js';
import type { Gradual } from '../python/sort.js';
import { calling, owning, PyObject, type Cursor, type Value } from '../python/values.js';
import type { Emitter } from '../run/emitter.js';
import type { Expression, Operation } from '../run/expression.js';
import type { Effects } from '../run/effects.js';

/** The categories of the first toolbox. */
export const BASIC_CATEGORIES = [
  'server',
  'control',
  'logic',
  'math',
  'text',
  'lists',
  'dictionaries',
  'convert',
  'web',
  'variables',
  'functions',
] as const;

/** The categories that join the toolbox on request, or when a project uses them. */
export const EXTENSIONS = [
  'memory',
  'records',
  'dates',
  'patterns',
  'collections',
  'client',
  'requests',
  'servers',
  'moreText',
  'moreMath',
  'moreControl',
] as const;

export type Category = (typeof BASIC_CATEGORIES | typeof EXTENSIONS)[number];

export type Fields = Readonly<Record<string, string>>;

/** Something typed or chosen on a block. */
export interface FieldSpec {
  kind: 'text' | 'number' | 'name' | 'variable' | 'function' | 'menu';
  default: string;
  /** A menu's values, which are their Python spellings where they have one, with their labels. */
  options?: Readonly<Record<string, string>>;
}

/** A place for a value block. */
export interface Socket {
  /** What a new block has in it: text, or a number. */
  default?: string | number;
  /** Left empty, it means `None`. */
  optional?: boolean;
  /** Drawn to ask for a true-or-false block. Any value fits, as in Python. */
  condition?: boolean;
  /** What runs on the value as soon as it is known, before the next socket is worked out. */
  accept?(fields: Fields): (value: Value) => Value;
}

/** One row of the catalogue: all that a block looks like and does. */
export interface BlockSpec {
  category: Category;
  /** A `final` block is a statement that nothing can follow. */
  shape: 'definition' | 'statement' | 'final' | 'value';
  /** Its words, with `{name}` for each field, socket and body, and `{items}` for its row. */
  label: string;
  help: string;
  /** More words by which a search finds it. */
  also?: string;
  fields?: Readonly<Record<string, FieldSpec>>;
  /** In the order that Python works them out. */
  inputs?: Readonly<Record<string, Socket>>;
  /**
   * A row of sockets that grows: by single `values`, by key-and-value `pairs`, by `branches` with
   * a body each, or to match a definition's `parameters` or `outputs`.
   */
  items?: Socket & { kind: 'values' | 'pairs' | 'branches' | 'parameters' | 'outputs' };
  bodies?: readonly string[];
  /** What a definition lets the learner declare. */
  declares?: readonly ('parameters' | 'outputs')[];
  /** The kind of value that it always gives, where that is certain. */
  gives?: ValueType | ((fields: Fields) => ValueType | undefined);
  loops?: boolean;
  /**
   * What it does with its fields named `variable` and `second`. Those that it `binds` exist only
   * in its own sockets, `collection` apart.
   */
  variable?: 'reads' | 'sets' | 'changes' | 'binds';
  /** The socket whose value it changes in place. */
  changes?: string;
  /** It uses something that all calls share, besides variables, so it needs the server's lock. */
  shares?: boolean;
  /** A value whose `compile` emits instructions, as that of one which binds does. */
  steers?: boolean;
  /** For a list of pairs: makes them one at a time, for a loop that takes them apart. */
  pairs?(...values: Value[]): Cursor;

  /** What is wrong with it, where that shows before it runs. */
  fault?(block: Block): Message | undefined;
  /** What has to be loaded before its behaviour is asked for. */
  needs?: Library;
  /** Behaviour that depends on nothing but fields and sockets. */
  run?(fields: Fields): Operation;
  /** As `run`, for work that may take too long to do at once. */
  gradual?(fields: Fields, ...values: Value[]): Gradual<Value | void>;
  /** Behaviour that reaches outside the program, and may wait. */
  effect?(effects: Effects, fields: Fields, ...values: Value[]): Value | void | Promise<Value>;
  /** Behaviour that steers the program or uses its variables. A value returns its expression. */
  compile?(block: Block, code: Emitter): Expression | void;
}

/** A menu whose first option is its default. */
export function menu(options: Readonly<Record<string, string>>): FieldSpec {
  return { kind: 'menu', default: Object.keys(options)[0]!, options };
}

/** Makers of a category's rows for values and for statements, which have `usual` unless they say otherwise. */
export function rowsOf(category: Category, usual: Partial<BlockSpec> = {}) {
  const maker =
    <Shape extends BlockSpec['shape']>(shape: Shape) =>
    (label: string, help: string, rest: Partial<BlockSpec>) => ({
      ...usual,
      ...rest,
      category,
      shape,
      label,
      help,
    });
  return [maker('value'), maker('statement')] as const;
}

/** A menu that picks the block's behaviour from a table with the same keys. */
export function operations<Name extends string>(
  table: Readonly<Record<Name, Operation>>,
  labels: Readonly<Record<NoInfer<Name>, string>>,
): Pick<BlockSpec, 'fields' | 'run'> {
  return { fields: { op: menu(labels) }, run: (fields) => table[fields.op as Name] };
}

/** The behaviour of a block that gives a list of pairs. */
export function pairing(pairs: NonNullable<BlockSpec['pairs']>) {
  const all: Operation = (...values) => collect(pairs(...values));
  return { gives: 'list', pairs, run: () => all } satisfies Partial<BlockSpec>;
}

/**
 * The socket before the dot of a method call, which takes these native types and any object that
 * has the method. With no method given, the `op` field names it.
 */
export function owner(natives: string[], method?: string, socket: Socket = {}): Socket {
  return { ...socket, accept: ({ op }) => owning(method ?? op!, natives) };
}

/**
 * Calls a method of the first socket: an object's own, or else `native`. With no name given, the
 * `op` field has it.
 */
export function method(name?: string, native?: Operation): (fields: Fields) => Operation {
  return ({ op }) => {
    const own = calling(name ?? op!);
    if (!native) return own;
    return (value, ...args) => (value instanceof PyObject ? own : native)(value, ...args);
  };
}

/** A module that is fetched only when a program that needs it runs. */
export class Library<Module = unknown> {
  #module?: Module;
  #fetching?: Promise<Module>;

  constructor(private readonly fetch: () => Promise<Module>) {}

  /** Calls share one fetch, so that they go on in the order that they came. */
  async load(): Promise<void> {
    this.#module ??= await (this.#fetching ??= this.fetch().finally(
      () => (this.#fetching = undefined),
    ));
  }

  /** For use in the behaviour of a row that `needs` it. */
  get module(): Module {
    return this.#module!;
  }

  /** The behaviour of a row, picked from the module. */
  run(pick: (module: Module, fields: Fields) => Operation): Pick<BlockSpec, 'needs' | 'run'> {
    return { needs: this, run: (fields) => pick(this.module, fields) };
  }
}
