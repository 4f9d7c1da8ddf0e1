/** Something said to a user, as plain JSON, so that it can be stored, sent and translated. */
export interface Message {
  /** Names the text in every language, such as `sb3.text.unknownBlock`. */
  key: string;
  /** What fills the text's placeholders. */
  values: Values;
  /** The text in English. */
  message: string;
}

/** A user's own words and numbers are never translated. A message inside another is. */
export type Value = string | number | Message | readonly (string | number | Message)[];
export type Values = Readonly<Record<string, Value>>;

/** A language, and its text for a key if it has one. */
export interface Language {
  tag: string;
  textOf(key: string): string | undefined;
}

export const ENGLISH: Language = { tag: 'en', textOf: () => undefined };

type Style = 'and' | 'or' | 'number' | 'sentences';
const PLACEHOLDER = /\{(\w+)(?::(and|or|number|sentences))?\}/g;
/** Blocks and code have these digits, whatever the language. */
const DIGITS = { numberingSystem: 'latn' };
const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Our English is British. A page's `lang` may be anything, and `Intl` throws on a bad one. */
function localeOf(tag: string): string {
  try {
    return /^en\b/i.test(tag) ? 'en-GB' : Intl.getCanonicalLocales(tag)[0]!;
  } catch {
    return 'en-GB';
  }
}

/** Forms are in the order of the language's plural categories. The last serves for any left out. */
function formFor(text: string, count: number, tag: string): string {
  const forms = text.split('|');
  if (forms.length === 1) return text;
  const rules = new Intl.PluralRules(localeOf(tag));
  const { pluralCategories } = rules.resolvedOptions();
  const order = PLURAL_ORDER.filter((each) => (pluralCategories as string[]).includes(each));
  const category = rules.select(count);
  const at =
    category === 'other'
      ? -1
      : forms.length === 2
        ? +(category !== 'one')
        : order.indexOf(category);
  return forms.at(at) ?? forms.at(-1)!;
}

function show(value: Value, style: string | undefined, language: Language): string {
  if (typeof value !== 'object') {
    return style === 'number'
      ? value.toLocaleString(localeOf(language.tag), DIGITS)
      : String(value);
  }
  if ('key' in value) return translate(value, language);
  const items = value.map((item) => show(item, undefined, language));
  if (style !== 'and' && style !== 'or') return items.join(style ? ' ' : ', ');
  const type = style === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(localeOf(language.tag), { type }).format(items);
}

/**
 * Fills in a text. `{name}` is a value, and a list has commas between its items. `{name:and}` and
 * `{name:or}` are lists in words, `{name:sentences}` is a row of messages, and `{name:number}` has
 * its digits grouped. Where there is a `count`, `|` separates the singular from the plural.
 */
export function fillIn(text: string, values: Values, language = ENGLISH): string {
  const { count } = values;
  const form = typeof count === 'number' ? formFor(text, count, language.tag) : text;
  return form.replace(PLACEHOLDER, (mark, name: string, style?: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    return value === undefined ? mark : show(value, style, language);
  });
}

/** A message in a language, or in English where that language lacks it. */
export function translate({ key, values, message }: Message, language: Language): string {
  const text = key === SENTENCES ? '{parts:sentences}' : language.textOf(key);
  return text === undefined ? message : fillIn(text, values, language);
}

type NameIn<Mark extends string> = Mark extends `${infer Name}:${Style}`
  ? Name
  : Mark extends '' | `${string}${' ' | '"' | ':' | '{' | '…'}${string}`
    ? never
    : Mark;
type Placeholders<Text> = Text extends `${string}{${infer Mark}}${infer Rest}`
  ? NameIn<Mark> | Placeholders<Rest>
  : never;
export type Arguments<Text> = Text extends unknown
  ? [Placeholders<Text>] extends [never]
    ? [values?: Values]
    : [values: Values & Record<Placeholders<Text>, Value>]
  : never;

export type Table = Readonly<Record<string, string>>;

/** A table of English texts. Calling it says one of them. */
export interface Messages<English extends Table = Table> {
  <Key extends keyof English & string>(key: Key, ...values: Arguments<English[Key]>): Message;
  /** What comes before each key, with a dot. */
  readonly scope: string;
  readonly english: English;
}

/**
 * Declares the English texts of one part of the library. Write whole sentences, and keep the table
 * beside the code that uses it, so that it is loaded with that code alone.
 *
 * @example
 * const say = defineMessages('blocksworld.plan', {
 *   tooLong: 'The plan has {count} step.|The plan has {count} steps.',
 * });
 * const problem = { severity: 'error', code: 'long-plan', ...say('tooLong', { count: 9 }) };
 */
/* @__NO_SIDE_EFFECTS__ */
export function defineMessages<const English extends Table>(
  scope: string,
  english: English,
): Messages<English> {
  const say = (key: string, values: Values = {}): Message => ({
    key: `${scope}.${key}`,
    values,
    message: fillIn(english[key]!, values),
  });
  return Object.assign(say, { scope, english }) as Messages<English>;
}

const SENTENCES = 'sentences';

/** Whole sentences, one after another. Those that are undefined are left out. */
export function sentences(...all: (Message | undefined)[]): Message {
  const parts = all.filter((part) => part !== undefined);
  if (parts.length === 1) return parts[0]!;
  return { key: SENTENCES, values: { parts }, message: fillIn('{parts:sentences}', { parts }) };
}

/** Words that are not ours to translate: a user's, a library's or a service's. */
export const verbatim = (text: string): Message => ({
  key: 'verbatim',
  values: { text },
  message: text,
});

/** A browser's or a library's own English, which other languages replace with a text of ours. */
export const foreign = (name: string, message: string, values: Values = {}): Message => ({
  key: `foreign.${name}`,
  values,
  message,
});

/** The name in `foreignMessages` of an error of the browser's. */
function foreignName(error: unknown): string | undefined {
  if (error instanceof DOMException) {
    return /^Quota/.test(error.name) ? 'storageFull' : 'browser';
  }
  if (!(error instanceof TypeError)) return undefined;
  if (/import.* module/i.test(error.message)) return 'code';
  return /to fetch|^load failed|^network/i.test(error.message) ? 'network' : undefined;
}

/** An error whose message can be translated. */
export class MessageError extends Error implements Message {
  readonly key: string;
  readonly values: Values;

  constructor({ key, values, message }: Message, options?: ErrorOptions) {
    super(message, options);
    this.key = key;
    this.values = values;
  }
}

/** Only the message of a diagnostic, an error or anything else that was thrown. */
export function toMessage(source: unknown): Message {
  const { key, values, message } = Object(source) as Partial<Message>;
  if (typeof message !== 'string') return verbatim(String(source));
  if (typeof key === 'string' && values) return { key, values, message };
  const name = foreignName(source);
  return name ? foreign(name, message) : verbatim(message);
}
