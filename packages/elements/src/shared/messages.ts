import {
  fillIn,
  translate as inLanguage,
  type Language,
  type Message,
  type Messages,
  type Table,
  type Values,
} from '#base';

/** Gives a text in the element's language, with each `{name}` in it filled in. */
export type Translate<Key extends string> = (key: Key, values?: Values) => string;

export type TranslatorOf<Of extends { english: Table }> = Translate<keyof Of['english'] & string>;

const EVERY_LANGUAGE = '*';
const tables = new Map<string, Table>();
const listeners = new Set<() => void>();
let observer: MutationObserver | undefined;
let version = 0;
let replaced = 0;

/** Has every element look at its language and texts again. */
export const announceLanguage = (): void => listeners.forEach((listener) => listener());

function add(to: Map<string, Table>, lang: string, texts: Table): void {
  to.set(lang, { ...to.get(lang), ...texts });
  version++;
  announceLanguage();
}

/**
 * Replaces texts in every element, for one language or for all. A text with `{count}` may give
 * its plural forms with `|` between them, in the order zero, one, two, few, many, other.
 *
 * @example
 * setMessages({ 'test-panel.run': 'Los' }, { lang: 'de' });
 */
export function setMessages(messages: Table, { lang = EVERY_LANGUAGE } = {}): void {
  replaced++;
  add(tables, lang.toLowerCase(), messages);
}

/** A number that changes with the table, for what is drawn outside Lit. */
export const messagesVersion = () => version;

/** The same for a host's texts alone, which does not change as more parts of a language arrive. */
export const replacements = () => replaced;

/** As `closest`, through shadow roots. */
export const nearest = (element: Element | undefined, selector: string): HTMLElement | undefined =>
  element &&
  (element.closest<HTMLElement>(selector) ??
    nearest((element.getRootNode() as ShadowRoot).host, selector));

/** The nearest `lang`, through shadow roots. */
export function languageAround(element: Element): string {
  const root = element.getRootNode();
  const lang = element.closest('[lang]')?.getAttribute('lang')?.toLowerCase();
  return lang || (root instanceof ShadowRoot ? languageOf(root.host) : 'en');
}

/** The language that an element takes from its content or its user, or else from around it. */
export const languageOf = (element: Element & { contentLang?: string }): string =>
  element.contentLang?.toLowerCase() || languageAround(element);

/** Built-in texts, by the language that they were fetched for. */
const builtIn = new Map<string, Table>();
const asked = new Set<string>();

/** Fetches the built-in texts that go with some keys, or all of them. English needs none. */
export function fetchTexts(lang: string, keys?: string[]): Promise<void> | undefined {
  if (/^en\b/.test(lang)) return undefined;
  const adopt = (texts: Table) => add(builtIn, lang, texts);
  // If they cannot be fetched, English stays.
  return import('./fetch-texts.js')
    .then(({ fetchParts }) => fetchParts(lang, keys, adopt))
    .catch(() => {});
}

/** What replaces the English text of a key in this language, if anything does. */
export function replacementOf(key: string, lang: string): string | undefined {
  const candidates = [lang, lang.split('-')[0]!, EVERY_LANGUAGE].map((each) => tables.get(each));
  const text = [...candidates, builtIn.get(lang)]
    .map((table) => table?.[key])
    .find((it) => it !== undefined);
  if (text === undefined && asked.size < asked.add(lang + key).size) void fetchTexts(lang, [key]);
  return text;
}

/**
 * Fetches all of a built-in language. Elements fetch what they need themselves, so this is for
 * calling `translate` without one.
 */
export async function loadMessages(lang: string): Promise<void> {
  await fetchTexts(lang.toLowerCase());
}

export const languageFor = (tag: string): Language => ({
  tag,
  textOf: (key) => replacementOf(key, tag),
});

/**
 * A diagnostic, run error or check result in a language. It is English where there is no text for
 * its key.
 *
 * @example
 * translate(canvas.diagnostics[0], 'de');
 */
export const translate = (message: Message, lang: string): string =>
  inLanguage(message, languageFor(lang.toLowerCase()));

/** Calls the listener when the table or any `lang` in the page changes. Returns how to stop. */
export function watchMessages(listener: () => void): () => void {
  if (listeners.add(listener).size === 1) {
    observer = new MutationObserver(announceLanguage);
    observer.observe(document, { subtree: true, attributeFilter: ['lang', 'dir'] });
  }
  return () => void (listeners.delete(listener) && listeners.size === 0 && observer?.disconnect());
}

/**
 * An element's way to its texts.
 *
 * @example
 * readonly #t = localize(this, messages);
 */
export function localize<English extends Table>(
  host: Element,
  { scope, english }: Pick<Messages<English>, 'scope' | 'english'>,
): Translate<keyof English & string> {
  return (key, values = {}) => {
    const language = languageFor(languageOf(host));
    const text = language.textOf(`${scope}.${key}`);
    return text === undefined
      ? fillIn(english[key]!, values, { ...language, tag: 'en' })
      : fillIn(text, values, language);
  };
}
