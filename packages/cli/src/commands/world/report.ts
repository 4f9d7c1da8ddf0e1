import { type Message } from '#base';
import { solve, type Dialect, type Problem, type Solution } from 'blockwright/blocksworld';
import { print, printable, worded } from '../../output.js';
import { heading, say } from './messages.js';

type Column = keyof typeof heading.english;
type Row = Partial<Record<Column | '', Message | string | number | null>>;

export const withDialect = <Format extends string>(format: Format | Dialect | 'pddl') =>
  (format === 'pddl' ? 'ipc2000' : format) as Format | Dialect;

/** Prints rows of equal keys as a table, with numbers to the right, and a line that sums it up. */
export function printTable(rows: Row[], summary: Message | string): void {
  const columns = (Object.keys(rows[0]!) as (keyof Row)[]).map((key) => {
    const cells = [key && heading(key), ...rows.map((row) => row[key] ?? '-')].map((cell) =>
      typeof cell === 'number' ? String(cell) : worded(cell),
    );
    const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), 0);
    const isNumber =
      rows.some((row) => typeof row[key] === 'number') ||
      cells.slice(1).every((cell) => /^[\d.,%/–-]+$/.test(cell));
    return cells.map((cell) => (isNumber ? cell.padStart(width) : cell.padEnd(width)));
  });
  const lines = columns[0]!.map((_, line) =>
    columns
      .map((cells) => cells[line])
      .join('  ')
      .trimEnd(),
  );
  print(printable(`${lines.join('\n')}\n\n${worded(summary)}`));
}

/** Such as `3 optimal, 1 impossible`. */
export function tally(outcomes: Message[]): Message[] {
  const counts = new Map<string, number>();
  for (const outcome of outcomes.map(worded)) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return Array.from(counts, ([outcome, number]) => say('tally', { number, outcome }));
}

/** Replaces the last line of stderr, if that is a terminal. */
export function showProgress(line: string): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(`\r\x1b[K${printable(line).slice(0, (columns || 80) - 1)}`);
}

/** Solves, and meanwhile shows the best length and the bound if stderr is a terminal. */
export async function solveInView(
  problem: Problem,
  label: string,
  seconds: number,
): Promise<Solution> {
  showProgress(label);
  const solution = await solve(problem, {
    timeLimitMs: seconds * 1000,
    onProgress: ({ length, lowerBound }) =>
      showProgress(
        worded(say('searching', { label, best: length ?? say('noneYet'), bound: lowerBound })),
      ),
  });
  showProgress('');
  return solution;
}
