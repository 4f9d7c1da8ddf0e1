import { unlessAborted } from '../signals.js';

type Maybe<T> = T | Promise<T>;

/** Where the results of steps with an idempotency key are kept. */
export interface IdempotencyStore {
  /** Nothing, if the key is unknown or has expired. */
  get(key: string): Maybe<{ value: unknown } | undefined>;
  set(key: string, value: unknown, ttlMs: number): Maybe<unknown>;
  /**
   * For a store that several processes share. Waits until no other holds the key, and returns the
   * function that lets it go. Calls within one process already take turns.
   */
  lock?(key: string, signal: AbortSignal): Promise<() => Maybe<unknown>>;
}

/** A copy, so that a later step cannot change what is kept. What cannot be copied is shared. */
function copyOf(value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    return value;
  }
}

/** The default store. When it is full, it forgets the key that has gone unused the longest. */
export function memoryStore({ maxEntries = 10_000 } = {}): IdempotencyStore {
  const entries = new Map<string, { value: unknown; expiresAt: number }>();
  return {
    get(key) {
      const entry = entries.get(key);
      entries.delete(key);
      if (!entry || entry.expiresAt <= Date.now()) return undefined;
      entries.set(key, entry);
      return { value: copyOf(entry.value) };
    },
    set(key, value, ttlMs) {
      entries.delete(key);
      entries.set(key, { value: copyOf(value), expiresAt: Date.now() + ttlMs });
      if (entries.size > maxEntries) entries.delete(entries.keys().next().value!);
    },
  };
}

const turnsOf = new WeakMap<IdempotencyStore, Map<string, Promise<unknown>>>();

/**
 * The stored result for a key, or else that of `work`, which is then stored. A failure is not
 * stored: the next call in line takes its own turn, so one client's cancelling cannot fail another.
 */
export async function once(
  store: IdempotencyStore,
  { key, ttlMs, signal }: { key: string; ttlMs: number; signal: AbortSignal },
  work: () => Promise<unknown>,
): Promise<unknown> {
  const turns = turnsOf.get(store) ?? new Map<string, Promise<unknown>>();
  turnsOf.set(store, turns);
  while (turns.has(key)) {
    await unlessAborted(turns.get(key)!, signal);
    const stored = await store.get(key);
    if (stored) return stored.value;
  }
  const turn = (async () => {
    const release = await store.lock?.(key, signal);
    try {
      const stored = await store.get(key);
      if (stored) return stored.value;
      const value = await work();
      await store.set(key, value, ttlMs);
      return value;
    } finally {
      await release?.();
    }
  })();
  const end = () => turns.delete(key);
  turns.set(key, turn.then(end, end));
  return turn;
}
