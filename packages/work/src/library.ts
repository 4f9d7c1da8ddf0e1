/** A project in a list. */
export interface Entry {
  id: string;
  name: string;
  /** In milliseconds since 1970. */
  updatedAt: number;
}

/** What a library holds of a project. */
export interface Work {
  /** The text of the project's file. */
  value: string;
  /** Typed text that the project does not hold yet. To a library it is any text. */
  draft?: string;
}

export interface StoredWork extends Work {
  /** Differs after each write. */
  revision: string;
  /**
   * It owes nothing to what has been written here, as with an LMS's late answer.
   * @internal
   */
  isApart?: boolean;
}

export interface NewWork extends Work {
  name: string;
  /** `value` in pieces. A long piece is an asset, which stays the same from write to write. */
  pieces?: readonly string[];
  /** Asks that what this replaces be kept as an earlier version. */
  isMilestone?: boolean;
}

export interface Version {
  revision: string;
  updatedAt: number;
}

/** What a project's own blocks have stored. */
export interface StoredData {
  value: string;
  revision: string;
}

/** What a completed write is worth, where that is less than “saved”. */
export interface Caveat {
  /** Takes the place of `saved` as a keeper's status. */
  status: string;
  /** Whether the work would outlast the page all the same. */
  isSafe: boolean;
}

/**
 * A write that has failed, where the library holds the work somewhere that outlasts the page, to
 * send later.
 */
export interface HeldError extends Error {
  /** Takes the place of `failed` as a keeper's status. */
  heldAs?: string;
}

/** With the new `revision`, a keeper that has just written it need not read it back. */
export type Listener = (id: string, revision?: string) => void;

/**
 * Where projects are kept. A library knows nothing of kinds. A host's own needs only `list`, `read`
 * and `write`; the studios offer what the other methods allow.
 */
export interface Library {
  /** The latest first. */
  list(): Promise<Entry[]>;
  /** The present revision, or an earlier one. It is undefined if there is no such project. */
  read(id: string, revision?: string): Promise<StoredWork | undefined>;
  /**
   * Stores a project if its present revision is `base`, which for a new one is undefined. Resolves
   * to the new revision once it is safe, or to undefined, having changed nothing, if `base` is
   * stale. When there is no room it rejects with an error named `QuotaExceededError`.
   */
  write(id: string, work: NewWork, base: string | undefined): Promise<string | undefined>;
  /** The earlier revisions that are kept, the latest first. */
  versions?(id: string): Promise<Version[]>;
  /** Moves a project to the bin, where `list` and `read` do not find it. */
  remove?(id: string): Promise<void>;
  /** What is in the bin, with the time of its removal. */
  listRemoved?(): Promise<Entry[]>;
  restore?(id: string): Promise<void>;
  /** Frees the room of a project in the bin, for good. */
  erase?(id: string): Promise<void>;
  /** The data beside a project, if it has any. It is no part of the project, and has no versions. */
  readData?(id: string): Promise<StoredData | undefined>;
  /** As `write`, for that data. It also resolves to undefined if there is no such project. */
  writeData?(id: string, value: string, base: string | undefined): Promise<string | undefined>;
  /** Tells of each project that changes, here or elsewhere. Returns how to stop. */
  subscribe?(listener: Listener): () => void;
  /** How long a keeper gathers changes before it writes. By default it writes at once. */
  readonly delayMs?: number;
  readonly caveat?: Caveat;
}

/** `crypto.randomUUID` is missing on plain HTTP, which schools' own servers use. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');
