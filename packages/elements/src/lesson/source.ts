/* Reads a lesson's folder, or a unit's, over HTTP. It is loaded only for `src`, and asks for no solution. */
import { toMessage } from '#base';
import { LESSON_FILE, UNIT_FILE } from '#lesson';
import { readLesson, readUnit, type Diagnostic, type Lesson, type Unit } from 'blockwright/lesson';
import { fetchSource } from '../shared/source.js';
import type { Refetch } from './language.js';
import { messages as say } from './messages.js';

type Read = Parameters<typeof readLesson>[0];

/** The manifest's name, and how to read the files beside it. Each is fetched only once. */
function folderAt(src: string, name: string) {
  const url = new URL(src, document.baseURI);
  if (!/\.ya?ml$/i.test(url.pathname)) url.pathname = `${url.pathname.replace(/\/$/, '')}/${name}`;
  const file = decodeURIComponent(url.pathname.split('/').at(-1)!);
  const fetchFile = (path: string, options: { maxBytes: number; signal?: AbortSignal }) => {
    if (path === file) return fetchSource(url.href, options);
    const { href } = new URL(path.split('/').map(encodeURIComponent).join('/'), url);
    // The reader then names the line that asked for the file.
    return fetchSource(href, options).catch(() => undefined);
  };
  const files = new Map<string, Awaited<ReturnType<Read>>>();
  return (tag: string, signal?: AbortSignal) => {
    const read: Read = async (path, maxBytes) =>
      files.get(path) ?? files.set(path, await fetchFile(path, { maxBytes, signal })).get(path);
    return [read, { file, languages: [tag] }] as const;
  };
}

const withLines = (diagnostics: Diagnostic[]) =>
  diagnostics.map((each) =>
    each.line ? { ...each, ...say('line', { line: each.line, message: toMessage(each) }) } : each,
  );

/**
 * Gives the way to read a lesson with its text in one language.
 *
 * @throws The diagnostics of a faulty lesson, each with its line in its message.
 */
export function lessonAt(src: string): Refetch<Lesson> {
  const inLanguage = folderAt(src, LESSON_FILE);
  return async (tag, signal) => {
    const { lesson, diagnostics } = await readLesson(...inLanguage(tag, signal));
    if (lesson) return lesson;
    throw withLines(diagnostics);
  };
}

/** The same for a unit and its lessons. */
export function unitAt(src: string): Refetch<Unit> {
  const inLanguage = folderAt(src, UNIT_FILE);
  return async (tag, signal) => {
    const { unit, diagnostics } = await readUnit(...inLanguage(tag, signal));
    if (unit) return unit;
    throw withLines(diagnostics);
  };
}
