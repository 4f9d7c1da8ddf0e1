// Colours only help the eye: the compiler alone says what a text means.
import { ENGLISH, type Grammar } from '#sb3/editing';
import { outlineOf, roleOf } from './brackets.js';

const LONGEST_LINE = 2000;
const TOKENS = {
  comment: /\/\/.*|#(?<=^\s*#).*/,
  keyword: /\b(?<=^\s*)(?:when|define|forever|repeat(?: until)?|if(?! on)|else|end)\b|\bthen\s*$/,
  name: /\[(?:\\.|[^\]\\])* v\]|\([^()[\]]* v\)/,
  string: /\[(?:\\.|[^\]\\])*\]/,
  number: /(?<![\w.])-?\d*\.?\d+(?=\))/,
};
const KINDS = Object.keys(TOKENS) as (keyof typeof TOKENS)[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${TOKENS[kind].source})`).join('|'), 'g');

/** In another language, all the words of a block that gives a script its shape. */
function keywordsIn(line: string, grammar: Grammar) {
  if (grammar === ENGLISH || !roleOf(line, grammar)) return [];
  const { words } = outlineOf(line, grammar);
  return words.flatMap((span) => (span.to > span.from ? { ...span, className: 'bw-keyword' } : []));
}

/** The stretches of a line that are coloured, each with its class. */
export function tokensIn(whole: string, grammar: Grammar) {
  const line = whole.slice(0, LONGEST_LINE);
  const tokens = [...line.matchAll(TOKEN)].map((found) => ({
    from: found.index,
    to: found.index + found[0].length,
    className: `bw-${KINDS[found.slice(1).findIndex(Boolean)]}`,
  }));
  const keywords = keywordsIn(line, grammar).filter((span) =>
    tokens.every(({ from, to }) => to <= span.from || from >= span.to),
  );
  return [...tokens, ...keywords].sort((a, b) => a.from - b.from);
}
