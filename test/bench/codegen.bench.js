// From an edit to updated Python: the edit, its undo step, the checks, the code and its line map.
import { generatePython } from 'blockwright/codegen';
import { ProjectEditor, updateBlock } from 'blockwright/program';
import * as b from '../support/programs.js';
import { SHAPES } from './large-programs.js';
import { median, report } from './measure.js';

const FRAME_MS = 16;
const SIZES = [500, 1000, 2000, 5000];

/** Milliseconds of CPU time for one run, garbage collection included. Early batches warm it up. */
function cpuTime(work, runs) {
  const batches = Array.from({ length: 25 }, () => {
    const start = process.cpuUsage();
    for (let run = 0; run < runs; run++) work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000 / runs;
  });
  return median(batches.slice(10));
}

const rows = [];
for (const [shape, make] of Object.entries(SHAPES)) {
  let smallest;
  for (const size of SIZES) {
    const editor = new ProjectEditor(b.project(...make(size)));
    const blocks = b.blocksOf(editor.project);
    const { id } = blocks.findLast(({ type }) => type === 'number');
    let value = 100;
    const edit = () => {
      const fields = { value: String(++value) };
      editor.apply(updateBlock(editor.project, id, (old) => ({ ...old, fields })));
      if (!generatePython(editor.project).code.includes(fields.value))
        throw new Error('Stale code.');
    };
    const ms = cpuTime(edit, 10_000 / size);
    smallest ??= ms / blocks.length;
    rows.push({
      project: shape,
      blocks: blocks.length,
      ms,
      'of a frame': ms / FRAME_MS,
      'cost per block, to the smallest': ms / blocks.length / smallest,
    });
  }
}
report(rows);
