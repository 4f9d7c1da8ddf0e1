// Where the palette puts a block's text.
import type { Grammar } from '#sb3/editing';
import type { Text } from '@codemirror/state';
import { descendants, groupAt, groupsIn, indentOf, opensStack, type Group } from './brackets.js';
import type { Offer } from './vocabulary.js';

export interface Insertion {
  from: number;
  to?: number;
  insert: string;
  /** Where the cursor goes, so that the next block lands in or after this one. */
  anchor: number;
}

/** The slot that the cursor is in, or else the first on its line that is empty, or will do. */
function slotFor(line: string, offset: number, isBoolean: boolean): Group | undefined {
  const inside = ({ from, to }: Group) => line.slice(from + 1, to! - 1).trim();
  const fits = (group: Group) =>
    group.to !== undefined &&
    group.parent?.open !== '[' &&
    (group.open === '<') === isBoolean &&
    !(group.open === '[' && / v$/.test(inside(group)));
  const root = groupsIn(line);
  const here = groupAt(root, offset);
  const leaves = descendants(root).filter((group) => fits(group) && !group.children[0]);
  const empty = leaves.find((group) => inside(group) === '');
  if (fits(here) && !(here.children[0] && empty)) return here;
  const isLiteral = (group: Group) => group.open === '[' || /^[-\d.]*$/.test(inside(group));
  return empty ?? leaves.find(isLiteral);
}

function newScript(doc: Text, text: string): Insertion {
  const ending = doc.sliceString(Math.max(0, doc.length - 2));
  const gap = doc.length === 0 || ending === '\n\n' ? '' : ending.endsWith('\n') ? '\n' : '\n\n';
  const from = doc.length;
  return { from, insert: `${gap}${text}\n`, anchor: from + gap.length + text.length };
}

export function insertionOf(
  doc: Text,
  cursor: number,
  { text, shape }: Offer,
  grammar: Grammar,
): Insertion {
  if (shape === 'hat') return newScript(doc, text);
  let line = doc.lineAt(cursor);
  // A note of a place must stay with what is below it.
  while (/^\s*#/.test(line.text) && line.number < doc.lines) line = doc.line(line.number + 1);
  const isBlank = (number: number) => doc.line(number).text.trim() === '';
  // An empty line just below a script stands for the end of that script.
  if (isBlank(line.number) && line.number > 1 && !isBlank(line.number - 1) && line.length === 0)
    line = doc.line(line.number - 1);

  if (shape === 'reporter' || shape === 'boolean') {
    const slot = slotFor(line.text, cursor - line.from, shape === 'boolean');
    if (!slot) return newScript(doc, text);
    const from = line.from + slot.from;
    return { from, to: line.from + slot.to!, insert: text, anchor: from + text.length };
  }
  const [first = '', ...rest] = text.split('\n');
  const blank = isBlank(line.number);
  const deeper = opensStack(line.text, grammar);
  const indent = indentOf(line.text) + (deeper ? '  ' : '');
  const head = blank ? first : `\n${indent}${first}`;
  const insert = [head, ...rest.map((each) => indent + each)].join('\n');
  return { from: line.to, insert, anchor: line.to + head.length };
}
