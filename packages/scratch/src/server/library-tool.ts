import { MessageError } from '#base';
import type { LibraryKind } from '#scratch/library';
import { defineTool } from 'blockwright/mcp';
import * as z from 'zod';
import { say } from './messages.js';
import { result } from './reports.js';
import { LOOKS } from './stage-tools.js';

const KINDS = ['sprite', 'backdrop', 'sound'] as const;
const MAX_FOUND = 60;

const library = () => import('#scratch/library');

/** A name that is not exact gets the best match, since a model often skips the search. */
export async function fromLibrary(kind: LibraryKind, words: string) {
  const { searchLibrary, loadFromLibrary } = await library();
  const isExact = ({ id, name }: { id: string; name: string }) =>
    [id, name.toLowerCase()].includes(words.toLowerCase());
  const entry = searchLibrary(kind).find(isExact) ?? searchLibrary(kind, words)[0];
  if (!entry) throw new MessageError(say('notInLibrary', { kind: say(`kind.${kind}`), words }));
  const { name, bytes } = await loadFromLibrary(entry);
  return { name, content: bytes };
}

export const searchTool = defineTool({
  name: 'search_library',
  title: 'Search the library',
  description: 'Finds ready-made sprites, backdrops and sounds. A sprite also serves as a costume.',
  annotations: LOOKS,
  input: z.strictObject({
    query: z.string().max(200).optional().describe('English words, such as "dog" or "space"'),
    kind: z.enum([...KINDS, 'costume']).optional(),
  }),
  output: z.object({
    found: z.array(z.object({ kind: z.enum(KINDS), names: z.array(z.string()), more: z.number() })),
  }),
  async run({ query, kind: asked }) {
    const { searchLibrary, TAGS } = await library();
    const kinds = asked ? [asked === 'costume' ? 'sprite' : asked] : KINDS;
    const found = kinds.map((kind) => {
      const all = searchLibrary(kind, query).map(({ name }) => name);
      return { kind, names: all.slice(0, MAX_FOUND), more: Math.max(all.length - MAX_FOUND, 0) };
    });
    const lines = found.map(({ kind, names, more }) => {
      const rest = more > 0 || names.length === 0 ? `. Try: ${TAGS[kind].join(', ')}.` : '';
      return `${kind}s: ${names.join(', ') || 'none'}${more > 0 ? `, and ${more} more` : ''}${rest}`;
    });
    return result(lines, { found });
  },
});
