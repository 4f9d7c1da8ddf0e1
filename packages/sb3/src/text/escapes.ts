const NAMED: Record<string, string> = { n: '\n', s: ' ', '&': '', v: 'v' };

/** Reads `\n`, `\s`, `\&` and `\uXXXX`. Before any other letter or digit, a backslash stays. */
export function unescape(text: string): string {
  if (!text.includes('\\')) return text;
  return text.replace(/\\(u[\da-fA-F]{4}|[nsv]|[^\p{L}\p{N}])/gu, (_, code: string) =>
    code.length === 5 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (NAMED[code] ?? code),
  );
}

/** Characters that cannot be seen, or that the reader takes for a plain space. */
const UNSEEN = /[\p{Cc}\p{Cs}\u200b\u200e\u200f]|[^\S ]/gu;

const unicodeEscape = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

const escape = (text: string, special: RegExp) =>
  text
    .replace(special, '\\$&')
    .replace(UNSEEN, (char) => (char === '\n' ? '\\n' : unicodeEscape(char)));

const keepEnds = (text: string) => text.replace(/^ | $/g, '\\s');

/** For the inside of `[ ]`. */
export const escapeText = (text: string) => escape(text, /[\\\]]/g).replace(/ v$/, ' \\v');

/** For a choice in `[ v]`. */
export const escapeChoice = (text: string) => keepEnds(escape(text, /[\\\]]|^"/g));

/** For words that stand outside any `[ ]`. */
export const escapeWords = (text: string) =>
  keepEnds(escape(text, /[\\()[\]<>{}]|^"|(?<=:):|(?<=\/)\//g))
    .replaceAll('  ', ' \\s')
    .replace(/ v$/, ' \\v');

/** For a comment, which inside brackets ends at the closing one. */
export const escapeComment = (text: string, inBrackets: boolean) =>
  keepEnds(escape(text, inBrackets ? /[\\)>]/g : /\\/g));

/** Spaces that word processors and web pages put in become plain ones, and keep their columns. */
export const plainSpaces = (text: string) => text.replace(/[^\S \t\r\n]/g, ' ');

export const isNumeral = (text: string) => /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text);
export const isColor = (text: string) => /^#([\da-f]{3}){1,2}$/i.test(text);
