// The results of the tools: words for any model first, and the same facts as structured content.
import {
  fillIn,
  formatDiagnostic,
  isError,
  MessageError,
  sentences,
  type Diagnostic,
  type JsonObject,
} from '#base';
import type { CallToolResult } from 'blockwright/mcp';
import * as z from 'zod';
import { clamp, type Value } from '../engine/values.js';
import type { Data, InstanceState, ProjectState } from '../state.js';
import { say, type Kind } from './messages.js';

const MAX_DIAGNOSTICS = 100;
const MAX_NAMES = 100;
const MAX_TEXT = 100_000;
/** Letters in all that is read at once, where an item counts as a few. */
const MAX_STATE = 2_000_000;
const SHORTEST_CUT = 20;

export const result = (lines: string[], facts: object, failed = false): CallToolResult => ({
  content: [{ type: 'text', text: lines.filter(Boolean).join('\n') }],
  structuredContent: facts as JsonObject,
  ...(failed && { isError: true }),
});

/** Says what there is instead. */
export function noSuch(kind: Kind, name: string, others: readonly string[], where = ''): Error {
  const names = [...new Set(others)];
  const some = names.length > MAX_NAMES ? 'thereAreMore' : 'thereAre';
  const advice =
    names.length > 0 ? say(some, { names: names.slice(0, MAX_NAMES) }) : say('thereAreNone');
  const missing = say(where ? 'noSuchIn' : 'noSuch', { kind: say(`kind.${kind}`), name, where });
  return new MessageError(sentences(missing, advice));
}

const diagnosticSchema = z.object({
  severity: z.enum(['error', 'warning']),
  code: z.string(),
  message: z.string(),
  file: z.string().optional(),
  line: z.number().optional(),
  col: z.number().optional(),
  blockId: z.string().optional(),
});

export const diagnosticList = z.array(diagnosticSchema);

/** A model reads English, so the schema leaves out the key and the values. */
export const forModel = (diagnostic: Diagnostic) => diagnosticSchema.parse(diagnostic);

export const scripts = (count: number) => fillIn('{count} script|{count} scripts', { count });

export const compiled = z.object({ ok: z.boolean(), diagnostics: diagnosticList });

/** Errors come first, so that they are the last to be left out. */
const foremost = (all: Diagnostic[]) =>
  [...all.filter(isError), ...all.filter((each) => !isError(each))].slice(0, MAX_DIAGNOSTICS);

export const diagnosticLines = (all: Diagnostic[]) => [
  ...foremost(all).map(formatDiagnostic),
  ...(all.length > MAX_DIAGNOSTICS ? [`And ${all.length - MAX_DIAGNOSTICS} more.`] : []),
];

export function compileReport(all: Diagnostic[], success: string, failure = '', facts = {}) {
  const errors = all.filter(isError).length;
  const tally = fillIn('{count} error.|{count} errors.', { count: errors });
  const verdict = errors > 0 ? `${tally} ${failure}`.trim() : success;
  const structured = { ok: errors === 0, diagnostics: foremost(all).map(forModel), ...facts };
  return result([...diagnosticLines(all), verdict], structured, errors > 0);
}

export const value = z.union([z.string(), z.number(), z.boolean()]);
const data = {
  variables: z.record(z.string(), value),
  lists: z.record(z.string(), z.array(value)),
};
const instance = z.object({
  x: z.number(),
  y: z.number(),
  direction: z.number(),
  visible: z.boolean(),
  size: z.number(),
  costume: z.number().describe('Counted from 0'),
  costumeName: z.string(),
  says: z.string(),
  ...data,
});

export const stateSchema = z.object({
  ...data,
  sprites: z.array(z.object({ name: z.string(), ...instance.shape, clones: z.array(instance) })),
  backdrop: z.number(),
  backdropName: z.string(),
  question: z.string().nullable(),
  shortened: z
    .record(z.string(), z.number())
    .optional()
    .describe('The true lengths of what was cut'),
});

/**
 * A state that JSON can carry: infinite numbers become the text that Scratch shows for them. With
 * `maxItems`, long lists and texts are cut, and so is the whole.
 */
export function portableState(state: ProjectState, maxItems = Infinity, maxClones = Infinity) {
  const shortened = new Map<string, number>();
  let room = MAX_STATE;
  function cut(name: string, whole: string, most: number): string {
    if (whole.length <= most || maxItems === Infinity) return whole;
    shortened.set(name, whole.length);
    return whole.slice(0, most);
  }
  const plain = (name: string, each: Value) => {
    room -= 4;
    if (typeof each === 'string') {
      const text = cut(name, each, clamp(room, SHORTEST_CUT, MAX_TEXT));
      room -= text.length;
      return text;
    }
    return typeof each === 'number' && !Number.isFinite(each) ? String(each) : each;
  };
  function convert<Holder extends Data>(holder: Holder, prefix: string): Holder {
    const table = <Item>(items: Record<string, Item>, change: (name: string, item: Item) => Item) =>
      Object.fromEntries(
        Object.entries(items).map(([name, item]) => [name, change(prefix + name, item)]),
      );
    return {
      ...holder,
      variables: table(holder.variables, plain),
      lists: table(holder.lists, (name, list) => {
        const items: Value[] = [];
        for (const item of list) {
          if (items.length >= maxItems || (room <= 0 && maxItems !== Infinity)) break;
          items.push(plain(`${name} ${items.length + 1}`, item));
        }
        if (items.length < list.length) shortened.set(name, list.length);
        return items;
      }),
    };
  }
  // Clones come last, when room runs out.
  const shared = convert(state, '');
  const originals = state.sprites.map((sprite) => convert(sprite, `${sprite.name}: `));
  for (const { name, clones } of originals)
    if (clones.length > maxClones) shortened.set(`${name} clones`, clones.length);
  const sprites = originals.map((sprite) => ({
    ...sprite,
    clones: sprite.clones
      .slice(0, maxClones)
      .map((clone: InstanceState, at) => convert(clone, `${sprite.name} clone ${at + 1}: `)),
  }));
  const whole = { ...shared, sprites };
  return shortened.size > 0 ? { ...whole, shortened: Object.fromEntries(shortened) } : whole;
}
