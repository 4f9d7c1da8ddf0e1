import { MessageError, toMessage } from '#base';
import { codeFor, fetchTable, LOCALE_CODES, readTable } from '#sb3/locales';
import { clipped, Problems, type Place } from '../problems.js';
import { ENGLISH, translated, type Grammar } from './grammar.js';
import { say } from './messages.js';

/** The codes of the languages that scripts can be written in. */
export const LANGUAGES: readonly string[] = ['en', ...LOCALE_CODES];

const grammars = new Map([['en', ENGLISH]]);

/**
 * Fetches a language, so that `parseScripts` can use it in a browser. Node needs no such call, and
 * `compile` makes its own. Resolves to false if there is no such language or it cannot be fetched.
 */
export async function loadLanguage(language: string): Promise<boolean> {
  const code = codeFor(language);
  if (!code || grammars.has(code)) return code !== undefined;
  const table = readTable?.(code) ?? (await fetchTable(code).catch(() => undefined));
  if (table) grammars.set(code, translated(table));
  return table !== undefined;
}

/** A language's grammar, if it has been loaded. */
export const loadedGrammar = (language: string) => grammars.get(codeFor(language) ?? '');

/** A language's grammar. If there is none, that is reported at `at`. */
export function grammarFor(language: string, at: Place, problems: Problems): Grammar | undefined {
  const code = codeFor(language);
  if (!code) {
    return problems.error(
      at,
      'unknown-language',
      say('unknownLanguage', { language: clipped(language) }),
    );
  }
  if (!grammars.has(code) && readTable) grammars.set(code, translated(readTable(code)));
  return (
    grammars.get(code) ??
    problems.error(
      at,
      'language-not-loaded',
      say('languageNotLoaded', { language: clipped(language) }),
    )
  );
}

/** A language's grammar. If there is none, it throws a `MessageError` that says why. */
export function soundGrammar(language: string): Grammar {
  const problems = new Problems();
  const grammar = grammarFor(language, {}, problems);
  if (!grammar) throw new MessageError(toMessage(problems.list[0]));
  return grammar;
}
