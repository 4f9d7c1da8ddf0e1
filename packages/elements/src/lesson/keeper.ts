import {
  connectJsInput,
  connectScorm,
  connectSplice,
  reportHeight,
  type Attempt,
  type LmsConnection,
  type LmsStatus,
} from 'blockwright/lesson';
import { readStored, store } from '../shared/storage.js';

export type Lms = 'scorm12' | 'scorm2004' | 'frame';

/** `local` is `absent`, where this browser's storage stands in. */
export type Standing = LmsStatus | 'local';

const SAVE_DELAY_MS = 500;
/** How long a parent frame has to answer before the learner is told that it has not. */
const PATIENCE_MS = 3000;

/** Keeps an attempt with whatever hosts the page, from now until `close`. */
export class Keeper {
  standing?: Standing;
  readonly #connections: LmsConnection[] = [];
  readonly #listening = new AbortController();
  readonly #stopReporting?: () => void;
  #saving?: ReturnType<typeof setTimeout>;
  #waiting?: ReturnType<typeof setTimeout>;
  #isDirty = false;

  constructor(
    lms: Lms,
    element: Element,
    private readonly storageKey: string,
    private readonly work: Omit<Attempt, 'tell'>,
    private readonly onStanding: () => void,
  ) {
    const attempt: Attempt = Object.create(work, { tell: { value: this.#tell } });
    const isFramed = window.parent !== window;
    if (lms !== 'frame') {
      const scorm = connectScorm(attempt, { version: lms === 'scorm12' ? '1.2' : '2004' });
      if (scorm) this.#connections.push(scorm);
      else this.#goAlone();
    } else if (isFramed) {
      this.#waiting = setTimeout(() => this.#goAlone(), PATIENCE_MS);
      this.#connections.push(connectJsInput(attempt), connectSplice(attempt));
    } else this.#goAlone();
    if (isFramed) this.#stopReporting = reportHeight(element);

    const { signal } = this.#listening;
    document.addEventListener('visibilitychange', () => this.flush(), { signal });
    // A page that is only put aside for the Back button keeps its session.
    addEventListener('pagehide', ({ persisted }) => (persisted ? this.flush() : this.close()), {
      signal,
    });
  }

  /** Saves soon, so that a burst of changes is one save. */
  touch(): void {
    this.#isDirty = true;
    this.#saving ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  /** Saves now, unless a host may be about to send earlier work that this would overwrite. */
  flush(): void {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    if (!this.#isDirty || this.#waiting !== undefined) return;
    this.#isDirty = false;
    for (const connection of this.#connections) connection.save();
    if (this.standing === 'local' && !store(this.storageKey, this.work.state)) this.#show('absent');
  }

  close(): void {
    this.#stopWaiting();
    this.flush();
    this.#listening.abort();
    this.#stopReporting?.();
    for (const connection of this.#connections.splice(0)) connection.close();
  }

  readonly #tell = (status: LmsStatus): void => {
    this.#stopWaiting();
    this.#show(status);
    if (this.#isDirty) this.touch();
  };

  #stopWaiting(): void {
    clearTimeout(this.#waiting);
    this.#waiting = undefined;
  }

  #show(standing: Standing): void {
    this.standing = standing;
    this.onStanding();
  }

  #goAlone(): void {
    this.#tell('absent');
    const saved = readStored(this.storageKey);
    if (saved) this.work.resume(saved);
    if (store(this.storageKey, saved ?? '')) this.#show('local');
  }
}
