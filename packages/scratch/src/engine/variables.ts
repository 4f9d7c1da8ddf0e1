import type { Holder } from './holder.js';
import type { Value } from './values.js';

export interface Variable {
  id: string;
  name: string;
  cell: Holder;
}

export interface List {
  id: string;
  name: string;
  items: Value[];
}

/** Finds a variable or list by id and then by name, a sprite's own before the stage's. */
export function lookUp<T extends Variable | List>(
  own: T[],
  shared: T[],
  id: string | null | undefined,
  name: string,
): T | undefined {
  const hasId = (each: T) => each.id === id;
  const hasName = (each: T) => each.name === name;
  return own.find(hasId) ?? shared.find(hasId) ?? own.find(hasName) ?? shared.find(hasName);
}
