/* Whom an answer is for: the locale of their launch, or before there is one, of their browser. */
import type { Language } from '#base';
import { builtInFor, builtInLanguage, isolateAll } from '#base/languages';
import { lessonIn, unitIn } from 'blockwright/lesson';
import type { Context as Call } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import type { Activity } from './catalogue.js';

export interface Reader {
  /** What they ask for. A lesson may have a translation for it, though we have none. */
  locale: string;
  /** Our own texts for that, for a page. A file or a gradebook gets those of `languageFor`. */
  language: Language;
}

/** A locale as a language tag, if it is one. Moodle writes `pt_br`. */
export function tagOf(locale: unknown): string | undefined {
  const isTag = typeof locale === 'string' && /^[a-z]{2,3}([_-][a-z\d]{1,16}){0,4}$/i.test(locale);
  return isTag ? locale.replaceAll('_', '-') : undefined;
}

const languages = new Map<string, Promise<Language>>();

export function languageFor(locale: string): Promise<Language> {
  const tag = builtInFor(locale) ?? 'en';
  if (!languages.has(tag)) languages.set(tag, builtInLanguage(tag));
  return languages.get(tag)!;
}

/** Keeps code and names in order within a sentence that runs right to left. */
const forPage = ({ tag, textOf }: Language): Language => ({
  tag,
  textOf(key) {
    const text = textOf(key);
    return text && isolateAll({ [key]: text })[key];
  },
});

/** From here on, the answer to a request is for this locale. With none, it stays as it is. */
export async function readAs(
  call: { set(name: 'reader', reader: Reader): void },
  locale: string | undefined,
): Promise<void> {
  if (locale) call.set('reader', { locale, language: forPage(await languageFor(locale)) });
}

/** The first of a browser's languages that we have. A page names its own, which outlasts a reload. */
export function localeOf({ req }: Pick<Call, 'req'>): string {
  const accepted = parseAccept(req.header('accept-language') ?? '').flatMap(({ type, q }) =>
    q > 0 ? (tagOf(type) ?? []) : [],
  );
  return tagOf(req.query('lang')) ?? accepted.find(builtInFor) ?? 'en';
}

/** An activity with its translation's words. It is for showing: work is marked by the original. */
export function activityIn(activity: Activity, { locale }: Reader): Activity {
  const unit = activity.unit && unitIn(activity.unit, locale);
  const lessons = unit?.lessons ?? activity.lessons.map((each) => lessonIn(each, locale));
  return { ...activity, unit, lessons, title: (unit ?? lessons[0]!).title };
}
