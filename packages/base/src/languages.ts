/* `#base/languages`: the translations that are built in. Nothing in English loads this. */
import TEXTS from '#base/texts';
import type { Language, Table } from './messages.js';
import { builtInFor } from './tags.js';

export { isolateAll } from './isolates.js';
export { partOf } from './parts.js';
export { builtInFor, LANGUAGES } from './tags.js';

/** Some parts of a language's texts, or all. A language that is not built in has none. */
export async function loadTexts(tag: string, parts?: readonly string[]): Promise<Table> {
  const loaders = Object.entries(TEXTS[builtInFor(tag) ?? 'en'] ?? {});
  const wanted = loaders.filter(([part]) => parts?.includes(part) ?? true);
  const loaded = await Promise.all(wanted.map(([, load]) => load()));
  return Object.assign({}, ...loaded.map((part) => part.default));
}

/** A whole language to `translate` into. It is English if none is built in for the tag. */
export async function builtInLanguage(tag: string): Promise<Language> {
  const texts = await loadTexts(tag);
  return { tag: builtInFor(tag) ?? 'en', textOf: (key) => texts[key] };
}
