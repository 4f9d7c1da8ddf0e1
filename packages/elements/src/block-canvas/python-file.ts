/* Opens a `.py` file. This, and the Python reader with it, loads when the first one is opened. */
import { toMessage, type Message } from '#base';
import { readPython } from 'blockwright/codegen/read';
import type { Diagnostic, readProject } from 'blockwright/program';
import { messages as say } from './messages.js';

const WIDTH = 360;

const placed = (each: Diagnostic): Diagnostic =>
  each.line ? { ...each, ...say('atLine', { line: each.line, message: toMessage(each) }) } : each;

/** Warnings about the reading belong to no block, so they become a note above the blocks. */
export const pythonReader =
  (word: (said: Message) => string): typeof readProject =>
  (source, { file } = {}) => {
    const { project, diagnostics } = readPython(source, { file });
    if (!project) return { ok: false, diagnostics: diagnostics.map(placed) };
    const text = diagnostics
      .filter(({ blockId }) => !blockId)
      .map((each) => word(placed(each)))
      .join('\n');
    if (!text) return { ok: true, project, diagnostics };
    const height = Math.min(60 + Math.ceil(text.length / 2), 300);
    const note = { text, x: 30, y: -height, width: WIDTH, height };
    return { ok: true, project: { ...project, notes: [note, ...project.notes] }, diagnostics };
  };
