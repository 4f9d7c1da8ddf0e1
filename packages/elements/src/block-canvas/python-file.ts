/* Opens a `.py` file. This, and the Python reader with it, loads when the first one is opened. */
import { readPython } from 'blockwright/codegen/read';
import type { Diagnostic, readProject } from 'blockwright/program';

const WIDTH = 360;

/** Warnings about the reading belong to no block, so they become a note above the blocks. */
export const readPythonFile: typeof readProject = (source, { file } = {}) => {
  const { project, diagnostics } = readPython(source, { file });
  const placed = ({ line, message }: Diagnostic) => (line ? `Line ${line}: ${message}` : message);
  if (!project) {
    return {
      ok: false,
      diagnostics: diagnostics.map((each) => ({ ...each, message: placed(each) })),
    };
  }
  const text = diagnostics
    .filter(({ blockId }) => !blockId)
    .map(placed)
    .join('\n');
  if (!text) return { ok: true, project, diagnostics };
  const height = Math.min(60 + Math.ceil(text.length / 2), 300);
  const note = { text, x: 30, y: -height, width: WIDTH, height };
  return { ok: true, project: { ...project, notes: [note, ...project.notes] }, diagnostics };
};
