import assert from 'node:assert/strict';
import { openArchive } from '#sb3/archive';
import { compile, formatDiagnostic } from 'blockwright/sb3';
import JSZip from 'jszip';

export const errorsOf = ({ diagnostics }) =>
  diagnostics.filter(({ severity }) => severity === 'error');

/** `code@line:col` for each diagnostic. */
export const places = ({ diagnostics }) =>
  diagnostics.map(({ code, line, col }) => `${code}@${line}:${col}`);

/** A project whose sprite Cat has these scripts. JSON is YAML, so the manifest is written as JSON. */
export const source = (scripts, manifest = {}, files = {}) => ({
  'project.yaml': JSON.stringify(
    { sprites: [{ name: 'Cat', source: 'cat.scratch' }], ...manifest },
    null,
    1,
  ),
  'cat.scratch': scripts,
  ...files,
});

/** Compiles what must compile, and opens the result. */
export async function build(files, options) {
  const result = await compile(files, options);
  assert.deepEqual(errorsOf(result).map(formatDiagnostic), []);
  const { project, assets } = await openArchive(result.sb3);
  return { ...result, project, assets, stage: project.targets[0], cat: project.targets[1] };
}

export const blocksOf = (target, opcode) =>
  Object.values(target.blocks).filter((block) => block.opcode === opcode);

/** A parsed value in one line: `opcode(arg, arg){branch}`. */
export function sketch(value) {
  if (value.kind === 'literal') return JSON.stringify(value.value);
  if (value.kind === 'choice') return `${value.value}▾`;
  const args = value.args.length > 0 ? `(${value.args.map(sketch).join(', ')})` : '';
  const branches = (value.branches ?? []).map((branch) => `{${branch.map(sketch).join('; ')}}`);
  return `${value.procedure?.code ?? value.opcode.replace(/^[a-z]+_/, '')}${args}${branches.join('')}`;
}

export const sketches = ({ scripts }) => scripts.map(({ blocks }) => blocks.map(sketch).join('; '));

export const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"/>';
const COSTUME = {
  name: 'a',
  assetId: 'a'.repeat(32),
  dataFormat: 'svg',
  rotationCenterX: 20,
  rotationCenterY: 10,
};

export function zip(entries, options) {
  const archive = new JSZip();
  for (const [name, content] of Object.entries(entries)) archive.file(name, content);
  return archive.generateAsync({ type: 'uint8array', compression: 'DEFLATE', ...options });
}

/** An `.sb3` as another program might write it, with a stage and the sprite Cat. */
export function archiveOf(
  { stage, cat, ...rest } = {},
  entries = { [`${COSTUME.assetId}.svg`]: SVG },
) {
  const target = {
    variables: {},
    lists: {},
    broadcasts: {},
    blocks: {},
    comments: {},
    costumes: [COSTUME],
    sounds: [],
  };
  const targets = [
    { ...target, isStage: true, name: 'Stage', ...stage },
    { ...target, isStage: false, name: 'Cat', ...cat },
  ];
  return zip({
    'project.json': JSON.stringify({ targets, meta: { semver: '3.0.0' }, ...rest }),
    ...entries,
  });
}

/** A table of blocks that is one script. Each is an opcode, or a block without its links. */
export function chain(prefix, ...blocks) {
  return Object.fromEntries(
    blocks.map((block, index) => [
      prefix + index,
      {
        inputs: {},
        fields: {},
        next: index + 1 < blocks.length ? prefix + (index + 1) : null,
        parent: index > 0 ? prefix + (index - 1) : null,
        topLevel: index === 0,
        shadow: false,
        ...(typeof block === 'string' ? { opcode: block } : block),
      },
    ]),
  );
}

/** A mono WAV file with `size` bytes of sound. */
export function wav({ rate = 22050, size = 200, format = 1, blockSize = 2 } = {}) {
  const file = Buffer.alloc(44 + size);
  file.write('RIFF....WAVEfmt ');
  file.writeUInt32LE(36 + size, 4);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(format, 20);
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(rate * 2, 28);
  file.writeUInt16LE(blockSize, 32);
  file.writeUInt16LE(16, 34);
  file.write('data', 36);
  file.writeUInt32LE(size, 40);
  return file;
}
