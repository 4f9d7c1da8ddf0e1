import './jitless.js';
import { isJsonObject, sameJson, type JsonObject } from '#base';
import { toJSONSchema, type $ZodType } from 'zod/v4/core';

export type ObjectSchema = JsonObject & { type: 'object'; properties: Record<string, JsonObject> };

const ANY = { $ref: '#/$defs/anyJson' };
const ANY_DEFINITION = {
  anyOf: [
    ...['string', 'number', 'boolean', 'null', 'object'].map((type) => ({ type })),
    { type: 'array', items: ANY },
  ],
};
const CONSTRAINTS = ['type', 'enum', 'const', 'anyOf', 'oneOf', 'allOf', 'not', '$ref'];
const NOT_JSON = ['map', 'set', 'symbol', 'function', 'nan'];

const mapValues = (table: unknown, change: (schema: unknown) => JsonObject) =>
  Object.fromEntries(Object.entries(table as JsonObject).map(([key, each]) => [key, change(each)]));

/** The same schema, without the spellings that some clients and model providers reject. */
function portable(root: JsonObject): JsonObject {
  let usesAny = false;
  function rewrite(given: unknown): JsonObject {
    const node: JsonObject = isJsonObject(given) ? { ...given } : given ? {} : { not: {} };
    delete node.$schema;
    if (Array.isArray(node.type)) {
      const { type, ...rest } = node;
      return rewrite({ ...rest, anyOf: (type as string[]).map((each) => ({ type: each })) });
    }
    if (Array.isArray(node.prefixItems) && !node.items) {
      node.maxItems ??= node.prefixItems.length;
      node.items = node.prefixItems.length > 0 ? { anyOf: node.prefixItems } : true;
    }
    if (node.type === 'array') node.items = rewrite(node.items ?? true);
    if (sameJson(node.additionalProperties, {})) node.additionalProperties = true;
    for (const key of ['additionalProperties', 'propertyNames']) {
      if (isJsonObject(node[key])) node[key] = rewrite(node[key]);
    }
    for (const key of ['anyOf', 'oneOf', 'allOf', 'prefixItems']) {
      if (Array.isArray(node[key])) node[key] = node[key].map(rewrite);
    }
    for (const key of ['properties', 'patternProperties', '$defs']) {
      if (node[key]) node[key] = mapValues(node[key], rewrite);
    }
    if (CONSTRAINTS.some((key) => key in node)) return node;
    usesAny = true;
    return { ...node, ...ANY };
  }
  const schema = rewrite(root);
  if (usesAny) schema.$defs = { ...(schema.$defs as JsonObject), anyJson: ANY_DEFINITION };
  return schema;
}

/** A schema as one object, since a union or a reference at the root hides a tool in some clients. */
function flatten(node: JsonObject, definitions: JsonObject): ObjectSchema | undefined {
  const { $ref, anyOf, oneOf, allOf, ...rest } = node;
  if (node.type === 'object') return { properties: {}, ...node, type: 'object' };
  if (typeof $ref === 'string') {
    const target = definitions[$ref.replace('#/$defs/', '')];
    return isJsonObject(target) ? flatten({ ...target, ...rest }, definitions) : undefined;
  }
  const branches = ((anyOf ?? oneOf ?? allOf ?? []) as JsonObject[]).map((branch) =>
    flatten(branch, definitions),
  );
  if (branches.length === 0 || !branches.every((branch) => branch !== undefined)) return undefined;
  const names = [...new Set(branches.flatMap(({ properties }) => Object.keys(properties)))];
  const choicesFor = (name: string) => {
    const all = branches.map(({ properties }) => properties[name]).filter((each) => !!each);
    const distinct = all.filter((one, at) => all.findIndex((each) => sameJson(one, each)) === at);
    if (distinct.length === 1) return distinct[0]!;
    const isTag = distinct.every((each) => typeof each.const === 'string');
    return isTag
      ? { type: 'string', enum: distinct.map((each) => each.const) }
      : { anyOf: distinct };
  };
  const isRequired = (name: string) =>
    branches[allOf ? 'some' : 'every'](({ required }) => (required as string[])?.includes(name));
  return {
    ...rest,
    type: 'object',
    properties: Object.fromEntries(names.map((name) => [name, choicesFor(name)])),
    required: names.filter(isRequired),
  };
}

/**
 * The JSON Schema that clients are shown, or undefined if the schema is not of an object. It throws
 * for a type that JSON cannot carry.
 */
export function objectSchemaOf(schema: $ZodType, io: 'input' | 'output'): ObjectSchema | undefined {
  const json = toJSONSchema(schema, {
    io,
    unrepresentable({ zodSchema, path }) {
      const { type } = zodSchema._zod.def;
      if (type === 'date') return { type: 'string', format: 'date-time' };
      if (type === 'bigint') return { type: 'string', pattern: '^-?\\d+$' };
      if (!NOT_JSON.includes(type)) return 'any';
      const field = path.filter((_, at) => path[at - 1] === 'properties').join('.');
      throw new Error(
        `The ${io} ${field && `field "${field}" `}is a ${type}, which JSON cannot carry.`,
      );
    },
  }) as JsonObject;
  // A client holds every result to an output schema, and a missing one would fail.
  if (io === 'output' && schema._zod.optout === 'optional') return undefined;
  const flat = flatten(json, (json.$defs ?? {}) as JsonObject);
  return flat && (portable(flat) as ObjectSchema);
}

/** As `objectSchemaOf`, for arguments, which must be an object. With no schema there are none. */
export function inputSchemaOf(schema: $ZodType | undefined): ObjectSchema {
  if (!schema) return { type: 'object', properties: {} };
  const json = isZodSchema(schema) && objectSchemaOf(schema, 'input');
  if (json) return json;
  throw new Error('The input must be a Zod 4 schema of an object, such as z.object({ … }).');
}

export const isZodSchema = (value: unknown): value is $ZodType =>
  typeof value === 'object' && value !== null && '_zod' in value;
