// Which of Scratch's languages the parts of an editor are in.
import { ENGLISH, loadedGrammar, type Grammar } from '#sb3/editing';
import { codeFor } from '#sb3/locales';
import type { Files } from 'blockwright/sb3';
import { languageOf } from '../shared/messages.js';
import type { EditorContext } from './context.js';

/** The code of the element's `lang`. It is English if Scratch does not have that language. */
export const pageLanguageOf = (host: Element) => codeFor(languageOf(host)) ?? 'en';

/** That of the project's text. It is English until the project's language has loaded. */
export const textGrammarOf = ({ project }: EditorContext): Grammar =>
  loadedGrammar(project.outline.language ?? 'en') ?? ENGLISH;

const last = new WeakMap<Element, Record<'page' | 'own' | 'shown', string> & { origin: object }>();

/**
 * That of the blocks. A project opens in the page's language, or in its own if the page's is
 * English. From then on, blocks follow whichever of the two has changed last.
 */
export function blockLanguageOf({ host, project }: EditorContext): string {
  const [page, own] = [pageLanguageOf(host), codeFor(project.outline.language ?? 'en') ?? 'en'];
  const [was, { origin }] = [last.get(host), project.document];
  let shown = page === 'en' ? own : page;
  if (was?.origin === origin) shown = own !== was.own ? own : page !== was.page ? page : was.shown;
  last.set(host, { page, own, shown, origin });
  return shown;
}

/** For a choice that leaves the text as it is, such as English under a Spanish page. */
export function showBlocksIn(context: EditorContext, language: string): void {
  blockLanguageOf(context);
  last.get(context.host)!.shown = language;
}

/** A project to start from, in the element's language if that can be had. */
export async function inPageLanguage(host: Element, files: Files): Promise<Files> {
  const language = pageLanguageOf(host);
  if (language === 'en') return files;
  const translating = await import('#sb3/translate').catch(() => undefined);
  return (await translating?.translateProject(files, language))?.files ?? files;
}
