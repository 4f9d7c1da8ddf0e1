import {
  libraryNameOf,
  LmsLibrary,
  WORK_ID,
  type Lms,
  type Seat,
  type Sitter,
  type UnitAttempt,
} from '#lesson';
import { carryOver } from '#work/carry-over';
import { reportHeight, type Diagnostic } from 'blockwright/lesson';
import { Keeper, type KeeperStatus, type Library, type Version } from 'blockwright/work';
import { browserLibrary } from 'blockwright/work/browser';
import type { BlockwrightElement } from '../shared/element.js';
import { Keeping } from '../shared/keeping.js';
import type { Session, Standing } from './session.js';

export interface SavingOptions {
  /** A host's, in place of this browser's. */
  library?: Library;
  lms?: Lms;
  /** The unit that the lesson is open in. It speaks to the LMS, if there is one. */
  unit?: UnitAttempt;
  storageKey?: string;
  /** With false, the session's work comes before what this browser has. */
  resume: boolean;
  check(): Promise<unknown>;
  /** Resolves to whether the learner wants the other version, or to undefined if they were not asked. */
  choose(isLate: boolean): Promise<boolean | undefined>;
  onUnreadable(diagnostics: readonly Diagnostic[]): void;
}

/** Keeps a session in this browser or with an LMS, from now until `close`. */
export class Saving {
  /** Resolves once saved work is in the session, unless that waits on a parent frame. */
  readonly ready: Promise<unknown>;
  #keeping?: Keeping<Standing>;
  #lms?: LmsLibrary;
  #seat?: Seat;
  #isAsking = false;
  #reported?: unknown;
  readonly #sitter: Sitter;
  readonly #closing = new AbortController();

  constructor(
    private readonly host: BlockwrightElement,
    private readonly session: Session,
    private readonly options: SavingOptions,
  ) {
    this.#sitter = {
      get state() {
        return session.state;
      },
      get isUntouched() {
        return session.document.value.work === session.starter;
      },
      flush: async () => {
        const keeper = this.#keeping?.keeper;
        return !keeper || (await keeper.flush()) || !keeper.isAtRisk;
      },
    };
    this.ready = this.#start();
  }

  /** `local` is `saved`, where that is in this browser. */
  get status(): KeeperStatus | undefined {
    return this.#named(this.#keeping?.status);
  }

  /** What the status will be once a save has completed. */
  get settledStatus(): KeeperStatus | undefined {
    return this.#named(this.#keeping && (this.#keeping.keeper.library.caveat?.status ?? 'saved'));
  }

  /** The mark that a SCORM host or a unit has, which is the best so far. */
  get best(): number | undefined {
    return (this.#lms ?? this.#seat)?.score;
  }

  /** The earlier versions, where the library keeps any. */
  get history():
    | { list(): Promise<Version[]>; read(revision: string): Promise<string | undefined> }
    | undefined {
    const keeper = this.#keeping?.keeper;
    const library = keeper?.library;
    if (!library?.versions) return undefined;
    return {
      list: () => keeper!.flush().then(() => library.versions!(WORK_ID)),
      read: async (revision) => (await library.read(WORK_ID, revision))?.value,
    };
  }

  /** Saves now. With `isMilestone`, what that replaces is kept as a version. */
  save({ isMilestone = false } = {}): void {
    if (isMilestone) this.#keeping?.keeper.keep();
    void this.#keeping?.keeper.flush();
  }

  close(): void {
    this.#closing.abort();
    this.#lms?.hurry();
    void Promise.resolve(this.#keeping?.close()).then(() => {
      this.#lms?.close();
      this.options.unit?.leave(this.#sitter);
    });
  }

  /** Whether the work is meant for a host, and not only for this browser. */
  get isHosted(): boolean {
    const { library, lms, unit } = this.options;
    return Boolean(library ?? lms ?? unit?.isHosted);
  }

  #named(status: KeeperStatus | undefined): KeeperStatus | undefined {
    return status !== 'idle' && status !== 'saved' ? status : this.isHosted ? 'saved' : 'local';
  }

  async #start(): Promise<void> {
    const { host, session } = this;
    const { library, lms, unit, storageKey, resume, check } = this.options;
    const { signal } = this.#closing;
    const { id } = session.lesson;
    const seat = (this.#seat = unit?.seat(session.lesson, this.#sitter));
    const local =
      seat?.local ?? library ?? browserLibrary(libraryNameOf(session.lesson, storageKey));
    // Version 1 kept a lesson's work apart for each address that showed it.
    const isOurs = (key: string) => key.startsWith('blockwright-lesson:') && key.endsWith(`:${id}`);
    const [stranded] =
      storageKey || unit || library
        ? []
        : await carryOver(local, session.document.kind, (key) =>
            isOurs(key) ? WORK_ID : undefined,
          );
    const old =
      stranded && !this.isHosted && resume ? await session.document.kind.read(stranded) : undefined;
    if (signal.aborted) return;
    if (old?.value) session.document.reset(old.value);
    const attempt = {
      get state() {
        return session.state;
      },
      get score() {
        return session.score;
      },
      get passed() {
        return session.passed;
      },
      get checks() {
        return session.grade?.checks;
      },
      check,
    };
    const course = (this.#lms = lms && new LmsLibrary(lms, attempt, local));
    const keeper = new Keeper(session.document, course ?? seat?.library ?? local, {
      id: WORK_ID,
      resume: resume || this.isHosted,
    });
    this.#keeping = new Keeping(host, keeper, () => this.#attend(keeper));
    if (lms && window.parent !== window) signal.addEventListener('abort', reportHeight(host));
    // A page that is only put aside for the Back button keeps its session.
    addEventListener('pagehide', ({ persisted }) => (persisted ? this.save() : this.close()), {
      signal,
    });
    if (!course?.isWaiting) await keeper.ready;
  }

  /** Brings to the learner what the keeper cannot decide. */
  #attend(keeper: Keeper<Standing>): void {
    const { unreadable, status } = keeper;
    if (unreadable && unreadable !== this.#reported) {
      this.#reported = unreadable;
      if (this.#sitter.isUntouched) this.session.held = unreadable.text;
      this.options.onUnreadable(unreadable.diagnostics);
    }
    if (status !== 'conflict' || this.#isAsking || this.#closing.signal.aborted) return;
    this.#isAsking = true;
    const { lms, unit } = this.options;
    const isLate = Boolean(lms ?? unit?.holdsWork) && keeper.library.caveat?.status !== 'local';
    void this.options
      .choose(isLate)
      .then((other) => (other === undefined ? undefined : keeper.settle(other ? 'other' : 'this')))
      .finally(() => (this.#isAsking = false));
  }
}
