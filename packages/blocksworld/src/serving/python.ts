// The original simulator sends its status as Python's `repr` of a dictionary, inside a string.
import { own } from '#base';

const WORDS = { None: 'null', True: 'true', False: 'false' };
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** A JSON value as Python prints it. Its strings hold no control characters. */
export function toPython(value: unknown): string {
  if (value === null) return 'None';
  if (Array.isArray(value)) return `[${value.map(toPython).join(', ')}]`;
  if (typeof value === 'object') {
    const members = Object.entries(value).map((member) => member.map(toPython).join(': '));
    return `{${members.join(', ')}}`;
  }
  if (typeof value !== 'string') return String(value);
  const mark = value.includes("'") && !value.includes('"') ? '"' : "'";
  return mark + value.replaceAll('\\', '\\\\').replaceAll(mark, `\\${mark}`) + mark;
}

/** @throws SyntaxError if the text is not a literal that JSON could also hold. */
export function fromPython(text: string): unknown {
  const unescape = (_: string, code: string) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code);
  const json = text.replace(
    /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|None|True|False/g,
    (token) =>
      own(WORDS, token) ??
      JSON.stringify(token.slice(1, -1).replace(/\\(x\w{2}|u\w{4}|U\w{8}|.)/g, unescape)),
  );
  return JSON.parse(json);
}
