import { functionIn, specOf, variablesIn, type TypeOfShape } from './blocks/catalogue.js';
import type { Block, Output, Parameter, Project, ValueType } from './model.js';
import { isTypeDefinition, referencesOf, type Definitions } from './records.js';
import { bodyOf, fieldOf, perBlock, plugged, topBlocks, walkEnabled } from './tree.js';

export const nameOf = (definition: Block) => fieldOf(definition, 'name');

export type Kind = Exclude<TypeOfShape<'definition'>, 'enum'>;

/** For messages, an enum is a record. */
export const kindOf = ({ type }: Block) => (type === 'enum' ? 'record' : type) as Kind;

export const isDefinition = (block: Block) => specOf(block)?.shape === 'definition';

/** The tools, resources, prompts and functions that are switched on, in the project's order. */
export function definitionsOf(project: Project): Block[] {
  return topBlocks(project).filter((block) => isDefinition(block) && !block.disabled);
}

/** The helper functions, records and enums by name. Of two with one name, the first counts. */
export function functionsOf(project: Project): Map<string, Block> {
  const functions = definitionsOf(project).filter(
    (each) => each.type === 'function' || isTypeDefinition(each),
  );
  return new Map(functions.reverse().map((definition) => [nameOf(definition), definition]));
}

/** The names that a block of this type can have in its `function` field. */
export function calleesFor(type: string, definitions: Definitions): string[] {
  const fits = (each: Block) =>
    type.includes('record')
      ? isTypeDefinition(each)
      : each.type === 'function' || (type === 'call' && each.type === 'record');
  return [...definitions.values()].filter(fits).map(nameOf);
}

export const URI_VARIABLE = /\{([^{}]*)\}/g;

/** A definition's inputs. Those of a resource are the names in its address. */
export function parametersOf(definition: Block): readonly Parameter[] {
  if (definition.type !== 'resource') return definition.parameters ?? [];
  const matches = fieldOf(definition, 'uri').matchAll(URI_VARIABLE);
  return Array.from(matches, ([, name]) => ({ name: name!, type: 'text' }));
}

/** What a definition's “return” blocks give. Resources and prompts have one fixed output. */
export function outputsOf(definition: Block): readonly Output[] {
  if (specOf(definition)?.declares?.includes('outputs')) return definition.outputs ?? [];
  if (definition.type !== 'resource' && definition.type !== 'prompt') return [];
  const isJson = fieldOf(definition, 'mimeType') === 'application/json';
  return [{ name: 'result', type: isJson || answersAsItIs(definition) ? 'any' : 'text' }];
}

/** Whether a prompt or resource makes messages, or returns something “as it is”. */
const answersAsItIs = perBlock((definition) => {
  let found = false;
  walkEnabled([definition], ({ type, items }) => {
    found ||=
      type === 'return'
        ? plugged(items?.[0])?.type === 'as_is'
        : type === 'message' && definition.type === 'prompt';
  });
  return found;
});

/** Whether a definition's result is always turned into text, as `str` does. */
export function returnsText(definition: Block): boolean {
  return (
    !specOf(definition)?.declares?.includes('outputs') && outputsOf(definition)[0]?.type === 'text'
  );
}

/** The variables to which a block gives a value. */
function givenValues(block: Block): string[] {
  const role = specOf(block)?.variable;
  return role === 'sets' || role === 'binds' ? variablesIn(block) : [];
}

/** The names that have a value somewhere in a definition: its inputs, then what it sets. */
export function variablesOf(definition: Block): Set<string> {
  const names = new Set(parametersOf(definition).map(({ name }) => name));
  walkEnabled([definition], (block) => {
    for (const name of givenValues(block)) names.add(name);
  });
  return names;
}

/** The variables to which a definition's statements give a value. */
export function variablesSetIn(definition: Block): Set<string> {
  const names = new Set<string>();
  walkEnabled([definition], (block) => {
    const role = specOf(block)?.variable;
    if (role === 'sets' || role === 'changes')
      for (const name of variablesIn(block)) names.add(name);
  });
  return names;
}

/** The “when the server starts” block. Of two, the first counts. */
export const startOf = (project: Project) =>
  definitionsOf(project).find(({ type }) => type === 'start');

/** The variables of the whole server. In a definition, only an input of the same name hides one. */
export function serverVariablesOf(project: Project, definition?: Block): Set<string> {
  const start = startOf(project);
  const names = new Set<string>();
  walkEnabled(start ? [start] : [], (block) => {
    if (specOf(block)?.variable === 'sets') for (const name of variablesIn(block)) names.add(name);
  });
  for (const { name } of definition ? parametersOf(definition) : []) names.delete(name);
  return names;
}

/** A definition, and every function, record and enum that it can reach. */
export function reachOf(definition: Block, functions: ReadonlyMap<string, Block>): Block[] {
  const reached = new Set([definition]);
  for (const caller of reached) {
    const add = (name?: string) => functions.has(name!) && reached.add(functions.get(name!)!);
    referencesOf(caller).forEach(add);
    walkEnabled([caller], (block) => void add(functionIn(block)));
  }
  return [...reached];
}

/** The kind of value that a block is certain to give, if its row says so. */
export function givenType(block: Block): ValueType | undefined {
  if (block.type === 'arithmetic' && fieldOf(block, 'op') === '+') {
    // Nothing but text can be added to text.
    const sides = [block.inputs?.b, block.inputs?.a].map(plugged);
    return sides.some((side) => side && givenType(side) === 'text') ? 'text' : undefined;
  }
  const gives = specOf(block)?.gives;
  return typeof gives === 'function' ? gives(block.fields ?? {}) : gives;
}

/** The variables of a definition that can only ever hold text. */
export function textVariablesOf(definition: Block): Set<string> {
  const isText = new Map<string, boolean>();
  const note = (name: string, text: boolean) =>
    isText.set(name, text && (isText.get(name) ?? true));
  // Nothing checks the arguments of a helper function, in Python or here.
  const checked = definition.type !== 'function';
  for (const { name, type } of parametersOf(definition)) note(name, checked && type === 'text');
  walkEnabled(bodyOf(definition), (block) => {
    const value = block.type === 'set' ? plugged(block.inputs?.value) : undefined;
    for (const name of givenValues(block)) note(name, !!value && givenType(value) === 'text');
  });
  return new Set([...isText.keys()].filter((name) => isText.get(name)));
}

const stores = perBlock((definition) => {
  let found = false;
  walkEnabled([definition], ({ type }) => void (found ||= type.startsWith('storage_')));
  return found;
});

/** Whether a project has a storage block that can run. */
export const usesStorage = (project: Project) =>
  definitionsOf(project).some((each) => stores(each));

const headingOf = perBlock((definition) => JSON.stringify({ ...definition, bodies: 0 }));

/** As text, all that a definition can know of the functions, which is all but their statements. */
export const headingsOf = (functions: Definitions) =>
  Array.from(functions.values(), (each) => headingOf(each)).join();

export const isSecret = ({ type }: Block) => type === 'secret' || type === 'secret_or';

/** The names of the secrets that a project reads, or only of those that it cannot do without. */
export function secretsOf(project: Project, { required = false } = {}): string[] {
  const names = new Set<string>();
  walkEnabled(definitionsOf(project), (block) => {
    if (required ? block.type === 'secret' : isSecret(block)) names.add(fieldOf(block, 'name'));
  });
  return [...names];
}
