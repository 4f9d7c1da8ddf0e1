/* Rules for the members of definitions, for those who have no type checker. */
import { isJsonObject, own } from '#base';
import { SCOPE } from './auth/options.js';

/** Returns the faults of the value at a place. */
export type Rule = (value: unknown, place: string) => string[];

export const rule =
  (expected: string, holds: (value: unknown) => unknown): Rule =>
  (value, place) =>
    holds(value) ? [] : [`${place} must be ${expected}.`];

export const listOf =
  (each: Rule, least = 0): Rule =>
  (value, place) =>
    Array.isArray(value) && value.length >= least
      ? value.flatMap((item, index) => each(item, `${place}[${index}]`))
      : [`${place} must be a list${least ? ' that is not empty' : ''}.`];

/** @param strays Which of the members that have no rule are faults. */
export const objectOf =
  (rules: Record<string, Rule>, required: string[] = [], strays = /^/): Rule =>
  (value, place) => {
    if (!isJsonObject(value)) return [`${place || 'The definition'} must be an object.`];
    const given = Object.keys(value).filter((key) => value[key] !== undefined);
    return [...new Set([...required, ...given])].flatMap((key) => {
      const inner = place ? `${place}.${key}` : key;
      const known = Object.keys(rules).join(', ');
      return (
        own(rules, key)?.(value[key], inner) ??
        (strays.test(key) ? `${inner} is not one of: ${known}.` : [])
      );
    });
  };

export const matching = (expected: string, pattern: RegExp) =>
  rule(expected, (value) => typeof value === 'string' && pattern.test(value));
export const text = matching('text', /^/);
export const callable = rule('a function', (value) => typeof value === 'function');

/** The members that say who may use something, and how. */
export const access = {
  transport: matching('"streamable-http" or "sse"', /^(streamable-http|sse)$/),
  visibility: listOf(matching('"model" or "app"', /^(model|app)$/), 1),
  needsViews: rule('true or false', (value) => typeof value === 'boolean'),
  task: matching('"always", "never" or "required"', /^(always|never|required)$/),
  scopes: listOf(matching('a scope such as notes:read', SCOPE)),
};
