/* Retries, time limits and bounded concurrency. */
import { isUnaskable } from '../context.js';
import { onAbort, sleep, unlessAborted } from '../signals.js';
import type { RetryOptions } from './model.js';

function isFinal(thrown: unknown, names: readonly string[], depth = 0): boolean {
  if (!(thrown instanceof Error) || depth > 10) return false;
  if (isUnaskable(thrown) || names.includes(thrown.name)) return true;
  // A subclass of Error keeps the name "Error" unless it sets one.
  return names.includes(thrown.constructor.name) || isFinal(thrown.cause, names, depth + 1);
}

export async function withRetries<T>(
  options: RetryOptions,
  signal: AbortSignal,
  attempt: (number: number) => Promise<T>,
): Promise<T> {
  const { maxAttempts, minTimeoutInMs = 1000, maxTimeoutInMs = 30_000, factor = 2 } = options;
  for (let number = 1; ; number++) {
    try {
      return await attempt(number);
    } catch (thrown) {
      const final = signal.aborted || isFinal(thrown, options.nonRetryableErrorNames ?? []);
      if (final || number >= maxAttempts) throw thrown;
    }
    await sleep(Math.min(minTimeoutInMs * factor ** (number - 1), maxTimeoutInMs), signal);
  }
}

/** Fails with a `TimeoutError` when the time is up, whether or not the work heeds its signal. */
export async function withTimeLimit<T>(
  { ms, stepId }: { ms: number; stepId: string },
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const [inner, clock] = [new AbortController(), new AbortController()];
  const stopListening = onAbort(signal, (reason) => inner.abort(reason));
  const timer = setTimeout(() => {
    const message = `The step "${stepId}" took longer than ${ms} ms, its limit.`;
    clock.abort(new DOMException(message, 'TimeoutError'));
    inner.abort(clock.signal.reason);
  }, ms);
  try {
    return await unlessAborted(work(inner.signal), clock.signal);
  } finally {
    clearTimeout(timer);
    stopListening();
  }
}

/** Works on a few items at a time. The first failure stops the others, and is thrown. */
export async function mapBounded<Item, Result>(
  items: readonly Item[],
  { concurrency, signal }: { concurrency: number; signal: AbortSignal },
  work: (item: Item, index: number, signal: AbortSignal) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  // Each item has a signal of its own, so that listeners do not pile up on one.
  const running = new Set<AbortController>();
  let failure: { reason: unknown } | undefined;
  const stop = (reason: unknown, told = reason) => {
    failure ??= { reason };
    for (const each of running) each.abort(told);
  };
  const stopListening = onAbort(signal, stop);
  let next = 0;
  async function worker(): Promise<void> {
    while (!failure && next < items.length) {
      const [index, controller] = [next++, new AbortController()];
      running.add(controller);
      results[index] = await work(items[index]!, index, controller.signal);
      running.delete(controller);
    }
  }
  try {
    await Promise.all(Array.from({ length: Math.min(concurrency, items.length) }, worker));
  } catch (thrown) {
    stop(thrown, new DOMException('Another item failed.', 'AbortError'));
  }
  stopListening();
  if (failure) throw failure.reason;
  return results;
}
