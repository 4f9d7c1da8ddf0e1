/* A process of the pool. It is apart from its caller so that a submission can only end this. */
import { stat } from 'node:fs/promises';
import { isError, toMessage } from '#base';
import { builtInLanguage } from '#base/languages';
import { FileError, readBytes } from '#work/node';
import { grade, ungraded } from '../../grade.js';
import { refusal, type Content, type Read } from '../../kinds/rules.js';
import { MAX_FILE_BYTES, type Lesson } from '../../model.js';
import { pictureOf } from './pictures.js';
import type { Job, Work } from './pool.js';

let lesson: Lesson;

async function contentOf(work: Work): Promise<Read<Content>> {
  if ('content' in work) return work.content;
  if (!(await stat(work.path).catch(() => undefined))?.isDirectory())
    return readBytes(work.path, { maxBytes: MAX_FILE_BYTES, isPlain: true });
  const { compileProject } = await import('blockwright/sb3/node');
  const { sb3, diagnostics } = await compileProject(work.path);
  return sb3 ?? diagnostics.filter(isError);
}

async function mark(work: Work) {
  try {
    const content = await contentOf(work);
    return Array.isArray(content) ? ungraded(content) : await grade(lesson, content);
  } catch (thrown) {
    const { diagnostic } = FileError.unreadable('', thrown);
    return ungraded(refusal(diagnostic.code, toMessage(diagnostic)));
  }
}

async function picture({ work, lang = 'en' }: Job): Promise<string | undefined> {
  const content = await contentOf(work);
  return Array.isArray(content)
    ? undefined
    : pictureOf(lesson, content, await builtInLanguage(lang));
}

process.on('message', async (job: Job) => {
  lesson = job.lesson ?? lesson;
  const answer = job.task === 'mark' ? mark(job.work) : picture(job).catch(() => undefined);
  process.send!((await answer) ?? '');
});
process.on('disconnect', () => process.exit());
process.send!('ready');
