import { isJsonObject, type Diagnostic } from '#base';
import { readYaml } from '#base/yaml';
import { insidePath, Problems, Reader, type Folder, type Place } from '#sb3/reading';
import type * as z from 'zod/mini';
import { LESSON_FILE } from '../model.js';
import { clip, didYouMean, refuse } from '../source/faults.js';
import { checkShape } from '../source/manifest.js';
import { folderOf, idOf, readFolder, type LessonResult, type ReadOptions } from '../source/read.js';
import { unitTextShape } from '../source/schema/translation.js';
import { MAX_MANIFEST_BYTES, readText } from '../source/steps.js';
import { filledIn, readTranslations } from '../source/translation.js';
import { unitMessages as say } from './messages.js';
import { UNIT_FILE, UNIT_FORMAT, UNIT_VERSION, type Unit, type UnitText } from './model.js';
import { unitShape } from './schema.js';

/** One of a unit's lessons, as it was read. Its own paths lead from `folder`. */
export type UnitPart = LessonResult & { folder: string };

export type UnitResult = {
  /** The unit's and its lessons', with paths that lead from the unit's folder. */
  diagnostics: Diagnostic[];
  /** The paths that were read or looked for: those to watch for changes. */
  inputs: string[];
  parts: UnitPart[];
} & ({ ok: true; unit: Unit } | { ok: false; unit?: undefined });

type Settings = z.infer<ReturnType<typeof unitShape>>;

const within = (folder: string, path = '') => (folder ? `${folder}/${path}` : path);

async function readSettings(reader: Reader, file: string) {
  const { problems } = reader;
  const text = await readText(reader, file, MAX_MANIFEST_BYTES, { file });
  if (text === undefined) return undefined;
  const yaml = readYaml(text, file);
  const { value, locate } = yaml;
  for (const diagnostic of yaml.diagnostics) problems.add(diagnostic);
  if (problems.errors > 0) return undefined;
  if (!isJsonObject(value) || value.format !== UNIT_FORMAT)
    return refuse(
      problems,
      locate(['format']),
      'not-a-unit',
      say('foreign', { format: UNIT_FORMAT }),
    );
  if (typeof value.version === 'number' && value.version > UNIT_VERSION)
    return refuse(problems, locate(['version']), 'newer-version', say('newer'));
  checkShape(unitShape(), yaml, problems);
  return problems.errors > 0 ? undefined : { settings: value as Settings, yaml };
}

async function readPart(
  { folder: outer, listing, problems, asked }: Reader,
  written: string,
  at: Place,
  options: ReadOptions,
): Promise<UnitPart | undefined> {
  const path = insidePath(written);
  if (path === undefined)
    return refuse(problems, at, 'outside-project', say('outside', { path: clip(written) }));
  const [, folder = '', file = LESSON_FILE] = /^(?:(.*)\/)?([^/]+\.ya?ml)$/i.exec(path) ?? [
    '',
    path,
  ];
  const prefix = within(folder);
  let isThere = true;
  const inner: Folder = {
    list: async () =>
      listing.filter((each) => each.startsWith(prefix)).map((each) => each.slice(prefix.length)),
    async read(name, limit) {
      asked.add(prefix + name);
      const content = await outer.read(prefix + name, limit);
      if (name === file) isThere = content !== undefined;
      return content;
    },
  };
  const read = await readFolder(inner, { ...options, file });
  if (isThere) return { ...read, folder };
  const others = listing.flatMap((each) => each.match(/.+(?=\/lesson\.yaml$)/) ?? []);
  const advice = didYouMean(problems, folder, others, say('nameAFolder'));
  return refuse(
    problems,
    at,
    'missing-file',
    say('noLesson', { file, path: clip(folder), advice }),
  );
}

async function assemble(reader: Reader, options: ReadOptions) {
  const { problems } = reader;
  const read = await readSettings(reader, options.file ?? UNIT_FILE);
  if (!read) return { parts: [] };
  const { lessons: paths, title, id = idOf(title, 'unit'), ...rest } = read.settings;
  const placeOf = (index: number) => read.yaml.locate(['lessons', index]);
  const languages = options.languages?.concat(rest.language ?? []);
  const found = await Promise.all(
    paths.map((path, index) => readPart(reader, path, placeOf(index), { ...options, languages })),
  );
  for (const [index, part] of found.entries()) {
    if (!part?.lesson) continue;
    const { id } = part.lesson;
    const first = found.findIndex((each) => each?.lesson?.id === id);
    if (first === index) continue;
    const [path, other] = [index, first].map((at) => clip(insidePath(paths[at]!)!));
    const values = { path: path!, other: other!, id };
    const message = path === other ? say('twice', values) : say('sameId', values);
    refuse(problems, placeOf(index), 'same-lesson', message);
  }
  const parts = found.filter((part) => part !== undefined);
  const lessons = parts.flatMap(({ lesson }) =>
    lesson ? [{ ...lesson, language: lesson.language ?? rest.language }] : [],
  );
  const translated = await readTranslations(
    reader,
    read.yaml,
    options.languages,
    async (yaml, its) => {
      checkShape(unitTextShape(), yaml, its.problems);
      return filledIn(yaml.value as UnitText);
    },
  );
  const isWhole = problems.errors === 0 && lessons.length === paths.length;
  return { parts, unit: isWhole ? { ...rest, id, title, lessons, ...translated } : undefined };
}

/** A part's diagnostics, with paths that lead from the unit's folder. */
const placedIn = ({ folder }: UnitPart, diagnostics: readonly Diagnostic[]): Diagnostic[] =>
  diagnostics.map((each) => ({ ...each, file: within(folder, each.file) }));

export async function readUnitFolder(folder: Folder, options: ReadOptions): Promise<UnitResult> {
  const reader = new Reader(folder, await folder.list(), new Problems());
  const { unit, parts } = await assemble(reader, options);
  const theirs = parts.flatMap((part) => placedIn(part, part.diagnostics));
  const report = {
    diagnostics: [...reader.problems.sorted(), ...theirs],
    inputs: [...reader.asked],
    parts,
  };
  return unit ? { ok: true, unit, ...report } : { ok: false, ...report };
}

/**
 * Reads a unit and its lessons through a function that gives a file's content by its path in the
 * unit's folder, or undefined if there is no such file.
 *
 * @example
 * const { unit, diagnostics } = await readUnit(async (path) => files[path]);
 */
export const readUnit = (
  read: (path: string, maxBytes: number) => Promise<string | Uint8Array | undefined>,
  options: ReadOptions = {},
): Promise<UnitResult> => readUnitFolder(folderOf(read), options);
