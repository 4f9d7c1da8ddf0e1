import { Failure } from '../python/errors.js';
import { cpython } from '../python/messages.js';

export const tooDeep = () => new Failure('RecursionError', cpython('tooDeep'));

/** Marks a failure with the block that it came from, unless an inner block already has. */
export function locate(thrown: unknown, blockId: string | undefined): unknown {
  // Only data that nests without end overflows the stack. Firefox calls that an InternalError.
  const overflow = thrown instanceof Error && /call stack|recursion/i.test(thrown.message);
  const failure = overflow ? tooDeep() : thrown;
  if (failure instanceof Failure) failure.blockId ??= blockId;
  return failure;
}
