import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Diagnostic } from '#base';
import { textsOf } from '#lesson';
import { percent } from '#lesson/marking';
import { auditLesson, lessonIn, type Audit, type Lesson } from 'blockwright/lesson';
import { loadLesson } from 'blockwright/lesson/node';
import { InputError, worded } from '../../output.js';
import { checkMessages as say } from './messages.js';
import { requireSound } from './require-sound.js';
import { isUnit, refuseUnit } from './unit.js';

export interface Opened {
  /** Undefined if it cannot be read. One that only fails its audit can still be shown. */
  lesson?: Lesson;
  solution?: string | Uint8Array;
  scores?: Omit<Audit, 'diagnostics'>;
  diagnostics: Diagnostic[];
  inputs: string[];
}

/** Reads a lesson. The paths that come back lead from the working folder, as editors need. */
export async function openLesson(path: string): Promise<Opened> {
  if (isUnit(path)) await refuseUnit(path);
  const folder = /\.ya?ml$/i.test(path) ? dirname(path) : path;
  if (folder === path && (await stat(path).catch(() => undefined))?.isFile()) {
    throw new InputError(say('notALesson', { path }));
  }
  const read = await loadLesson(path);
  const audited = read.ok ? await auditLesson(read) : undefined;
  return {
    lesson: read.lesson,
    solution: read.solution,
    scores: audited && { starter: audited.starter, solution: audited.solution },
    diagnostics: [...read.diagnostics, ...(audited?.diagnostics ?? [])].map((each) => ({
      ...each,
      file: join(folder, each.file ?? ''),
    })),
    inputs: read.inputs.map((input) => join(folder, input)),
  };
}

export const requireLesson = ({ lesson, diagnostics }: Opened, json?: boolean): Lesson =>
  requireSound(lesson, diagnostics, json);

export function describeScores({ starter, solution }: NonNullable<Opened['scores']>): string {
  const values = { starter: percent(starter) };
  return worded(
    solution === undefined
      ? say('starter', values)
      : say('scores', { ...values, solution: percent(solution) }),
  );
}

/** A line for each translation that is not whole. */
export function describeGaps(lessons: Lesson[]): string[] {
  const tags = new Set(lessons.flatMap(({ translations = [] }) => translations));
  const all = lessons.flatMap(textsOf).length;
  return [...tags].flatMap((tag) => {
    const left = lessons.flatMap((lesson) => {
      const shown = lessonIn(lesson, tag);
      return shown.terms
        ? (shown.untranslated?.texts ?? [])
        : shown.language === tag
          ? []
          : textsOf(lesson);
    });
    return left.length > 0 ? worded(say('translated', { tag, done: all - left.length, all })) : [];
  });
}
