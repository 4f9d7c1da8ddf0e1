/**
 * A saved file as text, without its byte order mark.
 *
 * @throws TypeError if the bytes are not UTF-8.
 */
export const decodeText = (source: string | Uint8Array): string =>
  typeof source === 'string'
    ? source.replace(/^\uFEFF/, '')
    : new TextDecoder('utf-8', { fatal: true }).decode(source);

/** A text without its accents and vowel marks, to compare or to make a name from. */
export const withoutMarks = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '');

/** The line and column, counted from 1, of an offset in a text. */
export function positionAt(text: string, offset: number): { line: number; col: number } {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, col: lines.at(-1)!.length + 1 };
}

/** `name`, or the first of `name_2`, `name_3`… that is not taken. */
export function uniqueName(name: string, isTaken: (name: string) => boolean): string {
  let candidate = name;
  for (let n = 2; isTaken(candidate); n++) candidate = `${name.replace(/_$/, '')}_${n}`;
  return candidate;
}
