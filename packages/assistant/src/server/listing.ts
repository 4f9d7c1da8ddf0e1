/* The program as a model reads it: Python, with block ids in the margin. */
import { bodyNames, definitionsOf, isDefinition, nameOf } from '#program';
import { generatePython } from 'blockwright/codegen';
import type { Block, Diagnostic, Project } from 'blockwright/program';
import { placeOf, socketsOf } from './places.js';

/** Past this many characters, a listing has only the names of the definitions. */
const MAX_LISTING = 40_000;
const MAX_LISTED = 30;

function section(title: string, lines: readonly string[]): string[] {
  const more = lines.length > MAX_LISTED ? [`and ${lines.length - MAX_LISTED} more`] : [];
  const listed = [...lines.slice(0, MAX_LISTED), ...more].map((line) => `- ${line}`);
  return lines.length > 0 ? [[`${title}:`, ...listed].join('\n')] : [];
}

export function describeDiagnostic({ severity, message, line, blockId }: Diagnostic): string {
  const place = blockId ? ` in ${blockId}` : line ? ` on line ${line} of your code` : '';
  return `${severity}${place}: ${message}`;
}

/** The lines that blocks wrote, of all blocks or of one. An id stands where its block's lines begin. */
function numbered(project: Project, id?: string): string {
  const { code, blockAtLine, linesOfBlock } = generatePython(project);
  const span = id === undefined ? { first: 1, last: Infinity } : linesOfBlock.get(id);
  const width = blockAtLine.reduce((most, each) => Math.max(most, each?.length ?? 0), 0);
  const lines = code.split('\n').flatMap((text, index) => {
    const [owner, above] = [blockAtLine[index], blockAtLine[index - 1]];
    if (!span || index + 1 < span.first || index + 1 > span.last) return [];
    if (!owner) return above ? [''] : [];
    return `${(owner === above && index >= span.first ? '' : owner).padEnd(width)} | ${text}`.trimEnd();
  });
  return lines.join('\n').trimEnd();
}

const titleOf = (block: Block) =>
  `${block.id}: ${block.type}${isDefinition(block) ? ` ${nameOf(block)}` : ''}${block.disabled ? ' (switched off)' : ''}`;

export function describeProject(project: Project, toolbox?: readonly string[]): string {
  const definitions = definitionsOf(project);
  const listing = numbered(project);
  const program =
    listing.length > MAX_LISTING
      ? `It is too long to show. Call read_program with one of these ids:\n${definitions.map(titleOf).join('\n')}`
      : listing || 'It has no definitions yet.';
  const loose = project.stacks
    .flatMap(({ blocks }) => blocks)
    .filter((block) => !definitions.includes(block));
  const problems = section('Problems', generatePython(project).diagnostics.map(describeDiagnostic));
  return [
    `The server “${project.name}”:`,
    program,
    problems[0] ?? 'No problems.',
    ...section('Blocks that do not run', loose.map(titleOf)),
    ...section(
      'Notes',
      project.notes.map(({ text }) => JSON.stringify(text.slice(0, 500))),
    ),
    ...section(
      'Saved tests',
      project.tests.map(({ name, target }) => `${name} (${target})`),
    ),
    ...(toolbox ? [`Only these blocks may be added: ${toolbox.join(', ')}.`] : []),
  ].join('\n\n');
}

function outline(block: Block, margin: string): string[] {
  const fields = Object.entries(block.fields ?? {}).map(
    ([name, text]) => ` ${name}=${JSON.stringify(text)}`,
  );
  const sockets = socketsOf(block).flatMap(([name, child]) => {
    const [first, ...rest] = child ? outline(child, `${margin}  `) : ['empty'];
    return [`${margin}  socket ${name}: ${first}`, ...rest];
  });
  const bodies = bodyNames(block).map(
    (name) =>
      `${margin}  body ${name}: ${block.bodies?.[name]?.map(({ id }) => id).join(', ') || 'empty'}`,
  );
  return [
    `${block.id} ${block.type}${fields.join('')}${block.disabled ? ' (switched off)' : ''}`,
    ...sockets,
    ...bodies,
  ];
}

/** One block's Python, and the ids of the blocks in its sockets and bodies. */
export function describeBlock(project: Project, id: string): string {
  const parts = [numbered(project, id), outline(placeOf(project, id).block, '').join('\n')];
  return parts.filter(Boolean).join('\n\n');
}
