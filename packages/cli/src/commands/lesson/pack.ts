import { join } from 'node:path';
import { MessageError } from '#base';
import { nearestOf } from '#base/tags';
import { languagesOf, savedLengthOf, SURE_LENGTHS } from '#lesson';
import { writeFiles } from '#work/node';
import type { Lesson } from 'blockwright/lesson';
import { packLesson, packUnit, type PackOptions, type PackTarget } from 'blockwright/lesson/node';
import JSZip from 'jszip';
import { print, tell, UsageError } from '../../output.js';
import { packMessages as say } from './messages.js';
import { openLesson, requireLesson } from './open.js';
import { unitMessages } from './unit-messages.js';
import { isUnit, openUnit, requireUnit } from './unit.js';

interface Options {
  to: Exclude<PackTarget, 'page'>;
  out: string;
  url?: string;
  lang?: string;
  force?: boolean;
  json?: boolean;
}

/** A fixed date makes the same lesson give the same bytes. */
const DATE = new Date(Date.UTC(2000, 0, 1));

function zip(files: Record<string, string>): Promise<Buffer> {
  const archive = new JSZip();
  for (const [name, text] of Object.entries(files)) archive.file(name, text, { date: DATE });
  return archive.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}

type Solved = [lesson: Lesson, solution: string | Uint8Array | undefined][];

/** A lesson or a unit that has no error. */
async function open(path: string, json?: boolean) {
  if (isUnit(path)) {
    const opened = await openUnit(path);
    const unit = requireUnit(opened, json);
    const solved: Solved = unit.lessons.map((lesson, at) => [lesson, opened.parts[at]!.solution]);
    const pack = (to: PackTarget, options: PackOptions) => packUnit(unit, to, options);
    return { solved, pack, diagnostics: opened.diagnostics };
  }
  const opened = await openLesson(path);
  const lesson = requireLesson(opened, json);
  const solved: Solved = [[lesson, opened.solution]];
  const pack = (to: PackTarget, options: PackOptions) => packLesson(lesson, to, options);
  return { solved, pack, diagnostics: opened.diagnostics };
}

/** Tells the teacher now if a learner's work is likely to be more than the LMS keeps. */
async function tellOfLength(solved: Solved, to: keyof typeof SURE_LENGTHS): Promise<void> {
  const length = Math.ceil((await savedLengthOf(solved)) / 100) * 100;
  const [limit, most] = [SURE_LENGTHS[to], SURE_LENGTHS.scorm2004];
  if (length > most) tell(unitMessages('overLimit', { length, limit: most }));
  else if (length > limit) tell(unitMessages('overPromise', { length, limit, most }));
}

export async function pack(path: string, { to, out, url, force, json, lang }: Options) {
  const isPage = /\.html?$/i.test(out);
  if (isPage && to !== 'html') throw new UsageError(say('severalFiles', { target: to }));
  if (url !== undefined && to !== 'openedx') throw new UsageError(say('needlessUrl'));
  const { solved, diagnostics, ...opened } = await open(path, json);
  const files = await opened.pack(isPage ? 'page' : to, { url, lang }).catch((thrown) => {
    throw thrown instanceof MessageError ? new UsageError(thrown) : thrown;
  });
  const written: [string, Buffer][] = /\.zip$/i.test(out)
    ? [[out, await zip(files)]]
    : Object.entries(files).map(([name, text]) => [
        isPage ? out : join(out, name),
        Buffer.from(text),
      ]);
  writeFiles(Object.fromEntries(written), { force });
  const isIn = ([lesson]: Solved[number]) => nearestOf(languagesOf(lesson), lang!);
  if (lang && !solved.some(isIn)) tell(say('untranslated', { tag: lang }));
  if (to === 'openedx' && url === undefined) tell(say('noUrl'));
  if (to === 'scorm12' || to === 'scorm2004') await tellOfLength(solved, to);
  const hidden = solved.flatMap(([{ checks }]) => checks).filter((check) => check.hidden).length;
  if (hidden > 0 && !json) tell(unitMessages('leftOut', { count: hidden }));
  const paths = written.map(([name]) => name);
  print(json ? { ok: true, files: paths, hidden, diagnostics } : paths.join('\n'));
}
