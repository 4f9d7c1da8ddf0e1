import {
  definitionsOf,
  fieldOf,
  functionIn,
  functionsOf,
  headingsOf,
  isTypeDefinition,
  nameOf,
  outputsOf,
  parametersOf,
  perBlock,
  serverVariablesOf,
  startOf,
  variablesIn,
  variablesSetIn,
  walkEnabled,
} from '#program';
import { checkProject, type Block, type Project } from 'blockwright/program';
import { Names, fieldName } from './names.js';
import { Support } from './support.js';
import { Waiting } from './waiting.js';

/** The Python names of one definition. */
export interface Scope {
  name: string;
  parameterNames: string[];
  /** The first required parameter after an optional one, from which on Python wants names. */
  firstByName: number;
  variables: Map<string, string>;
  /** The server's variables that it sets. */
  globals: string[];
  names: Names;
}

/** What the definitions of one generated file share. */
export class Module {
  readonly definitions: Block[];
  readonly functions: Map<string, Block>;
  readonly support: Support;
  readonly waiting: Waiting;
  /** The Python names of the server's variables. */
  readonly shared: Map<string, string>;
  /** The fields that its blocks name, as Python spells them. */
  readonly fields = new Set<string>();
  readonly names = new Names();
  /** The blocks that nest too deeply for Python to read. They are written as `...`. */
  readonly tooDeep: Set<string | undefined>;
  /** All that one definition's code can depend on, besides the definition. */
  readonly key: string;
  readonly #scopes = new Map<Block, Scope>();

  constructor(project: Project) {
    const all = definitionsOf(project).filter(({ type }) => type !== 'start');
    this.functions = functionsOf(project);
    const classes = inClassOrder(all.filter(isTypeDefinition), this.functions);
    const helpers = [...classes, ...all.filter(({ type }) => type === 'function')];
    const served = all.filter((each) => each.type !== 'function' && !isTypeDefinition(each));
    const start = startOf(project);
    // Python has to know a function before the top of the file can use it.
    let isLate = false;
    walkEnabled(start ? [start] : [], (block) => (isLate ||= functionIn(block) !== undefined));
    const named = [...helpers, ...served];
    this.definitions = start
      ? named.toSpliced(isLate ? helpers.length : classes.length, 0, start)
      : named;
    this.waiting = new Waiting(this.definitions, this.functions);
    for (const each of this.definitions)
      for (const name of namesIn(each).fields) this.fields.add(name);
    for (const { name } of classes.flatMap(parametersOf)) this.fields.add(fieldName(name));
    if (classes.some(({ type }) => type === 'enum')) this.fields.add('name').add('value');
    const tooDeep = checkProject(project).filter(({ code }) => code === 'too-deep');
    this.tooDeep = new Set(tooDeep.map(({ blockId }) => blockId));
    const shared = [...serverVariablesOf(project)];
    const names = this.names.claimAll([...named.map(nameOf), ...shared]);
    this.shared = new Map(shared.map((name, index) => [name, names[named.length + index]!]));
    const callable = names.slice(0, helpers.length);
    named.forEach((definition, index) => {
      this.#scopes.set(definition, createScope(definition, names[index]!, callable, this.shared));
    });
    if (start) this.#scopes.set(start, createScope(start, '', names, this.shared));
    const locals = [...this.#scopes.values()].flatMap(({ variables }) => [...variables.values()]);
    const taken = new Set([...names, ...locals]);
    this.support = new Support(taken);
    const calls = this.definitions.map((each) => {
      const { name, parameterNames } = this.scopeOf(each);
      const ways = [this.waiting.waits(each), this.waiting.talks(each), outputsOf(each).length];
      return [each.id, each.type, name, parameterNames, ways];
    });
    this.key =
      headingsOf(this.functions) +
      JSON.stringify([calls, [...this.shared], [...taken], [...this.tooDeep]]);
  }

  scopeOf(definition: Block): Scope {
    return this.#scopes.get(definition)!;
  }
}

const namesIn = perBlock((definition) => {
  const [variables, fields] = [new Set<string>(), new Set<string>()];
  walkEnabled([definition], (block) => {
    for (const name of variablesIn(block)) variables.add(name);
    if (/^(\w+_)?field$/.test(block.type)) fields.add(fieldName(nameOf(block)));
  });
  return { variables, fields, set: variablesSetIn(definition) };
});

function createScope(
  definition: Block,
  name: string,
  callable: readonly string[],
  server: ReadonlyMap<string, string>,
): Scope {
  const parameters = parametersOf(definition);
  const { variables, set } = namesIn(definition);
  const locals = new Set(variables);
  const shared = new Map(server);
  for (const { name } of parameters) for (const each of [locals, shared]) each.delete(name);
  for (const name of shared.keys()) locals.delete(name);

  const wanted = [...parameters.map((parameter) => parameter.name), ...locals];
  const names = new Names(new Set([...callable, ...shared.values()]));
  const given = names.claimAll(wanted);
  const firstOptional = parameters.findIndex((parameter) => parameter.default !== undefined);
  return {
    name,
    parameterNames: given.slice(0, parameters.length),
    firstByName: parameters.findIndex(
      (parameter, index) =>
        firstOptional >= 0 && index > firstOptional && parameter.default === undefined,
    ),
    variables: new Map([...shared, ...wanted.map((each, index) => [each, given[index]!] as const)]),
    globals: [...set].flatMap((each) => shared.get(each) ?? []),
    names,
  };
}

/** Enums come first, and a record after the one that it is a kind of. */
function inClassOrder(types: readonly Block[], byName: ReadonlyMap<string, Block>): Block[] {
  const ordered = new Set(types.filter(({ type }) => type === 'enum'));
  for (const record of types) {
    const line = new Set([record]);
    for (const each of line) {
      const base = byName.get(fieldOf(each, 'base'));
      if (base?.type === 'record') line.add(base);
    }
    for (const each of [...line].reverse()) ordered.add(each);
  }
  return [...ordered];
}
