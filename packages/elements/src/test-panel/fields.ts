/* Turns a JSON Schema into the fields of a form, and what is typed in them into arguments. */
import { isJsonObject, own, plainDigits, type JsonObject } from '#base';
import { QUOTED, readLiteral } from './literals.js';

export type FieldKind =
  'text' | 'integer' | 'number' | 'boolean' | 'choice' | 'list' | 'dictionary' | 'any';

export interface Field {
  name: string;
  /** Unique in its form, and safe in an element's id. */
  key: string;
  kind: FieldKind;
  required: boolean;
  /** What to call it, if not by its name. */
  title?: string;
  description?: string;
  default?: unknown;
  /** The values of a choice or a boolean. */
  options?: readonly unknown[];
  /** What to call each of the options, if not by its value. */
  optionTitles?: readonly unknown[];
  /** What else its value has to keep to, in signs: `≥ 0`. */
  bounds: string[];
  /** The same for its length. */
  lengths: string[];
  /** The JSON Schema format of a text. */
  format?: string;
  /** What the items of a list are, by position. */
  parts?: readonly Field[];
  /** What the items of a list are. */
  item?: Field;
  /** The known members of a dictionary, which get fields of their own. */
  members?: readonly Field[];
}

/** What is typed in each field, by key. A chosen option is held as its JSON. */
export type Drafts = Map<string, string>;

export type Problem =
  'needsValue' | 'notInteger' | 'hugeInteger' | 'notNumber' | 'notList' | 'notDictionary';

/** A dictionary nested deeper than this, as a recursive schema is, is typed as JSON. */
const MAX_DEPTH = 3;
const MAX_REFERENCES = 16;

const KINDS: Readonly<Record<string, FieldKind>> = {
  string: 'text',
  integer: 'integer',
  number: 'number',
  boolean: 'boolean',
  array: 'list',
  object: 'dictionary',
};

const BOUNDS = {
  minimum: '≥',
  exclusiveMinimum: '>',
  maximum: '≤',
  exclusiveMaximum: '<',
  multipleOf: 'n ×',
  pattern: '~',
};
const LENGTHS = { minLength: '≥', maxLength: '≤', minItems: '≥', maxItems: '≤' };

/** Zod gives every integer bounds, which are not worth showing. */
const limitsIn = (schema: JsonObject, signs: Record<string, string>) =>
  Object.entries(signs).flatMap(([name, sign]) => {
    const limit = schema[name];
    const isShown =
      typeof limit === 'string'
        ? !schema.format
        : Math.abs(limit as number) < Number.MAX_SAFE_INTEGER;
    return isShown ? `${sign} ${limit as string}` : [];
  });

const listOf = (json: unknown): unknown[] => (Array.isArray(json) ? json : []);

/** Follows `$ref`, and sees through the wrappers that make a value optional. */
function unwrap(schema: unknown, root: JsonObject, hops = 0): JsonObject {
  if (!isJsonObject(schema) || hops > MAX_REFERENCES) return {};
  const { $ref, anyOf, oneOf, allOf, ...rest } = schema;
  if (typeof $ref === 'string' && $ref.startsWith('#')) {
    const path = $ref.split('/').slice(1);
    const target = path.reduce<unknown>(
      (json, step) => own(json as JsonObject, step.replaceAll('~1', '/').replaceAll('~0', '~')),
      root,
    );
    return { ...unwrap(target, root, hops + 1), ...rest };
  }
  const branches = listOf(anyOf ?? oneOf ?? allOf)
    .filter(isJsonObject)
    .filter(({ type }) => type !== 'null');
  if (branches.length === 1) return { ...unwrap(branches[0], root, hops + 1), ...rest };
  if (branches.length > 1 && branches.every((branch) => 'const' in branch)) {
    const enumNames = branches.map(({ title }) => title);
    return { enum: branches.map((branch) => branch.const), enumNames, ...rest };
  }
  return rest;
}

