/* Keeps code, names and numbers in their own order within sentences that run right to left. */
import type { Table } from './messages.js';

const [LEFT_TO_RIGHT, BY_CONTENT, END] = ['\u2066', '\u2068', '\u2069'];
const LETTER = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
/** What lies between the sentence's own words and marks. */
const RUN = /[^\p{scx=Arabic}\p{scx=Hebrew}«»“”|\n]+/gu;
/** Lists in words, and the gaps before values that stand by themselves. */
const BREAK = /(\{\w+:(?:and|or|sentences)\}|[.:] +(?=\{\w+\})|(?<=\}) +(?=\(?\{\w+\}))/;
const PLACEHOLDER = /\{\w+(:number)?\}/g;
/** Spaces, stops, and brackets whose other half is beyond the run, are the sentence's. */
const EDGES =
  /^((?:\s|[.:!]+(?=\s|$)|[)\]][.:]?|\((?!.*\))|\[(?!.*\]))*)(.*?)((?:[\s.:!([]|(?<!\(.*)\)|(?<!\[.*)\])*)$/;

/** Blocks' labels are parsed, and these others become names or go to a model. */
const NOT_ONLY_SHOWN = /^blocks\.(?!.*\.help$)|\.copyName$/;

function isolatePiece(piece: string): string {
  const [, before, inner, after] = EDGES.exec(piece)!;
  if (/^[\d…]*$/.test(inner!)) return piece;
  const isValue = !inner!.replace(PLACEHOLDER, '');
  return `${before}${isValue ? BY_CONTENT : LEFT_TO_RIGHT}${inner}${END}${after}`;
}

const isolate = (text: string) =>
  text.replace(RUN, (run) =>
    run
      .split(BREAK)
      .map((piece, at) => (at % 2 ? piece : isolatePiece(piece)))
      .join(''),
  );

/** Texts to be shown in a page. They gain invisible marks, and so are not for files or terminals. */
export const isolateAll = (texts: Table): Table =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [
      key,
      LETTER.test(text) && !NOT_ONLY_SHOWN.test(key) ? isolate(text) : text,
    ]),
  );
