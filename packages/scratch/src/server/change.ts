// How every tool that changes the source ends: it saves, reloads and says where the project stands.
import { isError, MessageError, own } from '#base';
import { awaitsSomething } from '#sb3/editing';
import type { Files } from 'blockwright/sb3';
import * as z from 'zod';
import type { SourceChange, SourceHost } from './host.js';
import { say } from './messages.js';
import { isProjectFile } from './paths.js';
import { compiled, compileReport, diagnosticLines, result } from './reports.js';

export const changed = compiled.extend({
  saved: z.array(z.string()).optional().describe('The files that were written'),
  deleted: z.array(z.string()).optional(),
});

interface Difference {
  saved: string[];
  deleted: string[];
}

export const differenceOf = (before: Files, after: Files): Difference => ({
  saved: Object.keys(after).filter((file) => after[file] !== own(before, file)),
  deleted: Object.keys(before).filter((file) => !Object.hasOwn(after, file)),
});

/** A manifest can name any file in the folder, and that gives no leave to change it. */
export async function commit(source: SourceHost, change: SourceChange): Promise<Difference> {
  let difference: Difference;
  const apply = (before: Files) => {
    const after = change.apply(before);
    const { saved, deleted } = differenceOf(before, after);
    const foreign = saved.find((file) => !isProjectFile(file));
    if (foreign !== undefined) throw new MessageError(say('foreignFile', { file: foreign }));
    difference = { saved, deleted: deleted.filter(isProjectFile) };
    const spared = deleted.filter((file) => !isProjectFile(file));
    if (spared.length === 0) return after;
    return { ...after, ...Object.fromEntries(spared.map((file) => [file, before[file]!])) };
  };
  await source.change!({ ...change, apply });
  return difference!;
}

/** A project that only lacks something is on its way, and that is no failure of the call. */
export async function reloadAfter(source: SourceHost, done: string, difference: Difference) {
  const all = await source.reload();
  const report = compileReport(
    all,
    `${done} The project is loaded.`,
    `${done} Nothing was loaded.`,
    difference,
  );
  if (!report.isError || !all.filter(isError).every(awaitsSomething)) return report;
  const next = 'The project will load once these are added, or mended if they are slips:';
  return result([`${done} ${next}`, ...diagnosticLines(all)], report.structuredContent as object);
}
