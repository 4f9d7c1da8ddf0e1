/* What the server and its own pages say to each other. It is no public interface. */
import type { Grade, Lesson, Unit } from 'blockwright/lesson';
import type { Entry } from 'blockwright/work';

export type PageName = 'lesson' | 'unit' | 'class';

/** What comes in the HTML of a lesson's, a unit's or a class's page. */
export interface Given {
  name: PageName;
  pass?: string;
  locale: string;
  /** What its script may have to say, in its language. */
  texts: Record<'offline' | 'noPass', string>;
}

/** Where a browser keeps its proof from a login until the launch. */
export interface Whereabouts {
  name: string;
  /** The LMS's own storage, if it offers any. */
  platform?: { frame: string; origin: string };
}

export interface LoginData {
  where: Whereabouts;
  proof: string;
  /** The LMS's authorization request. */
  next: string;
}

/** `assistant` helps with the work. `chat` is the model that the learner's own server meets. */
export type ModelUse = 'assistant' | 'chat';

export interface Opening {
  /** Tells this person's work on this activity from any other in the same browser. */
  attempt: string;
  isTeacher: boolean;
  /** The launch's, if it named one that the elements have. It comes before the lesson's own. */
  language?: string;
  content: { lesson: Lesson } | { unit: Unit };
  /** By id. */
  lessons: Record<string, { edition: string; best?: number; models: ModelUse[] }>;
}

export interface Checking {
  lesson: string;
  edition: string;
  work: string;
}

export interface Checked {
  grade: Grade;
  best?: number;
}

/** A piece at least this long is stored once. A page sends only the hash of one that the server has. */
export const ASSET_LENGTH = 4096;
export type Piece = string | { hash: string; text?: string };

export type Listed = Entry & { revision: string };

export interface Fetched {
  revision: string;
  pieces: Piece[];
  draft?: string;
}

export interface Saving {
  name: string;
  pieces: Piece[];
  draft?: string;
  isMilestone?: boolean;
  base?: string;
  /**
   * The page that writes, and which of its writes this is. A later one replaces an earlier one on
   * the same base, whose answer the page never heard.
   */
  writer: string;
  turn: number;
}

/** It has no `revision` if the base is stale, or a hash is not known. */
export interface Saved {
  revision?: string;
  isIncomplete?: true;
  /** For each piece. */
  hashes?: (string | null)[];
}

/** A learner's work on one lesson, for a teacher. */
export interface Shown {
  lesson: Lesson;
  work?: string;
}
