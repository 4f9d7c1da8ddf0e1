import { MessageError } from '#base';
import { textIn } from '#sb3/editing';
import { defineTool } from 'blockwright/mcp';
import type { Files } from 'blockwright/sb3';
import * as z from 'zod';
import { changed, commit, reloadAfter } from './change.js';
import type { SourceHost } from './host.js';
import { say } from './messages.js';
import { isSourceFile, sourcePath } from './paths.js';
import { noSuch } from './reports.js';
import { DESTROYS } from './stage-tools.js';

const MAX_LENGTH = 2_000_000;
const MAX_WRITES = 100;

const write = z.strictObject({
  file: z.string().describe('Such as cat.sprite.scratch'),
  text: z.string().max(MAX_LENGTH).describe('The whole file, or what takes the place of replace'),
  replace: z.string().optional().describe('A passage that occurs once, to change only that'),
});

type Write = z.output<typeof write>;

const writes = write.partial().extend({
  files: z
    .array(write)
    .max(MAX_WRITES)
    .optional()
    .describe('Several writes, in order: all or none'),
});

function written(files: Files, { file, text, replace }: Write): Files {
  if (!replace) return { ...files, [file]: text };
  const parts = textIn(files, file)?.split(replace);
  if (!parts) throw noSuch('file', file, Object.keys(files).filter(isSourceFile));
  if (parts.length === 2) return { ...files, [file]: parts.join(text) };
  const passage = replace.trim().split('\n', 1)[0]!.slice(0, 80);
  throw new MessageError(say('notOnce', { passage, times: parts.length - 1, file }));
}

function listOf({ files = [], ...one }: z.output<typeof writes>): Write[] {
  const { file, text, replace } = one;
  if (file !== undefined && text !== undefined) return [{ file, text, replace }, ...files];
  if (files.length > 0 && !file && !text && !replace) return files;
  throw new MessageError(say('needsFiles'));
}

async function writeOne(source: SourceHost, one: Write): Promise<void> {
  const { file, replace } = one;
  const patched = replace ? await source.read(file) : undefined;
  if (replace && patched === undefined) throw noSuch('file', file, await source.list());
  await source.write!(file, written({ [file]: patched ?? '' }, one)[file] as string, patched);
}

export const writeSource = (source: SourceHost) =>
  defineTool({
    name: 'write_source',
    title: 'Write the source',
    description:
      'Saves project.yaml, .scratch files or .svg costumes, and then does what reload does. They are saved even if the project has errors or is not complete.',
    annotations: DESTROYS,
    input: source.change ? writes : write,
    output: changed,
    async run(input) {
      const all = listOf(input).map((each) => ({ ...each, file: sourcePath(each.file) }));
      const saved = [...new Set(all.map(({ file }) => file))];
      const overwrites = all.filter(({ replace }) => !replace).map(({ file }) => file);
      const apply = (files: Files) => all.reduce(written, files);
      if (source.change) await commit(source, { apply, touches: saved, overwrites });
      else await writeOne(source, all[0]!);
      return reloadAfter(source, `Saved ${saved.join(', ')}.`, { saved, deleted: [] });
    },
  });
