import { textsOf, type Lesson, type LessonText, type Step } from './model.js';
import { termsOf } from './terms.js';

type Hinted = { hint?: string };

const only = <T>(table: Record<string, T>, isKept: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(table).filter(([key]) => isKept(key)));

/** Leaves out the pictures that only the hints of hidden checks show. */
function picturesOf(
  { pictures, steps }: { pictures: Lesson['pictures']; steps: Partial<Step>[] },
  all: Hinted[],
  kept: Hinted[],
) {
  const hintsOf = (some: Hinted[]) => some.map(({ hint }) => hint).join('\n');
  const shown = [hintsOf(kept), ...steps.flatMap(({ text = '', hints = [] }) => [text, ...hints])];
  const hints = hintsOf(all);
  return only(
    pictures,
    (path) => !hints.includes(path) || shown.some((text) => text.includes(path)),
  );
}

/** The lesson as a learner may have it: without hidden checks, or what only they need. */
export function withoutHidden(lesson: Lesson): Lesson {
  const checks = lesson.checks.filter(({ hidden }) => !hidden);
  if (checks.length === lesson.checks.length) return lesson;
  const quoted = termsOf({ ...lesson, checks });
  const isQuoted = (term: string) => quoted.has(term);
  const narrowed = (text: LessonText): LessonText => {
    const told = only(text.checks, (name) => checks.some((check) => check.name === name));
    const pictures = picturesOf(text, Object.values(text.checks), Object.values(told));
    return { ...text, checks: told, terms: only(text.terms, isQuoted), pictures };
  };
  const { texts, terms, untranslated } = lesson;
  const shown = textsOf({ ...lesson, checks });
  return {
    ...lesson,
    checks,
    pictures: picturesOf(lesson, lesson.checks, checks),
    optimum: checks.some((check) => 'extraMoves' in check) ? lesson.optimum : undefined,
    ...(terms && { terms: only(terms, isQuoted) }),
    ...(untranslated && {
      untranslated: {
        ...untranslated,
        texts: untranslated.texts.filter((it) => shown.includes(it)),
      },
    }),
    ...(texts && {
      texts: Object.fromEntries(Object.entries(texts).map(([tag, text]) => [tag, narrowed(text)])),
    }),
  };
}
