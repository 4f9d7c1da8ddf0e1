import { block } from 'blockwright/program';
import * as b from '../support/programs.js';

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

/** The definitions of a project of about `size` blocks, in two shapes. */
export const SHAPES = {
  'one tool': (size) => [toolOf('report', size / 25)],
  'many tools': (size) => Array.from({ length: size / 100 }, (_, n) => toolOf(`report_${n}`, 4)),
};
