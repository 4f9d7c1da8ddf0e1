import {
  definitionsOf,
  functionsOf,
  nameOf,
  parametersOf,
  variablesIn,
  walkEnabled,
} from '#program';
import { checkProject, type Block, type Project } from 'blockwright/program';
import { Names } from './names.js';
import { Support } from './support.js';

/** The Python names of one definition. */
export interface Scope {
  name: string;
  parameterNames: string[];
  /** The first required parameter after an optional one, from which on Python wants names. */
  firstByName: number;
  variables: Map<string, string>;
  names: Names;
}

/** What the definitions of one generated file share. */
export class Module {
  readonly definitions: Block[];
  readonly functions: Map<string, Block>;
  readonly support = new Support();
  readonly names = new Names();
  /** The blocks that nest too deeply for Python to read. They are written as `...`. */
  readonly tooDeep: Set<string | undefined>;
  readonly #scopes = new Map<Block, Scope>();

  constructor(project: Project) {
    const all = definitionsOf(project);
    const isHelper = ({ type }: Block) => type === 'function';
    this.definitions = [...all.filter(isHelper), ...all.filter((each) => !isHelper(each))];
    this.functions = functionsOf(project);
    const tooDeep = checkProject(project).filter(({ code }) => code === 'too-deep');
    this.tooDeep = new Set(tooDeep.map(({ blockId }) => blockId));
    const names = this.names.claimAll(this.definitions.map(nameOf));
    const callable = new Set(names.slice(0, all.filter(isHelper).length));
    this.definitions.forEach((definition, index) => {
      this.#scopes.set(definition, createScope(definition, names[index]!, callable));
    });
  }

  scopeOf(definition: Block): Scope {
    return this.#scopes.get(definition)!;
  }
}

function createScope(definition: Block, name: string, callable: ReadonlySet<string>): Scope {
  const parameters = parametersOf(definition);
  const locals = new Set<string>();
  walkEnabled([definition], (block) => {
    for (const name of variablesIn(block)) locals.add(name);
  });
  for (const parameter of parameters) locals.delete(parameter.name);

  const wanted = [...parameters.map((parameter) => parameter.name), ...locals];
  const names = new Names(callable);
  const given = names.claimAll(wanted);
  const firstOptional = parameters.findIndex((parameter) => parameter.default !== undefined);
  return {
    name,
    parameterNames: given.slice(0, parameters.length),
    firstByName: parameters.findIndex(
      (parameter, index) =>
        firstOptional >= 0 && index > firstOptional && parameter.default === undefined,
    ),
    variables: new Map(wanted.map((each, index) => [each, given[index]!])),
    names,
  };
}
