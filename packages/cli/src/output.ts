/* All that a command prints goes through here, and comes out in the language of `--lang`. */
import {
  defineMessages,
  ENGLISH,
  isJsonObject,
  textsIn,
  toMessage,
  translate,
  verbatim,
  type Diagnostic,
  type Language,
  type Message,
  type Messages,
  type Table,
} from '#base';
import { builtInLanguage } from '#base/languages';

const say = defineMessages('cli.output', {
  error: 'error: {problem}',
  warning: 'warning: {problem}',
  inBlock: '{problem} (block {id})',
});

let chosen = ENGLISH;

/** The language of the output. It may be kept from before `--lang` is read. */
export const language: Language = {
  get tag() {
    return chosen.tag;
  },
  textOf: (key) => chosen.textOf(key),
};

export async function chooseLanguage(tag: string): Promise<void> {
  chosen = await builtInLanguage(tag);
}

/** A message as a string, to be laid out with others. */
export const worded = (said: Message | string) =>
  typeof said === 'string' ? said : translate(said, language);

/** A table that gives its texts as strings. */
export const textsOf = <English extends Table>(table: Messages<English>) =>
  textsIn(table, language);

const asMessage = (said: Message | string) =>
  typeof said === 'string' ? verbatim(said) : toMessage(said);

/** A fault in the input, which ends the command with status 1. */
export class InputError extends Error {
  /** If there is none, the fault has been told already. */
  readonly said: Message | undefined;

  /** `--json` reports the diagnostics. */
  constructor(
    said: Message | string = '',
    readonly diagnostics: readonly Diagnostic[] = said
      ? [{ severity: 'error', code: 'command-failed', ...asMessage(said) }]
      : [],
  ) {
    super(worded(said));
    if (said) this.said = asMessage(said);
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

const isMessage = (value: unknown): value is Message =>
  isJsonObject(value) &&
  typeof value.key === 'string' &&
  typeof value.message === 'string' &&
  isJsonObject(value.values);

/** Each message keeps its `key` and `values`. */
const inLanguage = (_name: string, value: unknown) =>
  chosen !== ENGLISH && isMessage(value) ? { ...value, message: worded(value) } : value;

/** Results go to stdout: a string or a message as a line, and anything else as JSON. */
export function print(result: unknown): void {
  const isLine =
    typeof result === 'string' || (isMessage(result) && Object.keys(result).length === 3);
  process.stdout.off('error', unlessUnread).on('error', unlessUnread);
  process.stdout.write(`${isLine ? worded(result) : JSON.stringify(result, inLanguage, 2)}\n`);
}

/** Everything else goes to stderr. */
export function tell(said: Message | string): void {
  process.stderr.write(`${printable(worded(said))}\n`);
}

/** One line in the form that editors and terminals link: `file:line:col: error: message`. */
export function lineOf(diagnostic: Omit<Diagnostic, 'code'>): string {
  const { file, line, col, severity, blockId: id } = diagnostic;
  const place = [file, line, col].filter((part) => part !== undefined).join(':');
  const problem = toMessage(diagnostic);
  const said = say(severity, { problem: id ? say('inBlock', { problem, id }) : problem });
  return `${place && `${place}: `}${worded(said)}`;
}

export const warn = (problem: Message) => tell(say('warning', { problem }));

export function tellAll(diagnostics: readonly Omit<Diagnostic, 'code'>[]): void {
  for (const diagnostic of diagnostics) tell(lineOf(diagnostic));
}
