import { indentService, StreamLanguage } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { closesStack, indentOf, opensStack } from './brackets.js';

/** Colours and indents. It only helps the eye: the compiler alone says what a text means. */
export const scratchLanguage = [
  StreamLanguage.define({
    name: 'scratchblocks',
    languageData: { commentTokens: { line: '//' }, indentOnInput: /^\s*(end|else)$/ },
    tokenTable: { menu: tags.meta },
    token(stream) {
      const isFirst = stream.pos <= indentOf(stream.string).length;
      if (stream.eatSpace()) return null;
      if (stream.match(/^\/\/.*/) || (isFirst && stream.match(/^#.*/))) return 'comment';
      if (isFirst && stream.match(/^(when|define|forever|repeat( until)?|if(?! on)|else|end)\b/))
        return 'keyword';
      if (stream.match(/^then\s*$/)) return 'keyword';
      if (stream.match(/^\[(\\.|[^\]\\])* v\]|^\([^()[\]]* v\)/)) return 'menu';
      if (stream.match(/^\[(\\.|[^\]\\])*\]/)) return 'string';
      if (stream.match(/^-?\d*\.?\d+(?=\))/)) return 'number';
      if (!stream.match(/^[\p{L}\p{N}]+/u)) stream.next();
      return null;
    },
  }),
  indentService.of((context, pos) => {
    const { text, from } = context.lineAt(pos, 1);
    const breaksHere = context.simulatedBreak === pos;
    if (from === 0 && !breaksHere) return 0;
    const above = context.lineAt(breaksHere ? pos : from - 1, -1).text;
    const steps = Number(opensStack(above)) - Number(closesStack(text));
    return Math.max(0, indentOf(above).length + steps * context.unit);
  }),
];
