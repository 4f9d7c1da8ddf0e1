/* A lesson's or a unit's text in other languages. Nothing here can change a mark or saved work. */
import { own } from '#base';
import { nearestOf } from '#base/tags';
import type { Check, Lesson, LessonText, Step, Translated } from './model.js';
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
  return { ...original, language, title, steps, checks, terms, pictures };
}

/** A unit and each of its lessons in a language, as `lessonIn` gives a lesson. */
export function unitIn(unit: Unit, tag: string | undefined): Unit {
  const { original, language, text } = split<UnitText, Unit>(unit, tag);
  const lessons = unit.lessons.map((lesson) => lessonIn(lesson, tag));
  return { ...original, ...(text && { ...text, language }), lessons };
}
