import type { ProgramCheck } from './kinds/program/model.js';
import type { Role, ScratchCheck } from './kinds/scratch/model.js';

export const LESSON_FILE = 'lesson.yaml';
export const LESSON_FORMAT = 'blockwright-lesson';
export const LESSON_VERSION = 1;
export const KINDS = ['program', 'scratch', 'blocksworld'] as const;

/** The most that one file of a lesson, or one submission, may hold. */
export const MAX_FILE_BYTES = 100e6;

export type Kind = (typeof KINDS)[number];

export interface Step {
  title?: string;
  /** Markdown, as are the hints. */
  text: string;
  hints: string[];
  /** The folder of its file, such as `en/`. The paths of the pictures in its text start there. */
  folder?: string;
}

/** For a phrase that is looked for, the others that count as it, by language. */
export type Synonyms = Record<string, Record<string, string[]>>;

/** A weighted check. Which members it may have depends on the lesson's kind. */
export interface Check extends ProgramCheck, ScratchCheck {
  /** It names the check in grades and saved work, in every language. */
  name: string;
  /** In a translation, what is shown for its name. */
  label?: string;
  weight: number;
  /** Markdown, shown when the check fails. */
  hint?: string;
  /** The step that it belongs to, counted from 1. */
  step?: number;
  /** It counts in `lesson grade`, and never reaches a learner's page. */
  hidden?: boolean;
  /** The names of earlier checks whose faults would hide whether this one is met. */
  needs?: string[];
  /** Those of the lesson's that it has a use for. */
  synonyms?: Synonyms;

  /** Of an inner list, any one will do. */
  uses?: (string | string[])[];
  avoids?: string[];

  seed?: number;

  goal?: true;
  extraMoves?: number;
  maxMoves?: number;
}

/** A lesson's text in one more language. What it lacks is shown as in the original. */
export interface LessonText {
  title?: string;
  steps: Partial<Step>[];
  /** By each check's own name. */
  checks: Record<string, { name?: string; hint?: string }>;
  /** The lesson's words that results quote: roles, scenes, kept answers and each `means`. */
  terms: Record<string, string>;
  /** Those that the original does not show. */
  pictures: Record<string, string>;
}

export interface Translated<Text> {
  language?: string;
  /** The tags of its other languages. */
  translations?: string[];
  /** Those of them that have been read. */
  texts?: Record<string, Text>;
}

/** All that a learner's page needs, as plain JSON. It never holds the reference solution. */
export interface Lesson extends Translated<LessonText> {
  format: typeof LESSON_FORMAT;
  version: typeof LESSON_VERSION;
  /** Safe as a file's name. */
  id: string;
  kind: Kind;
  title: string;
  steps: Step[];
  /** The pictures that the Markdown shows, as data URLs, by the step's `folder` and the path. */
  pictures: Record<string, string>;
  /** The `value` that the widget starts with. */
  starter: string;
  /** The only blocks that may be added. */
  toolbox?: string[];
  /** Shows a program's Python, to read or also to type in. */
  python?: 'view' | 'edit';
  /** Shows a chat in which the lesson's model can use the learner's own server. */
  chat?: boolean;
  assistant: 'none' | 'tutor' | 'builder';
  /** An OpenAI-compatible endpoint that needs no key. Without one, the learner chooses. */
  model?: { endpoint: string; name?: string };
  /** The least score that passes. */
  pass: number;
  seed: number;
  /** By name, in the order in which they are found. */
  roles?: Record<string, Role>;
  checks: Check[];
  /** The length of a shortest Blocksworld plan, where a check needs it. */
  optimum?: number;
  /** In a translation, what is shown for the lesson's words that results quote. */
  terms?: LessonText['terms'];
  /** In a translation, the texts that it lacks, and the language that they are shown in. */
  untranslated?: { language: string; texts: string[] };
}
/** What to show for a check, or for its result. */
export const labelOf = ({ name, label }: Pick<Check, 'name' | 'label'>) => label ?? name;

/** All of a lesson's own text that is shown. */
export const textsOf = ({ title, steps, checks }: Lesson): string[] =>
  [
    title,
    ...steps.flatMap(({ title, text, hints }) => [title, text, ...hints]),
    ...checks.flatMap((check) => [labelOf(check), check.hint]),
  ].filter((text): text is string => Boolean(text));
