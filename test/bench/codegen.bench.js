// From an edit to updated Python: the edit, its undo step, the checks, the code and its line map.
import { generatePython } from 'blockwright/codegen';
import { block, ProjectEditor, updateBlock } from 'blockwright/program';
import * as b from '../support/programs.js';
import { median, report } from './measure.js';

const FRAME_MS = 16;
const SIZES = [500, 1000, 2000, 5000];

/** 25 blocks. */
const paragraph = (n) => [
  b.set(`value_${n}`, b.calc(b.calc(b.get('size'), '*', n), '+', 1)),
  b.count(
    'i',
    b.get(`value_${n}`),
    b.when(
      b.compare(b.calc(b.get('i'), '%', 3), '==', 0),
      b.change(
        'report',
        '+',
        block('text_case', { text: b.join('row ', b.get('i'), ' of ', n, '\n') }),
      ),
    ),
  ),
  b.log(b.get('report')),
];

const toolOf = (name, paragraphs) =>
  b.tool(
    name,
    { size: { type: 'integer', description: 'How many rows' } },
    { result: 'text' },
    b.set('report', ''),
    ...Array.from({ length: paragraphs }, (_, n) => paragraph(n)).flat(),
    b.give(b.get('report')),
  );

const SHAPES = {
  'one tool': (size) => [toolOf('report', size / 25)],
  'many tools': (size) => Array.from({ length: size / 100 }, (_, n) => toolOf(`report_${n}`, 4)),
};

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
