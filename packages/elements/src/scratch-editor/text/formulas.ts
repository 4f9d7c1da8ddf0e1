import { BLOCKS, type Grammar } from '#sb3/editing';
import { RangeSet, type Range } from '@codemirror/state';
import { Decoration, Direction, EditorView } from '@codemirror/view';

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
const NUMBER = /\(-[\d.]+\)/g;
const leftToRight = Decoration.mark({ attributes: { dir: 'ltr' }, bidiIsolate: Direction.LTR });

/**
 * The whole of a line without such letters, or else its outermost brackets that have none.
 * Where a language writes a formula's sides swapped, that has turned it already.
 */
function spansIn(line: string, isSwapped: boolean): [from: number, to: number][] {
  if (isSwapped)
    return Array.from(line.matchAll(NUMBER), ({ 0: it, index }) => [index, index + it.length]);
  if (!RIGHT_TO_LEFT.test(line)) return line.trim() ? [[line.search(/\S/), line.length]] : [];
  const opened: number[] = [];
  let spans: [number, number][] = [];
  for (const { 0: mark, index } of line.matchAll(/[()[\]]/g)) {
    if ('(['.includes(mark)) opened.push(index);
    const from = ')]'.includes(mark) ? opened.pop() : undefined;
    if (from === undefined || RIGHT_TO_LEFT.test(line.slice(from, index))) continue;
    spans = [...spans.filter(([start]) => start < from), [from, index + 1]];
  }
  return spans;
}

function isolates({ dom, state: { doc }, viewport }: EditorView, { spoken }: Grammar) {
  const isSwapped = spoken.blocks.get(BLOCKS.get('operator_subtract')!)?.order[0] === 1;
  const ranges: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to && dom.matches(':dir(rtl)');) {
    const { from, to, text } = doc.lineAt(at);
    for (const [start, end] of spansIn(text, isSwapped))
      ranges.push(leftToRight.range(from + start, from + end));
    at = to + 1;
  }
  return RangeSet.of(ranges);
}

/** In text that runs right to left, `(-5)` and `((5) - (3))` still go left to right. */
export const formulas = (grammar: Grammar) =>
  [EditorView.outerDecorations, EditorView.bidiIsolatedRanges].map((facet) =>
    facet.of((view) => isolates(view, grammar)),
  );
