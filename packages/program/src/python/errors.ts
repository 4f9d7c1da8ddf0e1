/** The Python exceptions that blocks can raise, each with advice for a learner. */
const ADVICE = {
  AttributeError: 'This block needs another kind of value. Check what is plugged into it.',
  Exception: '',
  HTTPError: 'Check the address, or put this block inside “try”.',
  IndexError: 'Positions start at 0, so the last one is the length minus 1.',
  JSONDecodeError: 'This text is not JSON. Log it to see what it holds.',
  KeyError: 'Check the spelling and the capital letters.',
  OpenAIError: '',
  OverflowError: 'The number is too big for this block.',
  RecursionError: 'A function that calls itself needs a case in which it stops.',
  RuntimeError: 'Loop over the keys of the dictionary instead.',
  TypeError: 'These kinds of value do not go together. A “convert” block may help.',
  UnboundLocalError: 'Set this variable before you use it.',
  ValidationError: '',
  ValueError: '',
  ZeroDivisionError: 'Check that the number is not 0 before you divide by it.',
} as const;

export type ErrorKind = keyof typeof ADVICE;

const PARENTS: Partial<Record<ErrorKind, ErrorKind>> = {
  JSONDecodeError: 'ValueError',
  RecursionError: 'RuntimeError',
};

/** Whether `except wanted` catches an error of this kind. */
export const isKindOf = (kind: ErrorKind, wanted: string) =>
  kind === wanted || PARENTS[kind] === wanted;

/** Why a program stopped. It is not an `Error`, since loops that catch need no stack traces. */
export class Failure {
  /** The innermost block that was running. */
  blockId?: string;

  constructor(
    /** A Python exception, which “try” catches, or one of our limits, which it does not. */
    readonly kind: ErrorKind | 'LimitError',
    /** What Python's `str(error)` gives. */
    readonly message: string,
    readonly advice: string = kind === 'LimitError' ? '' : ADVICE[kind],
  ) {}
}

export function raise(kind: ErrorKind, message: string, advice?: string): never {
  throw new Failure(kind, message, advice);
}

/** Stops a program that Python would let go on. */
export function refuse(message: string): never {
  throw new Failure('LimitError', message);
}
