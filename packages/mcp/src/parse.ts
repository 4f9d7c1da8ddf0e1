import './jitless.js';
import { type JsonObject } from '#base';
import { safeParseAsync, toDotPath, type $ZodIssue, type $ZodType } from 'zod/v4/core';
import { RequestError } from './definition.js';

const MAX_ISSUES_TOLD = 10;
/** Each pass can uncover another level of text that stands for a value. */
const MAX_PASSES = 8;
const DATE = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/i;

function dateOf(text: string): Date | undefined {
  // The constructor would turn 30 February into 2 March.
  const day = new Date(text.slice(0, 10));
  return DATE.test(text) && day.toJSON()?.startsWith(text.slice(0, 10))
    ? new Date(text)
    : undefined;
}

/** The value that was meant, where the wire could not carry it as the schema wants it. */
function revive(sent: unknown, issue: $ZodIssue, fromText: boolean): unknown {
  const expected = issue.code === 'invalid_type' ? issue.expected : undefined;
  if (expected === 'bigint' && Number.isSafeInteger(sent)) return BigInt(sent as number);
  if (typeof sent !== 'string') return undefined;
  if (expected === 'date') return dateOf(sent);
  if (expected === 'bigint') return /^-?\d{1,1000}$/.test(sent) ? BigInt(sent) : undefined;
  if (!fromText) return undefined;
  if (issue.code === 'invalid_value') return issue.values.find((each) => String(each) === sent);
  if (expected === undefined) return undefined;
  if (expected === 'array' && !sent.startsWith('[')) return sent.split(',');
  if (expected === 'number') return /^-?\d*\.?\d+(e[+-]?\d+)?$/i.test(sent) ? +sent : undefined;
  try {
    const json: unknown = JSON.parse(sent);
    return typeof json === 'string' || typeof json === 'number' ? undefined : json;
  } catch {
    return undefined;
  }
}

/** Replaces in `root` each value that an issue shows to need reviving. Says whether any did. */
function reviveAll(
  root: unknown,
  issues: readonly $ZodIssue[],
  fromText: boolean,
  base: PropertyKey[] = [],
): boolean {
  let changed = false;
  for (const issue of issues) {
    const path = [...base, ...issue.path];
    if (issue.code === 'invalid_union') {
      // The branch with the fewest faults is the one that was meant.
      const branches = issue.errors.toSorted((a, b) => a.length - b.length);
      if (branches.some((each) => reviveAll(root, each, fromText, path))) changed = true;
      continue;
    }
    const key = path.pop() as string;
    const holder = path.reduce((at, step) => (at as JsonObject)?.[step as string], root);
    if (typeof holder !== 'object' || !holder || !Object.hasOwn(holder, key)) continue;
    const value = revive((holder as JsonObject)[key], issue, fromText);
    if (value === undefined) continue;
    (holder as JsonObject)[key] = value;
    changed = true;
  }
  return changed;
}

function describe(issues: readonly $ZodIssue[]): string {
  const lines = issues.slice(0, MAX_ISSUES_TOLD).map((issue) => {
    const isDate = issue.code === 'invalid_type' && issue.expected === 'date';
    const message = isDate ? 'Expected a date such as 2026-01-31T09:00:00Z' : issue.message;
    return issue.path.length > 0 ? `${toDotPath(issue.path)}: ${message}` : message;
  });
  if (issues.length > lines.length) lines.push(`and ${issues.length - lines.length} more`);
  return lines.join('; ');
}

/**
 * Checks what a client sent. Dates and big integers arrive as text, and with `fromText`, as for a
 * prompt or a URI, so does everything else.
 */
export async function parseInput(
  schema: $ZodType | undefined,
  sent: unknown,
  { fromText = false, what = 'arguments' } = {},
): Promise<unknown> {
  if (!schema) return sent;
  let value = sent;
  for (let pass = 1; ; pass++) {
    const { success, data, error } = await safeParseAsync(schema, value);
    if (success) return data;
    if (pass === 1) value = copyOf(sent);
    if (pass === MAX_PASSES || !reviveAll(value, error.issues, fromText)) {
      const message = `Invalid ${what}. ${describe(error.issues)}`;
      throw Object.assign(new RequestError(message, { invalidParams: true }), { cause: error });
    }
  }
}

/** Copies arrays and plain objects, and shares the rest. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copyOf(each)]));
}

/** Checks a result, and returns it without the keys that the schema does not know. */
export async function parseOutput(schema: $ZodType | undefined, value: unknown): Promise<unknown> {
  if (!schema) return value;
  const { success, data, error } = await safeParseAsync(schema, value);
  if (success) return data;
  throw new Error(`The result does not fit the output schema. ${describe(error.issues)}`);
}
