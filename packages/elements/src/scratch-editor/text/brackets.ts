// The slots of one line of scripts, found without parsing it, since it is often half typed.
import { keyOf, type Grammar } from '#sb3/editing';

export interface Group {
  open: string;
  /** The offset of its opening bracket. */
  from: number;
  /** The offset after its closing bracket, if it has one. */
  to?: number;
  parent?: Group;
  children: Group[];
}

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '<': '>' };

/** Whether the `<` or `>` here compares the slots on either side of it. */
const isComparison = (line: string, at: number) =>
  /[)\]]\s*$/.test(line.slice(Math.max(0, at - 4), at)) && /^\s*[([]/.test(line.slice(at + 1));

/** The whole line as a group, whose `open` is empty. */
export function groupsIn(line: string): Group {
  const root: Group = { open: '', from: -1, children: [] };
  let group = root;
  for (let at = 0; at < line.length; at++) {
    const char = line[at]!;
    if (char === '\\') at++;
    else if (group.open !== '[' && line.startsWith('//', at)) break;
    else if (group.open !== '[' && /[<>]/.test(char) && isComparison(line, at)) continue;
    else if (char === CLOSERS[group.open]) [group.to, group] = [at + 1, group.parent!];
    else if (group.open !== '[' && char in CLOSERS) {
      const child: Group = { open: char, from: at, parent: group, children: [] };
      group.children.push(child);
      group = child;
    }
  }
  return root;
}

/** The innermost group that an offset is inside. */
export function groupAt(group: Group, offset: number): Group {
  const inner = group.children.find(({ from, to = Infinity }) => from < offset && offset < to);
  return inner ? groupAt(inner, offset) : group;
}

export const descendants = (group: Group): Group[] =>
  group.children.flatMap((child) => [child, ...descendants(child)]);

/** The words of a group's block up to it, with `_` for each slot. */
export function wordingUpTo(line: string, group: Group): string {
  const { from, children } = group.parent!;
  const before = children.slice(0, children.indexOf(group) + 1);
  return before
    .map((each, at) => `${line.slice(before[at - 1]?.to ?? from + 1, each.from)}_`)
    .join('');
}

/** The stretches of a line that are its block's own words, and its wording with `_` for each slot. */
export function outlineOf(line: string, { bracketed }: Grammar) {
  const slots = groupsIn(line).children.filter(
    ({ from, to }) => !bracketed.has(line.slice(from + 1, to && to - 1)),
  );
  const starts = [0, ...slots.map(({ to = line.length }) => to)];
  const words = starts.map((from, at) => ({
    from,
    to: slots[at]?.from ?? from + line.slice(from).search(/::|\/\/|$/),
  }));
  return { words, wording: words.map(({ from, to }) => line.slice(from, to)).join('_') };
}

/** The part that a line plays in the shape of a script, if it has one. */
export function roleOf(line: string, grammar: Grammar) {
  const key = keyOf(outlineOf(line, grammar).wording);
  const spec = grammar.wordings.get(key)?.[0]?.spec;
  const role = spec?.branches ? 'opens' : spec?.shape === 'hat' ? 'hat' : undefined;
  return grammar.keywords.get(key) ?? role;
}

/** Whether a line starts a stack of its own. In English, it may be half typed. */
export const opensStack = (line: string, grammar: Grammar) =>
  /^\s*(forever|repeat|else|while|for each|all at once|if\s*[<(])/i.test(line) ||
  /opens|else/.test(roleOf(line, grammar) ?? '');

export const closesStack = (line: string, grammar: Grammar) =>
  /end|else/.test(roleOf(line, grammar) ?? '');

export const indentOf = (line: string) => /^[ \t]*/.exec(line)![0];
