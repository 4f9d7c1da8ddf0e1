import type { Check, Lesson, Translated } from '../model.js';

export const UNIT_FILE = 'unit.yaml';
export const UNIT_FORMAT = 'blockwright-unit';
export const UNIT_VERSION = 1;

/** As many as can have their marks in the 255 characters of SCORM 1.2's bookmark. */
export const MAX_LESSONS = 20;

export type UnitText = { title?: string; description?: string };

/** Lessons in an order, with one mark for them all. As plain JSON, it is all that a page needs. */
export interface Unit extends Translated<UnitText> {
  format: typeof UNIT_FORMAT;
  version: typeof UNIT_VERSION;
  /** Safe as a file's name. */
  id: string;
  title: string;
  description?: string;
  /** The least mean of the lessons' scores that passes. Without it, each lesson must be passed. */
  pass?: number;
  lessons: Lesson[];
  untranslated?: Lesson['untranslated'];
}

/** A score for each lesson, or undefined where it has none. */
type Scores = (number | undefined)[];

/** A unit's score. Each lesson has an equal share, whether or not it has been begun. */
export function meanOf(scores: Scores): number {
  const sum = scores.reduce<number>((total, score = 0) => total + score, 0);
  return Math.round((sum / scores.length) * 1e4) / 1e4;
}

export const hasPassed = ({ pass, lessons }: Unit, scores: Scores): boolean =>
  pass === undefined
    ? lessons.every((lesson, at) => (scores[at] ?? 0) >= lesson.pass)
    : meanOf(scores) >= pass;

/** How much of its lesson's share a check has. */
export const shareOf = ({ checks }: Lesson, { weight }: Check): number =>
  weight / checks.reduce((sum, check) => sum + check.weight, 0);
