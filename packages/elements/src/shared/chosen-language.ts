/* The language that a user has picked, which the studios and the site share, in all tabs. */
import { nearestOf } from '#base/tags';
import { readStored, store } from './storage.js';

const KEY = 'blockwright:language';
const EVENT = 'bw-language';
/** Where storage is refused, a choice lasts as long as the page. */
let unstored: string | undefined;

/** `over` is the language that the page had asked for, if any. */
export function chooseLanguage(tag: string, over = ''): void {
  const choice = `${tag} ${over}`.trim();
  unstored = store(KEY, choice) ? undefined : choice;
  dispatchEvent(new Event(EVENT));
}

/**
 * The language to show. The user's choice comes first, unless the page now asks for another than it
 * did then. Next is what the page asks for, and last the browser's.
 */
export function preferredLanguage(offered: readonly string[], asked?: string): string {
  const [chosen, over] = (unstored ?? readStored(KEY))?.split(' ') ?? [];
  if (chosen && (!asked || asked === over || nearestOf([asked], chosen)))
    return nearestOf(offered, chosen) ?? asked ?? 'en';
  return asked ?? navigator.languages.map((tag) => nearestOf(offered, tag)).find(Boolean) ?? 'en';
}

export function watchLanguage(listener: () => void, signal?: AbortSignal): void {
  addEventListener(EVENT, listener, { signal });
  addEventListener('languagechange', listener, { signal });
  addEventListener('storage', ({ key }) => key === KEY && listener(), { signal });
}
