import type { JsonObject } from '#base';
import { defaultOf, toJson } from './boundary.js';
import type { Output, Parameter, ValueType } from './model.js';
import { metered } from './python/meter.js';

const ANY_TYPES = ['string', 'number', 'boolean', 'null'].map((type) => ({ type }));
const ANY_OBJECT = { type: 'object', additionalProperties: true };
/** Spelled out, because some clients refuse a schema with no type. */
const ANY = {
  anyOf: [
    ...ANY_TYPES,
    ANY_OBJECT,
    { type: 'array', items: { anyOf: [...ANY_TYPES, ANY_OBJECT, { type: 'array' }] } },
  ],
};

const SCHEMAS: Record<ValueType, JsonObject> = {
  text: { type: 'string' },
  integer: { type: 'integer' },
  number: { type: 'number' },
  boolean: { type: 'boolean' },
  list: { type: 'array', items: ANY },
  dictionary: ANY_OBJECT,
  choice: { type: 'string' },
  any: ANY,
};

function propertySchema(declared: Parameter): JsonObject {
  const { type, description, choices } = declared;
  const fallback = metered(Infinity, () => {
    const value = defaultOf(declared) ?? null;
    return value === null ? undefined : { default: toJson(value) };
  });
  return {
    ...SCHEMAS[type],
    ...(type === 'choice' && choices?.length && { enum: [...new Set(choices)] }),
    ...(description && { description }),
    ...fallback,
  };
}

/** The JSON Schema of an object with these members. */
export function objectSchema(members: readonly (Parameter | Output)[]) {
  const required = members.filter((member: Parameter) => member.default === undefined);
  return {
    type: 'object' as const,
    properties: Object.fromEntries(members.map((member) => [member.name, propertySchema(member)])),
    required: [...new Set(required.map(({ name }) => name))],
  };
}
