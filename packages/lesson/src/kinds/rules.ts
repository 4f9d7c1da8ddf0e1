import { sentences, verbatim, type Diagnostic, type JsonObject, type Message } from '#base';
import type { Player } from 'blockwright/scratch';
import { exactJson } from '../integers.js';
import { checkMessages as say } from '../messages.js';
import type { Check, Lesson } from '../model.js';

export type Content = string | Uint8Array;

export const bytesOf = (content: Content) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

/** What a check wanted and what it got, in words for the learner. */
export interface Finding {
  passed: boolean;
  expected: Message;
  actual: Message;
  /** The marker could not tell. Such a check has not passed. */
  needsLook?: true;
  /** The run that failed, in a form that only its kind reads. */
  replay?: JsonObject;
}

/** Work that has been read and can be checked. */
export interface Subject {
  /** The types of the blocks that can run. */
  blocks: ReadonlySet<string>;
  /** The types of all its blocks, loose and uncalled ones too. */
  held(): ReadonlySet<string>;
  /** Who was taken for each of the lesson's roles, once the checks have been judged. */
  roles?(): Message[];
  judge(check: Check, signal?: AbortSignal): Promise<Finding>;
}

/** A run that failed, to be watched. Its caller draws the player, and disposes of it. */
export interface Replay {
  player: Player;
  /** How many frames there are until the failure. */
  frames: number;
  /** Runs one, and gives whether any is left. */
  step(): boolean;
  /** What the check is doing now. */
  readonly caption: Message;
}

/** A result, or the diagnostics that say why there is none. */
export type Read<T> = T | Diagnostic[];

/** What differs between the kinds of lesson. */
export interface Rules {
  /** Blocks that no toolbox can take away. */
  given: readonly string[];
  /** A block's words, or undefined if there is no such type. */
  labelOf(type: string): Message | undefined;
  /** Turns a learner's file, or condensed work, into the widget's `value`. */
  open(lesson: Lesson, content: Content): Promise<Read<string>>;
  /** The widget's `value` in as few characters as `open` and `examine` can still read. */
  condense(lesson: Lesson, value: string): string;
  examine(lesson: Lesson, content: Content): Promise<Read<Subject>>;
  /** Undefined if the work can no longer be read. */
  replay?(
    lesson: Lesson,
    work: Content,
    check: Check,
    replay: JsonObject,
  ): Promise<Replay | undefined>;
}

export const refusal = (code: string, message: Message): Diagnostic[] => [
  { severity: 'error', code, ...message },
];

const MAX_SHOWN = 300;

export const shorten = (text: string) =>
  text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN).toWellFormed()}…` : text;

/** JSON on one line, with a space after each comma so that it can wrap. */
const spaced = (value: unknown) =>
  exactJson(value, '\t').replace(/(,?)\n\t*/g, (_, comma: string) => comma && ', ');

export const quoted = (text: string | Message) => say('quoted', { text });

/** Some of the lesson's own words, marked so that `gradeIn` can put a translation's in their place. */
function marked(as: 'term' | 'check' | 'sought', whole: string): Message {
  const message = verbatim(shorten(whole));
  return { ...message, values: { ...message.values, [as]: whole } };
}

/** The name of a role, a scene or a kept answer, or what a step means. */
export const term = (text: string) => marked('term', text);

export const checkNamed = (name: string) => marked('check', name);

/** A value that is looked for, which may have synonyms. */
export const showSought = (value: unknown) =>
  typeof value === 'string' ? quoted(marked('sought', value)) : show(value);

/** A value as a learner should see it: text in quotes, and nothing too long to read. */
export const show = (value: unknown): string | Message =>
  typeof value === 'string'
    ? quoted(shorten(value))
    : shorten(typeof value === 'object' ? spaced(value) : String(value));

/** One message a line. Joining halves keeps a long list from nesting deeply. */
export function lines(all: Message[]): Message {
  if (all.length < 2) return sentences(...all);
  const half = all.length >> 1;
  return say('lines', { first: lines(all.slice(0, half)), second: lines(all.slice(half)) });
}
