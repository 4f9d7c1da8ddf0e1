import type { ReactiveControllerHost } from 'lit';

type Table = Readonly<Record<string, string>>;

/** The English texts of one element. In the shared table their keys are `name.key`. */
export interface Messages<Key extends string> {
  readonly name: string;
  readonly english: Readonly<Record<Key, string>>;
}

/** Gives a text in the element's language, with each `{name}` in it filled in. */
export type Translate<Key extends string> = (
  key: Key,
  values?: Readonly<Record<string, string | number>>,
) => string;

export type TranslatorOf<Of> = Of extends Messages<infer Key> ? Translate<Key> : never;

const EVERY_LANGUAGE = '*';
const tables = new Map<string, Table>();
const listeners = new Set<() => void>();
let observer: MutationObserver | undefined;
let version = 0;

const notify = () => listeners.forEach((listener) => listener());

/**
 * Replaces texts in every element, for one language or for all. A text with `{count}` may give
 * its singular and plural, with `|` between them.
 *
 * @example
 * setMessages({ 'test-panel.run': 'Los' }, { lang: 'de' });
 */
export function setMessages(messages: Table, { lang = EVERY_LANGUAGE } = {}): void {
  const key = lang.toLowerCase();
  tables.set(key, { ...tables.get(key), ...messages });
  version++;
  notify();
}

/** A number that changes with the table, for what is drawn outside Lit. */
export const messagesVersion = () => version;

export function defineMessages<Key extends string>(
  name: string,
  english: Record<Key, string>,
): Messages<Key> {
  return { name, english };
}

/** The nearest `lang` around an element, through shadow roots. */
export function languageOf(element: Element): string {
  const root = element.getRootNode();
  const lang = element.closest('[lang]')?.getAttribute('lang')?.toLowerCase();
  return lang || (root instanceof ShadowRoot ? languageOf(root.host) : 'en');
}

/** The languages that are built in. Each is fetched when an element first needs it. */
const BUILT_IN = new Map([['es', () => import('../locales/es.js')]]);
const builtIn = new Map<string, Table | undefined>();

function builtInTable(lang: string): Table | undefined {
  if (!builtIn.has(lang)) {
    builtIn.set(lang, undefined);
    const adopt = ({ messages }: { messages: Table }) => {
      builtIn.set(lang, messages);
      version++;
      notify();
    };
    // If it cannot be fetched, English stays.
    BUILT_IN.get(lang)?.().then(adopt, () => {});
  }
  return builtIn.get(lang);
}

/** What replaces the English text of a key in this language, if anything does. */
export function replacementOf(key: string, lang: string): string | undefined {
  const base = lang.split('-')[0]!;
  const candidates = [
    tables.get(lang),
    tables.get(base),
    tables.get(EVERY_LANGUAGE),
    builtInTable(base),
  ];
  return candidates.map((table) => table?.[key]).find((text) => text !== undefined);
}

/** Calls the listener when the table or any `lang` in the page changes. Returns how to stop. */
export function watchMessages(listener: () => void): () => void {
  if (listeners.add(listener).size === 1) {
    observer = new MutationObserver(notify);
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
export function localize<Key extends string>(
  host: ReactiveControllerHost & Element,
  { name, english }: Messages<Key>,
): Translate<Key> {
  return (key, values = {}) => {
    const text = replacementOf(`${name}.${key}`, languageOf(host)) ?? english[key];
    const forms = 'count' in values ? text.split('|') : [text];
    return forms
      .at(values.count === 1 ? 0 : -1)!
      .replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
  };
}
