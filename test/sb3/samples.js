import { palette } from 'blockwright/sb3';
import { source, wav } from './support.js';

export const EVERY_BLOCK = palette().flatMap(({ blocks }) => blocks);

/** A project in which each of these blocks of the palette is a script, with all that they name. */
export function sampleProject(blocks) {
  const samples = blocks.map(({ sample }) => sample);
  const definition = EVERY_BLOCK.find(({ opcode }) => opcode === 'procedures_definition').sample;
  return source(
    [...new Set([...samples, definition])].join('\n\n'),
    {
      sprites: [{ name: 'Cat', source: 'cat.scratch', sounds: ['pop.wav'] }],
      variables: { global: { 'my variable': 0 } },
      lists: { global: { 'my list': [] } },
    },
    { 'pop.wav': wav() },
  );
}
