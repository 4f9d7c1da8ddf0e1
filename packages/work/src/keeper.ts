import type { Diagnostic } from '#base';
import type { Transaction, WorkDocument } from './document.js';
import { mergeWhole } from './kind.js';
import { newId, type HeldError, type Library, type StoredWork } from './library.js';
import { pack, unpack, type State } from './stored.js';

const RETRY_MS = 5000;

/**
 * - `idle`: there is nothing to save, as with an untouched example.
 * - `saving`, `saved`: `saved` means that the write has completed.
 * - `conflict`: it was changed elsewhere too, and both versions are stored.
 * - `full`, `failed`: the last write did not complete. It is tried again.
 * - The `heldAs` of that write's error, such as `offline`, in place of `failed`.
 * - The status of the library's caveat, such as `temporary`, in place of `saved`.
 */
export type KeeperStatus =
  'idle' | 'saving' | 'saved' | 'conflict' | 'full' | 'failed' | (string & {});

export interface KeeperOptions<Value = unknown> {
  /** For a page with one piece of work: the id under which all that the document holds is kept. */
  id?: string;
  /** With false, what the document holds now comes before the work stored under `id`. */
  resume?: boolean;
  /**
   * Gives those two anew for other work that comes in, where each of several has a fixed id.
   * @internal
   */
  homeOf?(transaction: Transaction<Value>): Home;
}

type Home = Pick<KeeperOptions, 'id' | 'resume'>;

/** Stored work that cannot be opened. */
export interface Unreadable {
  text: string;
  diagnostics: readonly Diagnostic[];
}

/** One piece of work that the document holds or has held, and its place in the library. */
interface Slot<Value> {
  readonly home: Home;
  id?: string;
  revision?: string;
  /** What `revision` holds, or before any, what the work began as. */
  base: State<Value>;
  now: State<Value>;
  /** To be written even if it is unchanged. */
  isWanted?: boolean;
  isMilestone?: boolean;
  /** The library may hold a later revision: this one, or with true, any. */
  news?: string | true;
  /** A write that failed may have reached the library all the same. */
  doubtful?: { text: string; draft?: string; state: State<Value>; isHeld: boolean };
  /** The id of the other version, after a conflict. */
  rival?: string;
}

const sameDraft = <Value>(a: State<Value>['draft'], b: State<Value>['draft']) =>
  a?.text === b?.text;

const isUnsaved = <Value>({ isWanted, base, now }: Slot<Value>) =>
  Boolean(isWanted) || base.value !== now.value || !sameDraft(base.draft, now.draft);

/**
 * Saves a document in a library, follows what others save there, and says where things stand. Work
 * that is opened is stored from its first change, under an id of its own.
 *
 * @example
 * const keeper = new Keeper(document, library, { id: 'notes' });
 * keeper.subscribe(() => console.log(keeper.status));
 * await keeper.ready;
 */
export class Keeper<Value> {
  /** Resolves once the work stored under `id`, if there is any, is in the document. */
  readonly ready: Promise<void>;
  /** What was stored under `id` and could not be opened. A change makes it an earlier version. */
  unreadable?: Unreadable;

  #slot: Slot<Value>;
  readonly #slots = new WeakMap<object, Slot<Value>>();
  /** Work that is not open any more is still saved. */
  readonly #pending = new Set<Slot<Value>>();
  /** Those that wait for the next attempt. */
  readonly #failed = new Set<Slot<Value>>();
  #failure?: KeeperStatus;
  #hasWritten = false;
  #wasTool = false;
  #running?: Promise<void>;
  #timer?: ReturnType<typeof setTimeout>;
  #stopWatching?: () => void;
  #stopFollowing?: () => void;
  /** The work as it was resumed, without what was done while the library was first read. */
  #resumed?: State<Value>;
  readonly #listeners = new Set<() => void>();

