import { bodyOf, fieldOf, perBlock, quoteText, settingsOf, startOf } from '#program';
import { checkProject, type Block, type Diagnostic, type Project } from 'blockwright/program';
import { writeDefinition } from './definitions.js';
import { EXPRESSIONS } from './expressions.js';
import { Module } from './module.js';
import { regular } from './regular.js';
import { STATEMENTS } from './statements.js';
import { Writer, type Line, type Span } from './writer.js';

export interface GeneratedPython {
  /** A whole server for the official Python SDK. It parses even if the program is unfinished. */
  code: string;
  /** For each line, the id of the statement or definition that it belongs to. */
  blockAtLine: (string | undefined)[];
  /** For each block's id, its first and last line, counted from 1. */
  linesOfBlock: Map<string, { first: number; last: number }>;
  /** What pip has to install. */
  requirements: string[];
  diagnostics: readonly Diagnostic[];
}

const RULES = { expressions: EXPRESSIONS, statements: STATEMENTS, regular };

const plain = (...texts: string[]): Line[] => texts.map((text) => ({ text }));

const written = perBlock((definition, module: Module) => {
  const writer = new Writer(module, definition, RULES);
  module.support.asked.clear();
  writeDefinition(writer);
  const { lines, spans, resultClass } = writer;
  return { lines, spans, resultClass, uses: [...module.support.asked] };
});

/** A definition's code. If it is that of an earlier module, this one learns what it needs. */
function write(definition: Block, module: Module) {
  const code = written(definition, module);
  for (const name of code.uses) module.support.use(name);
  if (code.resultClass) module.names.reserve(code.resultClass);
  return code;
}

/** A project's Python, with a map between its lines and the blocks. */
export function generatePython(project: Project): GeneratedPython {
  const module = new Module(project);
  const { support } = module;
  const start = startOf(project);
  const instructions = start && settingsOf(start).get('instructions');
  const said = instructions
    ? `, instructions=${quoteText(fieldOf(instructions, 'text'), '"')}`
    : '';
  const server: Line = {
    text: `mcp = ${support.use('FastMCP')}(${quoteText(project.name, '"')}${said})`,
    blockId: instructions?.id,
  };
  const parts = module.definitions
    .filter((definition) => !instructions || definition !== start || bodyOf(start).length > 1)
    .map((definition) => write(definition, module));

  const sections = [
    ...support.helpers.map((helper) => plain(...helper)),
    ...parts.map(({ lines }) => lines),
    plain('if __name__ == "__main__":', '    mcp.run()'),
  ];
  const lines = [
    plain(...support.importGroups.flatMap((group) => [...group, ''])),
    server,
    ...sections.flatMap((section) => [plain('', ''), section]),
  ].flat();

  const numbers = new Map(lines.map((line, index) => [line, index + 1]));
  const linesOfBlock: GeneratedPython['linesOfBlock'] = new Map();
  const atServer = instructions
    ? [start, instructions].map(({ id }): Span => [id, server, server])
    : [];
  for (const spans of [atServer, ...parts.map(({ spans }) => spans)]) {
    for (const [id, first, last] of spans)
      linesOfBlock.set(id, { first: numbers.get(first)!, last: numbers.get(last)! });
  }
  return {
    code: `${lines.map(({ text }) => text).join('\n')}\n`,
    blockAtLine: lines.map(({ blockId }) => blockId),
    linesOfBlock,
    requirements: support.requirements,
    diagnostics: [...checkProject(project), ...module.waiting.diagnostics],
  };
}
