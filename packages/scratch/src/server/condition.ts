// What `run` and `step` can wait for. It is data, so that its schema alone shows how to write it.
import { own } from '#base';
import * as z from 'zod';
import { compare, equals, toText, type Value } from '../engine/values.js';
import type { Player } from '../player.js';
import { noSuch, value } from './reports.js';
import { holderIn, namesIn, type Holder } from './state-parts.js';

const FACTS = 'x y direction size visible costumeName says clones backdropName question'.split(' ');
const SAMPLE = '{"name": "score", "op": ">=", "value": 5}';
const MAX_SHOWN = 200;

export const condition = z
  .strictObject(
    {
      name: z.string().describe(`A variable, a list, or one of: ${FACTS.join(', ')}`),
      sprite: z.string().optional().describe('Whose it is, unless it is global'),
      op: z.enum(['=', '!=', '<', '<=', '>', '>=', 'contains']).default('='),
      value,
    },
    {
      error: ({ code }) =>
        code === 'invalid_type' ? `Give an object, such as ${SAMPLE}` : undefined,
    },
  )
  .describe(
    `Ends at the first frame where this holds, such as ${SAMPLE}. A list counts as its length, except with contains.`,
  );

type Condition = z.output<typeof condition>;

/** The project's own names come before ours. */
function valueIn(holder: Holder, name: string): Value | Value[] | undefined {
  const datum = own(holder.variables, name) ?? own(holder.lists, name);
  if (datum !== undefined || !FACTS.includes(name)) return datum;
  const fact = own<unknown>({ ...holder }, name);
  return Array.isArray(fact) ? fact.length : fact === null ? '' : (fact as Value | undefined);
}

/** As Scratch's own blocks judge it: 3 is "3", and capitals do not count. */
function holds(found: Value | Value[], { op, value: wanted }: Condition): boolean {
  if (op === 'contains') {
    if (Array.isArray(found)) return found.some((item) => equals(item, wanted));
    return toText(found).toLowerCase().includes(toText(wanted).toLowerCase());
  }
  const order = compare(Array.isArray(found) ? found.length : found, wanted);
  return op === '!=' ? order !== 0 : op.includes(order < 0 ? '<' : order > 0 ? '>' : '=');
}

/** Follows one condition through a call. A name that the project lacks is refused at once. */
export class Watch {
  held = false;
  #found: Value | Value[];

  constructor(
    private readonly player: Player,
    private readonly condition: Condition,
  ) {
    this.#found = this.#read();
  }

  #read(): Value | Value[] {
    const { name, sprite } = this.condition;
    const state = this.player.readState();
    const holder = holderIn(state, sprite, (each) => valueIn(each, name) !== undefined);
    if (holder) return valueIn(holder, name)!;
    const known = [...namesIn(state, 'variables', 'lists'), ...FACTS];
    throw noSuch('reading', name, known, sprite);
  }

  check(): boolean {
    return (this.held = holds((this.#found = this.#read()), this.condition));
  }

  verdict(time: string): string {
    const found = this.#found;
    const now = Array.isArray(found)
      ? `has the length ${found.length}`
      : `is ${toText(found).slice(0, MAX_SHOWN) || 'empty'}`;
    return `The condition ${this.held ? 'held after' : 'did not hold in'} ${time}: ${this.condition.name} ${now}.`;
  }
}
