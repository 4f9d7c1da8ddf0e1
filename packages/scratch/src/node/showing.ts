// The playable stage in a chat: what a result holds for it, and how a large project gets there.
import { createHash } from 'node:crypto';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MessageError, toBase64 } from '#base';
import { withShowing } from '#mcp/showing';
import { defineTool, type ToolDefinition, type View } from 'blockwright/mcp';
import * as z from 'zod';
import { diagnosticLines } from '../server/reports.js';
import { LOOKS } from '../server/stage-tools.js';
import { saveFiles } from './folder.js';
import { say } from './messages.js';
import type { Workshop } from './workshop.js';

/** Chats limit what they keep of a result, some to a megabyte. */
const PART_BYTES = 512_000;
const KEPT_COPIES = 20;

/** The projects that were too large for a result. They are on disk, to outlast the process. */
class Copies {
  constructor(private readonly dir: string) {}

  async add(sb3: Uint8Array): Promise<string> {
    const id = createHash('sha256').update(sb3).digest('hex');
    await saveFiles(this.dir, { [`${id}.sb3`]: sb3 });
    const paths = (await readdir(this.dir))
      .filter((name) => /^[\da-f]{64}\.sb3$/.test(name) && name !== `${id}.sb3`)
      .map((name) => join(this.dir, name));
    const others = await Promise.all(paths.map(async (path) => ({ path, ...(await stat(path)) })));
    const old = others.sort((a, b) => b.mtimeMs - a.mtimeMs).slice(KEPT_COPIES - 1);
    await Promise.all(old.map(({ path }) => rm(path, { force: true })));
    return id;
  }

  async part(id: string, index: number): Promise<Uint8Array> {
    const sb3 = await readFile(join(this.dir, `${id}.sb3`)).catch(() => {
      throw new MessageError(say('copyGone'));
    });
    return sb3.subarray(index * PART_BYTES, (index + 1) * PART_BYTES);
  }
}

export function withStage(tools: ToolDefinition[], workshop: Workshop, view: View) {
  const copies = new Copies(join(workshop.projectsDir, '.shown'));
  const readPart = defineTool({
    name: 'read_shown_part',
    title: 'Load a project into the chat',
    description: 'Gives the stage in the chat one part of a large project.',
    annotations: LOOKS,
    visibility: ['app'],
    input: z.strictObject({ id: z.string().regex(/^[\da-f]{64}$/), index: z.int().min(0) }),
    run: async ({ id, index }) => ({
      content: [],
      structuredContent: { data: toBase64(await copies.part(id, index)) },
    }),
  });
  return withShowing([...tools, readPart], {
    name: 'show_project',
    title: 'Show the project',
    description:
      'Puts the project, as its source is now, in the chat for the user to play. Call it once when a piece of work is finished, or when the user wants to see or play it, and not after each edit. You see nothing: use snapshot for that.',
    view,
    after: ['import_sb3'],
    async take() {
      const { name, ext: extension = '.sb3', sb3, diagnostics } = await workshop.latest();
      if (!sb3)
        throw new Error([...diagnosticLines(diagnostics), say('notShown').message].join('\n'));
      return sb3.length <= PART_BYTES
        ? { name, extension, data: toBase64(sb3) }
        : { name, extension, id: await copies.add(sb3), parts: Math.ceil(sb3.length / PART_BYTES) };
    },
  });
}
