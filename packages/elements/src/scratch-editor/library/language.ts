import type { Language } from '#base';
import { NAMES } from '#scratch/library';
import { fetchTexts, languageFor, languageOf } from '../../shared/messages.js';

/** An element's language, once it has the library's names. A name that is chosen is kept. */
export async function libraryLanguage(host: Element): Promise<Language> {
  const lang = languageOf(host);
  await fetchTexts(lang, [`${NAMES.scope}.`]);
  return languageFor(lang);
}
