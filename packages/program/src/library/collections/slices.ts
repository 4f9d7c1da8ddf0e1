import { itemsOf, sliceBy } from '../../python/collections.js';
import { raise } from '../../python/errors.js';
import { cpython } from '../../python/messages.js';
import { reserve } from '../../python/meter.js';
import { asInteger, typeName, type Value } from '../../python/values.js';

/** `list[start:stop:step] = items`, or with no items, `del` of that part. */
export function replaceSlice(list: Value, start: Value, stop: Value, step: Value, given?: Value) {
  if (!Array.isArray(list)) {
    const key = given === undefined ? 'noItemDeletion' : 'noItemAssignment';
    raise('TypeError', cpython(key, { type: typeName(list) }));
  }
  const places = sliceBy([...list.keys()], start, stop, step) as number[];
  const items = given === undefined ? [] : itemsOf(given);
  const isRun = step === null || asInteger(step) === 1n;
  if (!isRun && given !== undefined) {
    if (items.length !== places.length)
      raise('ValueError', cpython('sliceSize', { given: items.length, size: places.length }));
    return places.forEach((place, index) => (list[place] = items[index]!));
  }
  const gone = new Set(places);
  const kept = list.filter((_, index) => !gone.has(index));
  const at = isRun && start !== null ? list.slice(0, Number(start)).length : 0;
  reserve(kept.length + items.length, list.length * 8 + items.length);
  list.length = 0;
  for (const item of kept.slice(0, at).concat(items, kept.slice(at))) list.push(item);
}
