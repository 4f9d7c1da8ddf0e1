import { solve, type Dialect, type Problem, type Solution } from 'blockwright/blocksworld';
import { print, printable } from '../../output.js';

export type Cell = string | number | null | undefined;

export const withDialect = <Format extends string>(format: Format | Dialect | 'pddl') =>
  (format === 'pddl' ? 'ipc2000' : format) as Format | Dialect;

/** Prints rows of equal keys as a table, with numbers to the right, and a line that sums it up. */
export function printTable(rows: Record<string, Cell>[], summary: string): void {
  const columns = Object.keys(rows[0]!).map((key) => {
    const cells = [key, ...rows.map((row) => String(row[key] ?? '-'))];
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
  print(printable(`${lines.join('\n')}\n\n${summary}`));
}

/** Such as `3 optimal, 1 impossible`. */
export function tally(outcomes: string[]): string {
  const counts = new Map<string, number>();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return Array.from(counts, ([outcome, count]) => `${count} ${outcome}`).join(', ');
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
      showProgress(`${label}: best ${length ?? 'none yet'}, at least ${lowerBound}`),
  });
  showProgress('');
  return solution;
}
