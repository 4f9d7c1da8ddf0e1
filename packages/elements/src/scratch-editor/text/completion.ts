import { keyOf, labelOf } from '#sb3/editing';
import { printScripts } from 'blockwright/sb3';
import {
  snippet,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { closesStack, groupAt, groupsIn, indentOf, wordingUpTo, type Group } from './brackets.js';
import type { Offer, Vocabulary } from './vocabulary.js';

const LONGEST_LINE = 2000;

/** Without case or accents. In a script that has no spaces, each character counts as a word. */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .toLowerCase()
    .match(
      /[\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Khmer}]|[\p{L}\p{M}\p{N}#]+|[-+*/=]/gu,
    ) ?? [];

/** The numbers and texts that an offer comes with. Taking it would put them in place of what is typed. */
const SAMPLES = /\([-\d.]+\)|\[(?![^\]]* v\])[^\]]*\]/g;

/** Whether each typed word starts a word of the label, in order. */
function matches(typed: string[], label: string): boolean {
  let next = 0;
  for (const word of wordsOf(label))
    if (next < typed.length && word.startsWith(typed[next]!)) next++;
  return next === typed.length;
}

/** Tab goes from slot to slot, and then into a C block. */
export function templateOf(text: string): string {
  const [line = '', ...rest] = text.replace(/[{}]/g, '\\$&').split('\n');
  const fields = line.replace(
    /(?<=\()[-\d.]*(?=\))|(?<=\[)(?![^\]]* v\])[^\]\\{}:]*(?=\])|(?<=<)(?=>)/g,
    (value) => `\${${value}}`,
  );
  let count = 0;
  const numbered = fields.replace(/\$\{/g, () => `\${${++count}:`);
  if (rest.length === 0) return `${numbered}\${${count + 1}}`;
  return [numbered, `\t\${${count + 1}}`, ...rest].join('\n');
}

function choicesFor(line: string, group: Group, { grammar, names }: Vocabulary): Completion[] {
  const typed = wordingUpTo(line, group);
  const start = keyOf(typed);
  const index = group.parent!.children.indexOf(group);
  const choices = new Set<string>();
  const wordings = [...grammar.wordings].flatMap(([key, all]) =>
    key.startsWith(start) ? all : [],
  );
  for (const { spec, order } of wordings) {
    const slot = spec.slots[order[index]!];
    if (!slot || !('menu' in slot)) continue;
    // A block that starts with a slot could be any of many, so only a list or a function is offered.
    if (typed.trim() === '_' && group.open !== '[') continue;
    const { menu } = slot;
    for (const name of menu.names ? names[menu.names] : []) choices.add(name);
    for (const [, value] of menu.options) choices.add(labelOf(grammar, menu, value)!);
  }
  return [...choices].map((label) => {
    const args = [{ kind: 'choice', value: label, line: 1, col: 1 } as const];
    const block = { kind: 'block', opcode: 'data_showvariable', args, line: 1, col: 1 } as const;
    const written = /\[.*\]/s.exec(printScripts([{ blocks: [block] }]))![0];
    const isPlain = group.open === '(' && /^[^()<>[\]\\]*$/.test(label);
    return { label, type: 'choice', apply: isPlain ? `(${label} v)` : written };
  });
}

/** Offers blocks at the start of a line, reporters after `(`, conditions after `<`, and menus' choices. */
export function complete(
  { state, pos, explicit }: CompletionContext,
  vocabulary: Vocabulary,
): CompletionResult | null {
  const { text: line, from: start } = state.doc.lineAt(pos);
  const offset = pos - start;
  const { grammar } = vocabulary;
  if (line.length > LONGEST_LINE || line.slice(0, offset).includes('//')) return null;
  const group = groupAt(groupsIn(line.slice(0, offset)), offset);
  const from = group.open ? group.from : indentOf(line).length;
  const typed = line.slice(group.open ? from + 1 : from, offset);
  const isNumber = group.open && /^[-\d.]+$/.test(typed);
  if (group.children[0] || isNumber || closesStack(line, grammar) || from > offset) return null;
  if (!group.open && (line.slice(offset).trim() || /^define\s/.test(typed))) return null;

  const shapes: Offer['shape'][] =
    ({ '': ['hat', 'stack', 'cap'], '(': ['reporter'], '<': ['boolean'] }[group.open] as never) ??
    [];
  const blocks = vocabulary.shelves.flatMap(({ id, offers }) =>
    offers
      .filter(({ shape }) => shapes.includes(shape))
      .map(({ text }) => ({
        label: text.replace(/\n.*$/, '').replace('\n', ' … '),
        type: id,
        apply: snippet(templateOf(text)),
      })),
  );
  const choices = group.open ? choicesFor(line, group, vocabulary) : [];
  const words = wordsOf(typed);
  const options: Completion[] = [
    ...choices.filter(({ label }) => matches(words, label)),
    ...(words[0] || explicit ? blocks : []).filter(({ label }) =>
      matches(words, label.replace(SAMPLES, ' ')),
    ),
  ];
  // What is typed in full needs no list, and Enter must start the next line.
  if (!explicit && options.some(({ label }) => label === typed)) return null;
  const leads = ({ label }: Completion) => Number(wordsOf(label).join().startsWith(words.join()));
  const closer = /^[^()[\]<>]*[)\]>]/.exec(line.slice(offset))?.[0] ?? '';
  const isOwn = group.open && '()[]<>'.includes(group.open + closer.slice(-1));
  return {
    from: start + from,
    to: pos + (isOwn ? closer.length : 0),
    options: options.sort((a, b) => leads(b) - leads(a)),
    filter: false,
  };
}