  constructor(
    readonly document: WorkDocument<Value>,
    readonly library: Library,
    private readonly options: KeeperOptions<Value> = {},
  ) {
    this.#slot = this.#newSlot(options);
    this.#stopWatching = document.watch((transaction) => this.#note(transaction));
    this.follow(true);
    document.isKept = true;
    this.ready = this.#slot.id === undefined ? Promise.resolve() : this.#resume(this.#slot);
  }

  /** The id of the open work, once it has one. */
  get id(): string | undefined {
    return this.#slot.id;
  }

  get status(): KeeperStatus {
    const { revision, rival } = this.#slot;
    if (this.unsaved.length > 0) return this.#failure ?? 'saving';
    if (rival !== undefined) return 'conflict';
    if (this.#slot.id === undefined) return 'idle';
    return this.library.caveat?.status ?? (revision === undefined ? 'idle' : 'saved');
  }

  /** The values that are not stored yet. Some may be of work that is not open any more. */
  get unsaved(): Value[] {
    return [...this.#pending].filter(isUnsaved).map(({ now }) => now.value);
  }

  /** Whether closing the page now would lose work. */
  get isAtRisk(): boolean {
    const isLoose = (slot: Slot<Value>) =>
      isUnsaved(slot) && !(slot.doubtful?.isHeld && slot.doubtful.state === slot.now);
    return (
      [...this.#pending].some(isLoose) ||
      (this.#hasWritten && this.library.caveat?.isSafe === false)
    );
  }

  /** Calls the listener when `status` or `id` may have changed. Returns how to stop. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Writes now, and resolves to whether all is stored. */
  async flush(): Promise<boolean> {
    this.document.gather?.();
    await this.#run();
    return this.unsaved.length === 0;
  }

  /** Starts or stops listening to the library. Starting also looks for what has changed there. */
  follow(isOn: boolean): void {
    this.#stopFollowing?.();
    this.#stopFollowing = isOn
      ? this.library.subscribe?.((id, revision) => id === this.#slot.id && this.#hear(revision))
      : undefined;
    if (isOn) this.#hear(undefined);
  }

  /** Stores the open work even if it is unchanged, and keeps what it replaces as a version. */
  keep(): void {
    this.#touch(Object.assign(this.#slot, { isWanted: true, isMilestone: true }));
  }

  /** Puts a stored project in the document. Resolves to the reasons, if it cannot be opened. */
  async open(id: string, how: 'open' | 'reset' = 'open'): Promise<Unreadable | undefined> {
    const stored = await this.library.read(id);
    if (!stored) return { text: '', diagnostics: [] };
    const state = await unpack(this.document.kind, stored);
    if (Array.isArray(state)) return { text: stored.value, diagnostics: state };
    this.document[how](state.value, state.draft);
    Object.assign(this.#slot, { id, revision: stored.revision });
    this.#notify();
    return undefined;
  }

  /**
   * Ends a conflict. With a fixed `id`, the version that is chosen goes on under it, and the other
   * becomes an earlier version. Otherwise both stay, as projects of their own.
   */
  async settle(choice: 'this' | 'other' = 'this'): Promise<void> {
    const [slot, { document, library }, { id }] = [this.#slot, this, this.#slot.home];
    if (slot.rival === undefined || !(await this.flush())) return;
    const { rival, id: own } = slot;
    if (id !== undefined && rival !== undefined) {
      const [other, main] = await Promise.all([library.read(rival), library.read(id)]);
      const read = other && (await unpack(document.kind, other));
      await this.#run();
      const [mine, theirs] = [slot.now, Array.isArray(read) ? undefined : read];
      const [kept, left] = choice === 'other' && theirs ? [theirs, mine] : [mine, theirs];
      // The one that is left may be the copy, which becomes a version only by being written here.
      const isCopyLeft = left && library.versions && (own === id) === (kept === mine);
      Object.assign(slot, { id, revision: main?.revision, rival: undefined });
      let isStored = true;
      for (const state of isCopyLeft ? [left, kept] : [kept]) {
        if (state !== slot.now) {
          document.apply(state.value);
          document.setDraft(state.draft);
        }
        this.#touch(Object.assign(slot, { isWanted: true, isMilestone: true }));
        isStored = (await this.flush()) && isStored;
      }
      if (isStored) await library.remove?.(own === id ? rival : own!);
    } else slot.rival = undefined;
    this.#notify();
  }

  /** Stops following the document, once what is unsaved has been offered to the library. */
  close(): Promise<boolean> {
    const flushed = this.flush();
    this.follow(false);
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.document.isKept = false;
    return flushed;
  }

  #newSlot(home: Home): Slot<Value> {
    const { value, draft, origin } = this.document;
    const slot = {
      home,
      id: home.id,
      base: { value, draft },
      now: { value, draft },
      isMilestone: true,
    };
    this.#slots.set(origin, slot);
    return slot;
  }

  async #resume(slot: Slot<Value>): Promise<void> {
    await this.#run();
    // A conflict that was never settled has left its other version beside the work.
    const entries = await this.library.list().catch(() => []);
    slot.rival ??= entries.find(({ id }) => id.startsWith(`${slot.home.id}-`))?.id;
    this.#notify();
  }

  #hear(revision: string | undefined): void {
    const slot = this.#slot;
    if (slot.id === undefined) return;
    slot.news = (slot.news === undefined && revision) || true;
    this.#pending.add(slot);
    void this.#run();
  }

  #note(transaction: Transaction<Value>): void {
    const [{ author, cause, before, after }, { id, homeOf }] = [transaction, this.options];
    const isOther = before.origin !== after.origin;
    if (isOther && (id === undefined || homeOf)) {
      this.#slot = this.#slots.get(after.origin) ?? this.#newSlot(homeOf?.(transaction) ?? {});
      this.#hear(undefined);
      if (homeOf) void this.#resume(Object.assign(this.#slot, { isWanted: true }));
    }
    const slot = this.#slot;
    slot.now = { value: after.value, draft: after.draft };
    // What stood before a model's edits, and before they were changed, is worth a version.
    if (isOther || this.#wasTool !== (author === 'tool')) slot.isMilestone = true;
    // So is typed text that the user throws away.
    if (cause === 'draft' && author === 'user') slot.isMilestone = true;
    if (cause !== 'draft') this.#wasTool = author === 'tool';
    this.#touch(slot);
  }

  #touch(slot: Slot<Value>): void {
    this.#pending.add(slot);
    if (this.#failure) this.#wait(undefined);
    const { delayMs } = this.library;
    if (delayMs) this.#timer ??= setTimeout(() => void this.#run(), delayMs);
    else queueMicrotask(() => void this.#run());
    this.#notify();
  }

  #wait(ms: number | undefined): void {
    clearTimeout(this.#timer);
    this.#timer = ms === undefined ? ms : setTimeout(() => void this.#run(), ms);
  }

  #notify(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  /** One thing at a time, until all is stored or has failed. */
  #run(): Promise<void> {
    this.#wait(undefined);
    const failed = this.#failed;
    failed.clear();
    return (this.#running ??= (async () => {
      let failure: KeeperStatus | undefined;
      const next = () => [...this.#pending].find((slot) => !failed.has(slot));
      await undefined;
      for (let slot; (slot = next());) {
        try {
          if (slot.news === slot.revision) slot.news = undefined;
          // While the library cannot be read, it is still offered the work, which it may hold.
          if (slot.news)
            await this.#catchUp(slot).catch((thrown) =>
              isUnsaved(slot) ? this.#write(slot) : Promise.reject(thrown),
            );
          else if (isUnsaved(slot)) await this.#write(slot);
          else this.#pending.delete(slot);
          this.#resumed ??= slot.base;
        } catch (thrown) {
          failed.add(slot);
          const { name, heldAs } = Object(thrown) as HeldError;
          failure = heldAs ?? (name === 'QuotaExceededError' ? 'full' : 'failed');
        }
      }
      [this.#running, this.#failure] = [undefined, failed.size > 0 ? failure : undefined];
      if (this.#failure && this.#stopWatching) this.#wait(RETRY_MS);
      this.#notify();
    })());
  }

  async #write(slot: Slot<Value>): Promise<void> {
    const { now: state, isWanted, isMilestone } = slot;
    const work = { ...pack(this.document.kind, state), isMilestone };
    slot.id ??= newId();
    slot.isMilestone = false;
    let revision: string | undefined;
    try {
      revision = await this.library.write(slot.id, work, slot.revision);
    } catch (thrown) {
      slot.doubtful = {
        text: work.value,
        draft: work.draft,
        state,
        isHeld: Boolean(Object(thrown).heldAs),
      };
      throw thrown;
    } finally {
      if (revision === undefined) slot.isMilestone ||= isMilestone;
    }
    if (revision === undefined) return this.#catchUp(slot, { isStale: true });
    Object.assign(
      slot,
      { revision, base: state, doubtful: undefined },
      isWanted && { isWanted: false },
    );
    [this.#hasWritten, this.unreadable] = [true, undefined];
  }

  /** Takes in what has been stored since `slot.revision`. */
  async #catchUp(slot: Slot<Value>, { isStale = false } = {}): Promise<void> {
    const { id } = slot;
    slot.news = undefined;
    let stored: StoredWork | undefined;
    try {
      stored = await this.library.read(id!);
    } catch (thrown) {
      slot.news = true;
      throw thrown;
    }
    if (slot.id !== id) return;
    if (stored?.revision === slot.revision) {
      if (isStale) throw new Error('The library refused a write on its present revision.');
      return;
    }
    if (!stored) {
      // It has been deleted. What is open is stored again only if it is changed.
      return void Object.assign(slot, {
        id: slot.home.id,
        revision: undefined,
        rival: undefined,
      });
    }
    const { revision, value, draft } = stored;
    const { doubtful } = slot;
    if (doubtful?.text === value && doubtful.draft === draft)
      return void Object.assign(slot, { revision, base: doubtful.state });
    if (slot.home.resume === false && slot.revision === undefined)
      return void Object.assign(slot, { revision });
    const theirs = await unpack(this.document.kind, stored);
    if (!Array.isArray(theirs)) return this.#merge(slot, theirs, stored);
    if (id !== slot.home.id) return this.#fork(slot);
    this.unreadable = { text: value, diagnostics: theirs };
    Object.assign(slot, { revision, isMilestone: true });
  }

  #merge(slot: Slot<Value>, theirs: State<Value>, { revision, isApart }: StoredWork): void {
    const { document } = this;
    document.gather?.();
    const { now } = slot;
    const base = (isApart && this.#resumed) || slot.base;
    // Work that is not open has no document to take the change, and takes it when it is again.
    const isOpen = slot === this.#slot;
    if (!isOpen && !isUnsaved(slot)) return;
    const value = document.merge(base.value, now.value, theirs.value);
    const draft = mergeWhole(base.draft, now.draft, theirs.draft, sameDraft);
    if (value.clashed || draft.clashed || !isOpen) return this.#fork(slot);
    Object.assign(slot, { revision, base: theirs, isMilestone: true });
    document.apply(value.value, { author: 'outside' });
    document.setDraft(draft.value, 'outside');
    slot.now = { value: document.value, draft: document.draft };
  }

  /** Leaves the stored version as it is, and keeps this one beside it. */
  #fork(slot: Slot<Value>): void {
    const { id } = slot.home;
    const copy = id === undefined ? newId() : `${id}-${newId()}`;
    Object.assign(slot, { rival: slot.id, id: copy, revision: undefined, isWanted: true });
  }
}
