import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { diskFolder } from '#sb3/disk';
import { LESSON_FILE } from '../model.js';
import { readFolder, type LessonResult } from '../source/read.js';
import { UNIT_FILE } from '../unit/model.js';
import { readUnitFolder, type UnitResult } from '../unit/read.js';

export const isUnitFolder = (path: string): boolean =>
  existsSync(join(path, UNIT_FILE)) && !existsSync(join(path, LESSON_FILE));

function open(path: string) {
  const [folder, file] = /\.ya?ml$/i.test(path) ? [dirname(path), basename(path)] : [path];
  return [diskFolder(folder), { file, withSolution: true }] as const;
}

/**
 * Reads a lesson and its solution, given its folder or its YAML file. It reads nothing outside that
 * folder. Diagnostics name files by their paths inside it.
 */
export const loadLesson = (path: string): Promise<LessonResult> => readFolder(...open(path));

/** Reads a unit in the same way, with its lessons and their solutions. */
export const loadUnit = (path: string): Promise<UnitResult> => readUnitFolder(...open(path));
