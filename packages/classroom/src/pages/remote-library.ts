/* The work that the server keeps for this visit, as a library. */
import type { Listener, NewWork, StoredWork, Version } from 'blockwright/work';
import type { Fetched, Listed, Saved, Saving } from '../protocol.js';
import { request, type ApiError } from './api.js';

const POLL_MS = 30_000;

/** Who made a write, and which of their writes that was. */
export type Stamp = Pick<Saving, 'writer' | 'turn'>;

const at = (path: string, id: string, more: Record<string, string | undefined> = {}) =>
  `${path}?${new URLSearchParams(JSON.parse(JSON.stringify({ id, ...more })))}`;

export class RemoteLibrary {
  /** By id, what the server last had, and the hashes of its assets. */
  readonly #known = new Map<string, { work: StoredWork; hashes: Map<string, string> }>();

  list(): Promise<Listed[]> {
    return request('works');
  }

  versions(id: string): Promise<Version[]> {
    return request(at('versions', id));
  }

  async read(id: string, revision?: string): Promise<StoredWork | undefined> {
    const known = this.#known.get(id)?.work;
    const found = await request<Fetched | null>(
      at('work', id, { revision, unless: known?.revision }),
    );
    if (!found) return undefined;
    if (found.revision === known?.revision) return known;
    const { pieces, ...rest } = found;
    const work = {
      ...rest,
      value: pieces.map((it) => (typeof it === 'string' ? it : it.text)).join(''),
    };
    const hashes = pieces.flatMap((it) =>
      typeof it === 'string' ? [] : [[it.text!, it.hash] as const],
    );
    if (!revision) this.#known.set(id, { work, hashes: new Map(hashes) });
    return work;
  }

  async write(id: string, work: NewWork, base: string | undefined, stamp: Stamp) {
    const { value, pieces = [value], name, draft, isMilestone } = work;
    const send = (known?: Map<string, string>) => {
      const brief = pieces.map((piece) =>
        known?.has(piece) ? { hash: known.get(piece)! } : piece,
      );
      const json: Saving = {
        name: name.slice(0, 200),
        pieces: brief,
        draft,
        isMilestone,
        base,
        ...stamp,
      };
      return request<Saved>(at('work', id), { method: 'PUT', json }).catch((thrown: ApiError) => {
        if (thrown.status === 413 || thrown.status === 507) thrown.name = 'QuotaExceededError';
        throw thrown;
      });
    };
    let saved = await send(this.#known.get(id)?.hashes);
    if (saved.isIncomplete) saved = await send();
    const { revision, hashes } = saved;
    if (revision && hashes) {
      const pairs = pieces.flatMap((piece, at) =>
        hashes[at] ? [[piece, hashes[at]] as const] : [],
      );
      this.#known.set(id, { work: { value, draft, revision }, hashes: new Map(pairs) });
    }
    return revision;
  }

  async remove(id: string): Promise<void> {
    await request(at('work', id), { method: 'DELETE' });
  }

  /** Looks for changes from another computer when the learner comes back, and now and then. */
  subscribe(listener: Listener): () => void {
    const look = async () => {
      const listed = document.hidden ? [] : await this.list().catch(() => []);
      for (const { id, revision } of listed) listener(id, revision);
    };
    const stopping = new AbortController();
    addEventListener('focus', look, stopping);
    document.addEventListener('visibilitychange', look, stopping);
    const timer = setInterval(look, POLL_MS);
    return () => (stopping.abort(), clearInterval(timer));
  }
}
