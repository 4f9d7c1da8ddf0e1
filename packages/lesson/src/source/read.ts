import { withoutMarks, hashOf, type Diagnostic } from '#base';
import { insidePath, Problems, Reader, tooLarge, type Folder, type Place } from '#sb3/reading';
import { withoutHidden } from '../hidden.js';
import type { Content } from '../kinds/rules.js';
import {
  LESSON_FILE,
  LESSON_FORMAT,
  LESSON_VERSION,
  MAX_FILE_BYTES,
  type Lesson,
} from '../model.js';
import { refuse } from './faults.js';
import { materialOf } from './load.js';
import { readManifest } from './manifest.js';
import { sourceMessages as say } from './messages.js';
import { readPassages } from './prose.js';
import { checkSense } from './sense.js';
import { MAX_MANIFEST_BYTES, readSteps, readText } from './steps.js';
import { withSynonyms } from './synonyms.js';
import { readLessonText, readTranslations } from './translation.js';

export interface ReadOptions {
  /** The manifest's name. By default, `lesson.yaml`. */
  file?: string;
  /** Also reads the reference solution, and keeps the hidden checks. A learner's page must not. */
  withSolution?: boolean;
  /**
   * Reads only the translations that serve for these tags, as a page does, and leaves out one that
   * has faults. By default all are read, and a fault in one is an error.
   */
  languages?: readonly string[];
}

export type LessonResult = {
  diagnostics: Diagnostic[];
  /** The paths that were read or looked for: those to watch for changes. */
  inputs: string[];
} & (
  | { ok: true; lesson: Lesson; solution?: string | Uint8Array; places: Places }
  | { ok: false; lesson?: undefined; solution?: undefined; places?: undefined }
);

/** Where things are in the manifest. */
interface Places {
  starter: Place;
  solution: Place;
  checks: Place[];
}

/** Titles in other alphabets get a hash, since Open edX keeps all of a course's files in one folder. */
export function idOf(title: string, noun = 'lesson'): string {
  const plain = withoutMarks(title).toLowerCase();
  const words = (plain.match(/\w+/g) ?? [noun]).join('-').slice(0, 50);
  if (!/(?![a-z])\p{L}/u.test(plain)) return words;
  return `${words}-${hashOf(plain)}`;
}

async function assemble(reader: Reader, options: ReadOptions) {
  const { file = LESSON_FILE, withSolution } = options;
  const { problems } = reader;
  const text = await readText(reader, file, MAX_MANIFEST_BYTES, { file });
  const read = text === undefined ? undefined : readManifest(text, file, problems);
  if (!read) return undefined;
  const { manifest, yaml } = read;
  const { kind, title, language, toolbox, python, chat, model, solution: solutionPath } = manifest;
  const places: Places = {
    starter: yaml.locate(['starter']),
    solution: yaml.locate(['solution']),
    checks: manifest.checks.map((_, index) => yaml.locate(['checks', index])),
  };
  const material = await materialOf(kind);
  checkSense(manifest, material.types, yaml, problems);
  await material.check?.(manifest, yaml, problems);
  if (solutionPath && insidePath(solutionPath) === insidePath(manifest.starter))
    refuse(problems, places.solution, 'bad-setting', say('solutionIsStarter'));

  const { steps, passages } = await readSteps(manifest.steps, reader, yaml);
  const checks = withSynonyms(manifest, yaml, problems).map((check) => ({
    ...check,
    weight: check.weight ?? 1,
  }));
  const hints = checks.map(({ hint = '' }, index) => ({ text: hint, at: places.checks[index]! }));
  const pictures = await readPassages([...passages, ...hints], reader);
  const start = await material.starter(manifest, reader, places.starter);
  let solution: Content | undefined;
  if (withSolution && solutionPath) {
    solution = material.solution
      ? await material.solution(solutionPath, reader, places.solution)
      : (await reader.read(solutionPath, MAX_FILE_BYTES, places.solution))?.content;
  }
  const original = { steps, checks, pictures, roles: manifest.roles };
  const translated = await readTranslations(reader, yaml, options.languages, (...found) =>
    readLessonText(original, ...found),
  );
  if (!start || problems.errors > 0) return undefined;

  const { id = idOf(title), assistant = 'none', pass = 1, seed = 1 } = manifest;
  const lesson: Lesson = {
    format: LESSON_FORMAT,
    version: LESSON_VERSION,
    ...{ id, kind, title, language, steps, pictures, toolbox, assistant, model, pass, seed },
    ...(python && { python }),
    ...(chat && { chat }),
    ...(manifest.roles && { roles: manifest.roles }),
    checks,
    ...start,
    ...translated,
  };
  return { lesson: withSolution ? lesson : withoutHidden(lesson), solution, places };
}

export async function readFolder(folder: Folder, options: ReadOptions): Promise<LessonResult> {
  const reader = new Reader(folder, await folder.list(), new Problems());
  const read = await assemble(reader, options);
  const report = { diagnostics: reader.problems.sorted(), inputs: [...reader.asked] };
  return read ? { ok: true, ...read, ...report } : { ok: false, ...report };
}

export const folderOf = (read: Parameters<typeof readLesson>[0]): Folder => ({
  async read(path, limit) {
    const content = await read(path, limit);
    return content && content.length > limit ? tooLarge(Math.round(limit / 1e6)) : content;
  },
  list: async () => [],
});

/**
 * Reads a lesson through a function that gives a file's content by its path in the lesson's
 * folder, or undefined if there is no such file. Every fault comes back with its file and line.
 *
 * @example
 * const { lesson, diagnostics } = await readLesson(async (path) => files[path]);
 */
export function readLesson(
  read: (path: string, maxBytes: number) => Promise<string | Uint8Array | undefined>,
  options: ReadOptions = {},
): Promise<LessonResult> {
  return readFolder(folderOf(read), options);
}
