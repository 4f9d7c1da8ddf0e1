import { formatDiagnostic, verbatim, type Diagnostic } from '#base';

/** A fault in the input, which ends the command with status 1. */
export class InputError extends Error {
  /** With no message, the fault has been told already. `--json` reports the diagnostics. */
  constructor(
    message = '',
    readonly diagnostics: readonly Diagnostic[] = message
      ? [{ severity: 'error', code: 'command-failed', ...verbatim(message) }]
      : [],
  ) {
    super(message);
  }
}

/** A wrong call, which ends the command with status 2. */
export class UsageError extends InputError {}

/** Text from a project must not be able to send a terminal its own commands. */
export const printable = (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');

/** A reader such as `head` may stop before the end, which is no fault. */
function unlessUnread(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}

/** Results go to stdout. */
export function print(result: unknown): void {
  process.stdout.off('error', unlessUnread).on('error', unlessUnread);
  process.stdout.write(
    `${typeof result === 'string' ? result : JSON.stringify(result, null, 2)}\n`,
  );
}

/** Everything else goes to stderr. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function tellAll(diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) tell(formatDiagnostic(diagnostic));
}
