import type { Table } from '#base';
import { isolateAll, loadTexts, partOf } from '#base/languages';

const fetched = new Map<string, Promise<void>>();

/** Hands over the parts of a language that hold some keys, or all its parts, each only once. */
export async function fetchParts(
  lang: string,
  keys: readonly string[] | undefined,
  adopt: (texts: Table) => void,
): Promise<void> {
  const fetchPart = (part?: string) => {
    const id = `${lang} ${part}`;
    if (!fetched.has(id))
      fetched.set(
        id,
        loadTexts(lang, part ? [part] : undefined)
          .then(isolateAll)
          .then(adopt),
      );
    return fetched.get(id);
  };
  await Promise.all(keys?.map(partOf).map(fetchPart) ?? [fetchPart()]);
}
