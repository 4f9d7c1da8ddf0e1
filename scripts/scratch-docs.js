// Writes the pages that follow from the block dictionary and the manifest's schema.
// Run `node scripts/scratch-docs.js` after changing either; a test fails until then.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestSchema, palette } from 'blockwright/sb3';
import { format, resolveConfig } from 'prettier';
import { root } from './run.js';

function row({ opcode, sample, slots, hidden, spriteOnly }) {
  const menus = slots
    .filter(({ options }) => options)
    .map(({ options, names }) =>
      [...options, ...(names ? [`_a ${names === 'property' ? 'variable' : names}_`] : [])].join(
        ', ',
      ),
    )
    .filter(Boolean);
  const notes = [...menus, spriteOnly && 'Sprites only', hidden && 'Hidden'].filter(Boolean);
  return `| \`${sample.replaceAll('\n', ' … ')}\` | \`${opcode}\` | ${notes.join(' · ')} |`;
}

const blockList = () =>
  [
    '# Scratch blocks',
    'Every block that the [compiler](scratch-text.md) knows. `node scripts/scratch-docs.js` writes this page. Scratch runs the hidden blocks, but no longer offers them in its palette.',
    ...palette().map(({ name, blocks }) =>
      [`## ${name}\n`, '| Text | Opcode | Menus and notes |', '|-|-|-|', ...blocks.map(row)].join(
        '\n',
      ),
    ),
  ].join('\n\n');

/** The text of each page, by its path. */
export async function pages() {
  const texts = {
    'scratch-blocks.md': blockList(),
    'scratch-project.schema.json': JSON.stringify(manifestSchema),
  };
  const entries = Object.entries(texts).map(async ([name, text]) => {
    const filepath = join(root, 'docs', name);
    return [filepath, await format(text, { ...(await resolveConfig(filepath)), filepath })];
  });
  return Object.fromEntries(await Promise.all(entries));
}

if (process.argv[1] === import.meta.filename) {
  for (const [path, text] of Object.entries(await pages())) writeFileSync(path, text);
}
