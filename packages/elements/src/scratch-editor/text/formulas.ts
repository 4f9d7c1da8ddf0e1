import { RangeSet, type Range } from '@codemirror/state';
import { Decoration, Direction, EditorView } from '@codemirror/view';

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
const leftToRight = Decoration.mark({ attributes: { dir: 'ltr' }, bidiIsolate: Direction.LTR });

/** The whole of a line without such letters, or else its outermost brackets that have none. */
function spansIn(line: string): [from: number, to: number][] {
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

function isolates({ dom, state: { doc }, viewport }: EditorView) {
  const ranges: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to && dom.matches(':dir(rtl)');) {
    const { from, to, text } = doc.lineAt(at);
    for (const [start, end] of spansIn(text))
      ranges.push(leftToRight.range(from + start, from + end));
    at = to + 1;
  }
  return RangeSet.of(ranges);
}

/** In text that runs right to left, `(-5)` and `((5) - (3))` still go left to right. */
export const formulas = [
  EditorView.outerDecorations.of(isolates),
  EditorView.bidiIsolatedRanges.of(isolates),
];
