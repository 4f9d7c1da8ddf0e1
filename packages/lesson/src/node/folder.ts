import { basename, dirname } from 'node:path';
import { diskFolder } from '#sb3/disk';
import { readFolder, type LessonResult } from '../source/read.js';

/**
 * Reads a lesson and its solution, given its folder or its YAML file. It reads nothing outside that
 * folder. Diagnostics name files by their paths inside it.
 */
export function loadLesson(path: string): Promise<LessonResult> {
  const [folder, file] = /\.ya?ml$/i.test(path) ? [dirname(path), basename(path)] : [path];
  return readFolder(diskFolder(folder), { file, withSolution: true });
}
