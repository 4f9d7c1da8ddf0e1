import { decodeText, isError, type Message } from '#base';
import { openArchive, type Archive } from '#sb3/archive';
import { compile, decompile, packSource, unpackSource, type Files } from 'blockwright/sb3';
import type { Lesson } from '../model.js';
import type { Content, Read, Rules } from './rules.js';
import { scratchMessages as say } from './scratch/messages.js';
import { Marker } from './scratch/marker.js';
import { BLOCKS } from './scratch/reading.js';
import { openReplay } from './scratch/run.js';

/** Its text in each built-in language is Scratch's own. See scripts/languages/build.js. */
function labelOf(opcode: string): Message | undefined {
  if (opcode === 'procedures_call') return say('myBlock');
  if (opcode === 'procedures_definition') return say('define');
  const message = BLOCKS.get(opcode)?.text.replaceAll('_', '( )');
  return message === undefined
    ? undefined
    : { key: `scratch-block.${opcode}`, values: {}, message };
}

/** Whatever is not JSON goes to the archive's reader, which can say what else it is. */
const isArchive = (content: Content): content is Uint8Array =>
  typeof content !== 'string' && !content.subarray(0, 8).includes('{'.charCodeAt(0));

const starterOf = (lesson: Lesson): Files => unpackSource(lesson.starter).files ?? {};

function isSameFile(a: Content, b: Content | undefined): boolean {
  if (typeof a === 'string' || typeof b !== 'object') return a === b;
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** Condensed work names the files that are as they were in the starter, and leaves them out. */
function filesIn(lesson: Lesson, content: Content): Read<{ files: Files }> {
  const { files, diagnostics } = unpackSource(content);
  if (!files) return diagnostics;
  const { unchanged } = JSON.parse(decodeText(content)) as { unchanged?: unknown };
  if (!Array.isArray(unchanged)) return { files };
  const kept = Object.entries(starterOf(lesson)).filter(([path]) => unchanged.includes(path));
  return { files: { ...Object.fromEntries(kept), ...files } };
}

async function sb3Of(lesson: Lesson, content: Content): Promise<Read<Uint8Array>> {
  if (isArchive(content)) return content;
  const source = filesIn(lesson, content);
  if (Array.isArray(source)) return source;
  const { sb3, diagnostics } = await compile(source.files);
  return sb3 ?? diagnostics.filter(isError);
}

export async function archiveOf(lesson: Lesson, content: Content): Promise<Read<Archive>> {
  const sb3 = await sb3Of(lesson, content);
  if (Array.isArray(sb3)) return sb3;
  const opened = await openArchive(sb3);
  return opened.ok ? opened : opened.diagnostics;
}

export const rules: Rules = {
  given: [
    'data_variable',
    'data_listcontents',
    'argument_reporter_string_number',
    'argument_reporter_boolean',
  ],

  labelOf,

  async open(lesson, content) {
    if (isArchive(content)) {
      const { files, diagnostics } = await decompile(content);
      return files ? packSource(files) : diagnostics;
    }
    const source = filesIn(lesson, content);
    return Array.isArray(source) ? source : packSource(source.files);
  },

  condense(lesson, value) {
    const starter = new Map(Object.entries(starterOf(lesson)));
    const files = Object.entries(unpackSource(value).files ?? {});
    const unchanged = files.filter(([path, file]) => isSameFile(file, starter.get(path)));
    const changed = Object.fromEntries(files.filter((entry) => !unchanged.includes(entry)));
    const packed = JSON.parse(packSource(changed)) as object;
    return JSON.stringify({ ...packed, unchanged: unchanged.map(([path]) => path) });
  },

  async examine(lesson, content) {
    const archive = await archiveOf(lesson, content);
    return Array.isArray(archive) ? archive : new Marker(rules, lesson, archive);
  },

  async replay(lesson, work, check, replay) {
    const archive = await archiveOf(lesson, work);
    return Array.isArray(archive) ? undefined : openReplay(archive, check, replay);
  },
};