function describe(source: unknown, root: JsonObject, depth: number, key: string): Field {
  const schema = unwrap(source, root);
  const types = [schema.type].flat().filter((type) => type !== 'null');
  const choices = 'const' in schema ? [schema.const] : listOf(schema.enum);
  const typed = types.length === 1 ? own(KINDS, String(types[0])) : undefined;
  const kind = choices.length > 0 ? 'choice' : (typed ?? 'any');
  const deeper = depth < MAX_DEPTH;
  const members = kind === 'dictionary' && deeper ? membersOf(schema, root, depth + 1, key) : [];
  const field: Field = {
    name: '',
    key,
    kind,
    required: true,
    title: typeof schema.title === 'string' ? schema.title : undefined,
    optionTitles: listOf(schema.enumNames),
    description: typeof schema.description === 'string' ? schema.description : undefined,
    default: schema.default ?? undefined,
    options: kind === 'choice' ? choices : kind === 'boolean' ? [false, true] : undefined,
    bounds: limitsIn(schema, BOUNDS),
    lengths: limitsIn(schema, LENGTHS),
    format: schema.format as string | undefined,
    parts: listOf(deeper && schema.prefixItems).map((part) => describe(part, root, MAX_DEPTH, key)),
    item:
      kind === 'list' && deeper
        ? describe(schema.items, root, Math.max(depth + 1, MAX_DEPTH - 1), key)
        : undefined,
    members: members.length > 0 ? members : undefined,
  };
  return field;
}

function membersOf(schema: JsonObject, root: JsonObject, depth: number, prefix: string): Field[] {
  const properties = isJsonObject(schema.properties) ? schema.properties : {};
  return Object.entries(properties).map(([name, property]) => ({
    ...describe(property, root, depth, `${prefix}/${encodeURIComponent(name.toWellFormed())}`),
    name,
    required: listOf(schema.required).includes(name),
  }));
}

/** `prefix` keeps apart the keys of forms that are shown together. */
export const fieldsOf = (schema: JsonObject, prefix = 'field'): Field[] =>
  membersOf(unwrap(schema, schema), schema, 0, prefix);

/** The names that lead to a field, with dots between them. */
export const pathOf = ({ key }: Field) => key.split('/').slice(1).join('.');

/** What a field holds. A required choice starts on its first option, as its menu shows. */
export function draftOf(field: Field, drafts: Drafts): string {
  const draft = drafts.get(field.key) ?? '';
  const options = field.options?.map((option) => JSON.stringify(option));
  if (!options || options.includes(draft)) return draft;
  return field.required ? options[0]! : '';
}

/** An item of a list that is typed with no brackets. A quoted one may hold commas. */
const ITEM = new RegExp(`\\s*(${QUOTED})(?=\\s*(,|$))|[^,\\n]+`, 'gm');

function parse(field: Field | undefined, draft: string): { value?: unknown; problem?: Problem } {
  const [text, literal] = [plainDigits(draft.trim()), readLiteral(draft)];
  const isDecimal = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text);
  switch (field?.kind) {
    case 'text':
      return { value: draft };
    case 'integer':
      if (!isDecimal || !Number.isInteger(+text)) return { problem: 'notInteger' };
      return Number.isSafeInteger(+text) ? { value: +text } : { problem: 'hugeInteger' };
    case 'number':
      return isDecimal && Number.isFinite(+text) ? { value: +text } : { problem: 'notNumber' };
    case 'dictionary':
      return literal && text[0] === '{' ? literal : { problem: 'notDictionary' };
    case 'list': {
      if (literal && text[0] === '[') return literal;
      if (/^[[{]/.test(text)) return { problem: 'notList' };
      const isUntyped = !field.parts?.[0] && (field.item?.kind ?? 'any') === 'any';
      const whole = isUntyped && readLiteral(`[${text}]`);
      if (whole) return whole;
      const items = (text.match(isUntyped ? ITEM : /[^,\n]+/g) ?? []).map((item) => item.trim());
      const parsed = items.filter(Boolean).map((item, index) => {
        const type = field.parts?.[index] ?? field.item;
        return type?.options?.includes(item) ? { value: item } : parse(type, item);
      });
      return parsed.find(({ problem }) => problem) ?? { value: parsed.map(({ value }) => value) };
    }
    default:
      return literal ?? { value: draft };
  }
}

function isUntouched(field: Field, drafts: Drafts): boolean {
  return field.members?.every((member) => isUntouched(member, drafts)) ?? !drafts.get(field.key);
}

/** The arguments in a form, and by key what is wrong. An optional field left empty is left out. */
export function readForm(
  fields: readonly Field[],
  drafts: Drafts,
  problems = new Map<string, Problem>(),
): { values: JsonObject; problems: Map<string, Problem> } {
  const entries: [string, unknown][] = [];
  for (const field of fields) {
    const draft = draftOf(field, drafts);
    if (!field.required && (field.members ? isUntouched(field, drafts) : draft === '')) continue;
    const { value, problem } = field.members
      ? { value: readForm(field.members, drafts, problems).values }
      : parse(field, draft);
    if (problem) problems.set(field.key, draft.trim() ? problem : 'needsValue');
    else entries.push([field.name, value]);
  }
  return { values: Object.fromEntries(entries), problems };
}
