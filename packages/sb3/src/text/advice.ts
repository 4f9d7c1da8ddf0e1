// What to tell someone who wrote a block or a name that there is none of.
import { sentences, type Message } from '#base';
import { clipped, editDistance } from '../problems.js';
import { finish, finishWithText } from './finish.js';
import { fold, keywordsOf, quoted, SLOT } from './grammar.js';
import { readLine, type Group, type Line } from './line.js';
import { say } from './messages.js';
import type { Procedures } from './procedures.js';
import { rebracket, type Rewrite, type Setting } from './rebracket.js';
import { bracketNumbers, sourceOf } from './values.js';

export interface Advice {
  message: Message;
  /** The block that was meant holds others, and so has an `end`. */
  hasBranches?: boolean;
}

const ELSE_IF = /^(elif|elsif|elseif)$/;
const MAX_DEPTH = 10;

/** A form to copy is never cut short, unless it is too long to be of use. */
const whole = (text: string) => (text.length > 300 ? clipped(text) : text);

const hasQuotes = ({ parts }: Group) =>
  parts.some((part) => part.kind === 'word' && /["“”‘]/.test(part.text));

const sentenceFor = ({ text, foreign }: Rewrite) =>
  foreign
    ? say('foreignSign', { sign: foreign, form: whole(text) })
    : say('needsBrackets', { form: whole(text) });

/** The right form of a text that holds one statement or one reporter. */
function rebracketText(text: string, setting: Setting): Rewrite | undefined {
  const line = readLine(text, 0, MAX_DEPTH);
  const [statement] = line.items;
  if (typeof statement !== 'object' || line.fault) return undefined;
  const [first, second] = statement.parts;
  return rebracket(line, first?.kind === '(' && !second ? first : statement, setting);
}

/** For `else if …` and `end if`, where a word that takes a line of its own has company. */
function forKeyword(line: Line, group: Group, setting: Setting): Advice | undefined {
  const [first, ...rest] = group.parts;
  if (group.kind !== 'statement' || first?.kind !== 'word' || rest.length === 0) return undefined;
  const isElseIf = ELSE_IF.test(fold(first.text));
  const keyword = isElseIf ? 'else' : setting.grammar.keywords.get(fold(first.text));
  if (keyword === 'end') return { message: say('alone', { word: clipped(first.text) }) };
  if (!keyword) return undefined;
  const typed = `${isElseIf ? 'if ' : ''}${sourceOf(line, rest)}`;
  const inner = rebracketText(typed, setting);
  const next = inner?.text ?? typed;
  const { else: otherwise, end } = keywordsOf(setting.grammar);
  const values = { word: clipped(isElseIf ? otherwise : first.text), next: whole(next), end };
  return { message: say(inner?.hasBranches ? 'aloneThenBranches' : 'aloneThenBlock', values) };
}

function nearestBlock(group: Group, procedures: Procedures, { grammar, problems }: Setting) {
  const key = bracketNumbers(group.parts)
    .map((part) => (part.kind === 'word' ? fold(part.text) : SLOT))
    .join('');
  const nearest =
    problems.nearest(key, procedures.loose.keys()) ??
    problems.nearest(key, grammar.wordings.keys());
  if (nearest === undefined) return undefined;
  const wording = grammar.wordings.get(nearest)?.[0];
  const text =
    procedures.loose.get(nearest)?.[0]?.replace(/%[snb]/g, '()') ??
    (grammar.spoken.blocks.get(wording!.spec) ?? wording!).text.replaceAll('_', '()');
  return { text, hasBranches: !!wording?.spec.branches, isClose: editDistance(key, nearest) === 1 };
}

/** The right form, in the writer's own words, if the block is known but for its form. */
export function rightForm(
  line: Line,
  group: Group,
  procedures: Procedures,
  { grammar, problems, isName }: Setting,
): Advice | undefined {
  if (hasQuotes(group)) return undefined;
  const setting = { grammar, problems, isName, codes: procedures.loose };
  const advice = forKeyword(line, group, setting);
  const rewrite = advice ? undefined : rebracket(line, group, setting);
  if (!rewrite || rewrite.text === sourceOf(line, group.parts)) return advice;
  // `set sise to 50` may be about a variable, or be a slip of one letter.
  const near = rewrite.foreign ? undefined : nearestBlock(group, procedures, setting);
  const isDeclared = group.parts.some((part) => part.kind === 'word' && isName(part.text));
  const slip =
    near?.isClose &&
    !isDeclared &&
    near.text.split('()').length < rewrite.text.split(/[([]/).length;
  return {
    message: sentences(
      sentenceFor(rewrite),
      slip ? say('orDidYouMean', { block: clipped(near.text) }) : undefined,
    ),
    hasBranches: rewrite.hasBranches,
  };
}

/** The best guess at a block that has no right form. */
export function guess(line: Line, group: Group, procedures: Procedures, setting: Setting): Advice {
  if (hasQuotes(group)) return { message: say('noQuotes') };
  const near =
    finish(line, group, procedures, setting) ??
    nearestBlock(group, procedures, setting) ??
    finishWithText(line, group, procedures, setting);
  if (near)
    return {
      hasBranches: near.hasBranches,
      message: say('didYouMean', { block: clipped(near.text) }),
    };
  const condition = quoted(setting.grammar, 'sensing_mousedown');
  if (group.kind === '<') return { message: say('conditionLooks', { condition }) };
  return { message: say('checkSpelling') };
}

/** Advice for an undeclared name such as `score + 1`. Only one with no sign in it may well be meant as a name. */
export function forName(name: string, setting: Setting, otherwise: () => Message): Message {
  const rewrite = rebracketText(`(${name})`, setting);
  if (!rewrite || rewrite.text === `(${name})`) return otherwise();
  if (/[+*/×÷=<>≤≥≠]|\s-\s/.test(name)) return sentenceFor(rewrite);
  return sentences(otherwise(), say('forTheBlock', { form: whole(rewrite.text) }));
}
