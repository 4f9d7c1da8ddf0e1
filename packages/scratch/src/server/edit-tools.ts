// The tools that change a project by its parts. What does the work loads on first use, since a
// stage has none of them.
import { fillIn, fromBase64, MessageError } from '#base';
import { MANIFEST_FILE, outlineOf } from '#sb3/editing';
import { defineTool, type ToolDefinition } from 'blockwright/mcp';
import { loadLanguage, type Files } from 'blockwright/sb3';
import * as z from 'zod';
import type { Origin } from './additions.js';
import { changed, commit, reloadAfter } from './change.js';
import type { ScratchHost, SourceHost } from './host.js';
import { fromLibrary, searchTool } from './library-tool.js';
import { say } from './messages.js';
import type { PartName } from './parts.js';
import { movablePath } from './paths.js';
import { compiled, compileReport, diagnosticLines } from './reports.js';
import { ACTS, DESTROYS } from './stage-tools.js';

const MAX_BASE64 = 8_000_000;

const newName = z.string().trim().min(1).max(200);
const kinds = z.enum([
  'sprite',
  'costume',
  'backdrop',
  'sound',
  'variable',
  'list',
  'message',
  'file',
]);
const part = {
  name: z.string().describe('Its name, or a file’s path'),
  sprite: z.string().optional().describe('Whose it is, if several sprites have one'),
};

/** Makes a change that reads scripts, and so needs their language. */
async function restructure(
  source: SourceHost,
  change: (files: Files) => { files: Files; done: string },
  touches?: string[],
) {
  const manifest = (await source.read(MANIFEST_FILE)) ?? '';
  await loadLanguage(outlineOf({ [MANIFEST_FILE]: manifest })?.language ?? 'en');
  let done = '';
  const apply = (before: Files) => {
    const after = change(before);
    done = after.done;
    return after.files;
  };
  const difference = await commit(source, { apply, touches });
  const lists = Object.entries({ Saved: difference.saved, Deleted: difference.deleted })
    .filter(([, files]) => files.length > 0)
    .map(([verb, files]) => `${verb} ${files.join(', ')}.`);
  return reloadAfter(source, [done, ...lists].join(' '), difference);
}

const filesIn = ({ kind, name }: PartName, ...more: string[]) =>
  kind === 'file' ? [name, ...more].map(movablePath) : [];

function decoded(text: string): Uint8Array {
  const plain = text
    .replace(/^\s*data:[^,]*,/, '')
    .replaceAll('-', '+')
    .replaceAll('_', '/');
  try {
    return fromBase64(plain);
  } catch {
    throw new MessageError(say('notBase64'));
  }
}

const addition = z.strictObject({
  kind: kinds.extract(['sprite', 'costume', 'backdrop', 'sound']),
  name: newName.optional().describe('What to call it'),
  sprite: newName.optional().describe('Who gets the costume or sound: a sprite, or Stage'),
  library: z.string().optional().describe('A name from search_library'),
  file: z.string().optional().describe('Or an SVG, PNG, JPEG, WAV or MP3 file in the project'),
  base64: z.string().max(MAX_BASE64).optional().describe('Or the bytes of such a file'),
});

async function originOf(
  source: SourceHost,
  { kind, library, base64, file }: z.output<typeof addition>,
): Promise<Origin | undefined> {
  const count = [library, base64, file].filter(Boolean).length;
  if (count > 1 || (count === 0 && kind !== 'sprite'))
    throw new MessageError(say('needsOneSource'));
  if (library) return fromLibrary(kind === 'costume' ? 'sprite' : kind, library);
  if (base64) return { name: '', content: decoded(base64) };
  if (!file) return undefined;
  const path = movablePath(source.pathOf?.(file) ?? file);
  return { name: path.replace(/^.*\/|\.\w+$/g, ''), file: path };
}

export const editTools = (source: SourceHost): ToolDefinition[] => [
  searchTool,
  defineTool({
    name: 'add_asset',
    title: 'Add to the project',
    description:
      'Adds a sprite, costume, backdrop or sound, names it in project.yaml, and reloads. A sprite needs no picture.',
    annotations: ACTS,
    input: addition,
    output: changed,
    async run(input) {
      const [{ add }, origin] = await Promise.all([
        import('./additions.js'),
        originOf(source, input),
      ]);
      const touches = origin?.file ? [origin.file] : [];
      return restructure(source, (files) => add(files, { ...input, origin }), touches);
    },
  }),
  defineTool({
    name: 'rename',
    title: 'Rename',
    description: 'Renames something, in project.yaml and in every block that uses it, and reloads.',
    annotations: ACTS,
    input: z.strictObject({ kind: kinds, ...part, to: newName.describe('The new name') }),
    output: changed,
    async run({ to, ...given }) {
      const { findPart } = await import('./parts.js');
      const done = `Renamed the ${given.kind} “${given.name}” to “${to}”.`;
      const change = (files: Files) => ({ files: findPart(files, given).rename(to), done });
      return restructure(source, change, filesIn(given, to));
    },
  }),
  defineTool({
    name: 'delete',
    title: 'Delete',
    description:
      'Deletes something, takes it out of project.yaml, and reloads. A sprite’s files go with it, and so do the blocks that use a variable or list.',
    annotations: DESTROYS,
    input: z.strictObject({ kind: kinds.exclude(['message']), ...part }),
    output: changed,
    async run(given) {
      const { findPart } = await import('./parts.js');
      const change = (files: Files) => {
        const { remove, blocks } = findPart(files, given);
        const count = blocks?.() ?? 0;
        const also = count > 0 ? fillIn(' and {count} block| and {count} blocks', { count }) : '';
        return { files: remove!(), done: `Removed the ${given.kind} “${given.name}”${also}.` };
      };
      return restructure(source, change, filesIn(given));
    },
  }),
  defineTool({
    name: 'set_language',
    title: 'Change the language of the blocks',
    description:
      'Rewrites every block and menu in another of Scratch’s languages, and reloads. Names, texts and comments stay, and the project works the same. English blocks are read in every language.',
    annotations: ACTS,
    input: z.strictObject({ language: z.string().max(35).describe('A code such as es, ja or en') }),
    output: changed,
    async run({ language }) {
      const [{ translateLoaded }] = await Promise.all([
        import('#sb3/translate'),
        loadLanguage(language),
      ]);
      return restructure(source, (before) => {
        const { files, diagnostics } = translateLoaded(before, language);
        if (!files) throw new Error(diagnosticLines(diagnostics).join('\n'));
        return { files, done: `The blocks are now in ${language}.` };
      });
    },
  }),
];

/** The file goes to the user. A model could do nothing with its bytes. */
export const downloadTool = (host: ScratchHost) =>
  defineTool({
    name: 'save_sb3',
    title: 'Download an .sb3',
    description:
      'Downloads the project to the user’s computer, as a file that Scratch opens. Use it only when asked.',
    annotations: ACTS,
    input: z.strictObject({}),
    output: compiled.extend({ file: z.string().optional() }),
    async run() {
      const { file, diagnostics } = await host.download!();
      const done = `The browser was given ${file} to download.`;
      return compileReport(diagnostics, done, 'Nothing was saved.', file && { file });
    },
  });
