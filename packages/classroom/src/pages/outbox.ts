/* Holds in this browser what the server has not yet taken, and only for as long as that. */
import { newId, type HeldError } from '#work/library';
import type { Library, Listener, NewWork, StoredWork } from 'blockwright/work';
import { ApiError, isPassing } from './api.js';
import type { RemoteLibrary, Stamp } from './remote-library.js';

/** A save that takes longer is held here as well, in case the page closes first. */
const SLOW_MS = 400;

/** Stored as the draft of the work that waits. */
interface Label extends Stamp {
  id: string;
  base?: string;
  draft?: string;
}

/** A keeper stores the second version of a conflict under the first one's id and an ending. */
const rivalOf = (id: string) => `${homeOf(id)}-${newId()}`;
const homeOf = (id: string) => id.replace(/-[^/]*$/, '');

export class Outbox implements Library {
  readonly delayMs = 700;
  /** What this page has in `local`. */
  readonly #held = new Set<string>();
  #writer = newId();
  #turn = 0;
  /** Undefined until that is tried, and after it has failed. */
  #delivered?: Promise<void>;

  constructor(
    private readonly remote: RemoteLibrary,
    private readonly local: Library,
  ) {}

  list = () => this.remote.list();
  versions = (id: string) => this.remote.versions(id);
  remove = (id: string) => this.remote.remove(id);

  /** A new keeper, as when a unit opens a lesson, knows nothing of what the last one left here. */
  subscribe(listener: Listener): () => void {
    [this.#writer, this.#delivered] = [newId(), undefined];
    return this.remote.subscribe(listener);
  }

  async read(id: string, revision?: string): Promise<StoredWork | undefined> {
    await this.deliver();
    return this.remote.read(id, revision);
  }

  async write(id: string, work: NewWork, base: string | undefined): Promise<string | undefined> {
    const stamp = this.#stamp();
    const key = `${stamp.writer} ${homeOf(id)}`;
    const label = { ...stamp, id, base, draft: work.draft };
    let holding: Promise<boolean> | undefined;
    const hold = () => (holding ??= this.#hold(key, work, label));
    const timer = setTimeout(hold, this.#held.has(key) ? 0 : SLOW_MS);
    try {
      const revision = await this.remote
        .write(id, work, base, stamp)
        .finally(() => clearTimeout(timer));
      await holding;
      // Work whose base was stale stays, until the keeper has merged it or stored it beside the other.
      if (revision && this.#held.delete(key)) await this.#drop(key).catch(() => {});
      return revision;
    } catch (thrown) {
      const hasEnded = thrown instanceof ApiError && thrown.status === 401;
      if ((await hold()) && (hasEnded || isPassing(thrown)))
        (thrown as HeldError).heldAs = hasEnded ? 'ended' : 'offline';
      throw thrown;
    }
  }

  /** Sends what earlier visits and keepers have left here. Where the server has moved on, it keeps both. */
  deliver(): Promise<void> {
    return (this.#delivered ??= this.#deliver().catch((thrown) => {
      this.#delivered = undefined;
      throw thrown;
    }));
  }

  #stamp(): Stamp {
    return { writer: this.#writer, turn: ++this.#turn };
  }

  async #deliver(): Promise<void> {
    const { local, remote } = this;
    for (const { id: key, name } of (await local.list().catch(() => [])).reverse()) {
      const held = await local.read(key);
      if (!held || key.startsWith(this.#writer)) continue;
      const { id, base, draft, ...stamp } = JSON.parse(held.draft!) as Label;
      const work = { name, value: held.value, draft, isMilestone: true };
      try {
        const isTaken =
          (await remote.write(id, work, base, stamp)) ||
          (await remote.read(id))?.value === work.value;
        if (!isTaken) await remote.write(rivalOf(id), work, undefined, this.#stamp());
      } catch (thrown) {
        if (Object(thrown).name === 'QuotaExceededError') continue;
        throw thrown;
      }
      // Its page may still be open, and have held something newer.
      if ((await local.read(key))?.revision === held.revision) await this.#drop(key);
    }
  }

  /** Resolves to whether the work would now outlast the page. */
  async #hold(key: string, work: NewWork, label: Label): Promise<boolean> {
    const { local } = this;
    try {
      const held = { ...work, draft: JSON.stringify(label), isMilestone: false };
      const revision = await local.write(key, held, (await local.read(key))?.revision);
      this.#held.add(key);
      return revision !== undefined && local.caveat?.isSafe !== false;
    } catch {
      return false;
    }
  }

  async #drop(key: string): Promise<void> {
    await this.local.remove!(key);
    await this.local.erase!(key);
  }
}
