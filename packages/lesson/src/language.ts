/* A lesson's or a unit's text in other languages. Nothing here can change a mark or saved work. */
import { own } from '#base';
import { nearestOf } from '#base/tags';
import {
  textsOf,
  type Check,
  type Lesson,
  type LessonText,
  type Step,
  type Translated,
} from './model.js';
import type { Unit, UnitText } from './unit/model.js';

/** The languages of a lesson or a unit, its own first. A unit has those of its lessons too. */
export function languagesOf(whole: Translated<unknown> & { lessons?: Lesson[] }): string[] {
  const { language, translations = [], lessons = [] } = whole;
  const theirs = lessons.flatMap((each) => (each.translations ? languagesOf(each) : []));
  return [...new Set([...(language ? [language] : []), ...translations, ...theirs])];
}

function split<Text, Whole>(whole: Whole & Translated<Text>, tag: string | undefined) {
  const { translations, texts = {}, ...original } = whole;
  const language = tag && nearestOf(languagesOf({ language: whole.language, translations }), tag);
  return { original, language, text: language ? own(texts, language) : undefined };
}

/**
 * A lesson in the language of a tag such as `es-MX`, or in its own if it has no such translation,
 * and in no other. `language` says which that is. Its `id` and its checks' `name`s stay, so it is
 * marked and saved as the original is: show a check's `label`, where it has one.
 *
 * @example
 * element.lesson = lessonIn(lesson, 'pt-BR');
 */
export function lessonIn(lesson: Lesson, tag: string | undefined): Lesson {
  const { original, language, text } = split<LessonText, Lesson>(lesson, tag);
  if (!text) return original;
  const steps = lesson.steps.map((step, at): Step => {
    const { hints = [], ...told } = text.steps[at] ?? {};
    return { ...step, ...told, hints: step.hints.map((hint, index) => hints[index] || hint) };
  });
  const checks = lesson.checks.map((check): Check => {
    const { name, hint } = own(text.checks, check.name) ?? {};
    return { ...check, ...(name && { label: name }), ...(hint && { hint }) };
  });
  const { title = lesson.title, terms } = text;
  const pictures = { ...lesson.pictures, ...text.pictures };
  const shown = { ...original, language, title, steps, checks, terms, pictures };
  const given = new Set([
    text.title,
    ...text.steps.flatMap(({ title, text, hints = [] }) => [title, text, ...hints]),
    ...Object.values(text.checks).flatMap(({ name, hint }) => [name, hint]),
  ]);
  const texts = textsOf(shown).filter((each) => !given.has(each));
  return texts[0] ? { ...shown, untranslated: { language: lesson.language!, texts } } : shown;
}

/** A unit as `lessonIn` gives a lesson. One of its lessons that lacks the language tries the unit's. */
export function unitIn(unit: Unit, tag: string | undefined): Unit {
  const { original, text } = split<UnitText, Unit>(unit, tag);
  const lessons = unit.lessons.map((lesson) =>
    lessonIn(lesson, tag && nearestOf(languagesOf(lesson), tag) ? tag : unit.language),
  );
  const shown = tag && nearestOf(languagesOf(unit), tag);
  if (!shown || shown === unit.language) return { ...original, lessons };
  const texts = (['title', 'description'] as const).flatMap((key) =>
    text?.[key] ? [] : (unit[key] ?? []),
  );
  const untranslated = unit.language &&
    texts[0] && { untranslated: { language: unit.language, texts } };
  return { ...original, ...text, language: shown, ...untranslated, lessons };
}
