import type { Grade, Lesson } from 'blockwright/lesson';
import { printable } from '../../output.js';
import { percent } from './open.js';

export interface Row extends Grade {
  submission: string;
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ');

const problemsOf = ({ diagnostics }: Row) =>
  diagnostics
    .slice(0, 3)
    .map(({ file, line, message }) => (file && line ? `${file}:${line}: ` : '') + message)
    .join(' ');

/** One submission gets each check in full. A class gets a line each. */
export function toTable(rows: Row[]): string {
  const width = rows.reduce((most, { submission }) => Math.max(most, submission.length), 0);
  const lines = rows.flatMap((row) => {
    const failed = row.checks.filter(({ passed }) => !passed).map(({ name }) => name);
    const note = rows.length > 1 && failed.length > 0 ? `Failed: ${failed.join('; ')}` : '';
    const cells = [oneLine(row.submission).padEnd(width), percent(row.score).padStart(6)];
    const head = [row.passed ? '✓' : '✗', ...cells, oneLine(`${note} ${problemsOf(row)}`).trim()];
    const details = row.checks.map(({ name, passed, expected, actual }) =>
      passed
        ? `   ✓ ${name}`
        : `   ✗ ${name}\n       expected: ${oneLine(expected)}\n       got:      ${oneLine(actual)}`,
    );
    return [head.join('  ').trimEnd(), ...(rows.length === 1 ? details : [])];
  });
  if (rows.length > 1) {
    const mean = rows.reduce((sum, { score }) => sum + score, 0) / rows.length;
    const passed = rows.filter((row) => row.passed).length;
    lines.push('', `${passed} of ${rows.length} passed. The mean score is ${percent(mean)}.`);
  }
  return printable(lines.join('\n'));
}

/** A spreadsheet runs text that starts like a formula. Where `;` divides cells, so may its parts. */
function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = printable(oneLine(value)).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv({ checks }: Lesson, rows: Row[]): string {
  const table = [
    ['submission', 'score', 'passed', ...checks.map(({ name }) => name), 'problem'],
    ...rows.map((row) => [
      row.submission,
      row.score,
      Number(row.passed),
      ...checks.map((_, index) => Number(row.checks[index]?.passed ?? false)),
      problemsOf(row),
    ]),
  ];
  const text = table.map((cells) => `${cells.map(cell).join(',')}\r\n`).join('');
  // Excel reads UTF-8 only after a byte order mark, which plain ASCII is better without.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}
