/* Results on stdout: as tables, as JSON or as CSV. */
import { writeCsv } from '#lesson/reporting';
import { print, printable, worded } from '../../../output.js';
import { say, word } from '../messages.js';
import { printTable } from '../report.js';
import { outcomeText, text } from './messages.js';
import type { Outcome, Results } from './model.js';
import { percent } from './statistics.js';
import { caveatsOf, compare, describeComparison, summarise } from './summary.js';
import type { Figures, Summary } from './summary.js';

export interface Formats {
  json?: boolean;
  csv?: boolean;
}

const MAX_CELL_LENGTH = 500;

const fixed = (value: number | null, digits: number) =>
  value?.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** Figures as text. The last four are means for one attempt. */
export function cellsOf(figures: Figures) {
  const { problems, succeeded, episodes, rate, interval } = figures;
  return {
    rate: rate === null ? undefined : percent(rate),
    '95% interval': interval?.map(percent).join('–').replace('%', ''),
    succeeded: `${succeeded}/${episodes}`,
    problems,
    excess: fixed(figures.meanExcess, 1),
    illegal: fixed(figures.meanIllegalMoves, 1),
    tokens: fixed(figures.meanTokens, 0),
    seconds: fixed(figures.meanSeconds, 1),
  };
}

/** The report has longer headings for the same figures. */
function rowOf(figures: Figures) {
  const { rate, '95% interval': interval, ...rest } = cellsOf(figures);
  return { rate, interval, ...rest };
}

function printRun(run: Summary): void {
  const { settings, summary, byCategory, bySize } = run;
  const groups = [...byCategory, ...bySize].filter(({ episodes }) => episodes > 0);
  const rows = [...groups, { name: word('all'), ...summary }].map((group) => ({
    '': group.name,
    ...rowOf(group),
  }));
  const outcomes = Object.entries(summary.outcomes)
    .filter(([, count]) => count > 0)
    .map(([outcome, number]) =>
      worded(say('tally', { number, outcome: outcomeText(outcome as Outcome) })),
    );
  const { succeeded, episodes: count } = summary;
  const lines = [text('succeeded', { succeeded, count }), outcomes.join(', '), ...caveatsOf(run)];
  print(printable(`${text('heading', { model: settings.model, mode: settings.mode })}\n`));
  printTable(rows, lines.filter(Boolean).join('\n'));
}

/** A line for each attempt. */
function printCsv(runs: Results[]): void {
  const rows = summarise(runs).flatMap(({ label, settings: { model, mode }, results }, index) =>
    results.map((row, at) => {
      const { replies } = runs[index]!.attempts[at]!.transcript;
      const lastWords = replies.findLast(({ text }) => text.trim())?.text ?? null;
      return { run: label, model, mode, ...row, lastWords };
    }),
  );
  const cellOf = (value: string | number | boolean | null) =>
    typeof value === 'string'
      ? printable(value.replace(/\s+/g, ' ').trim()).slice(0, MAX_CELL_LENGTH).toWellFormed()
      : value === null
        ? ''
        : Number(value);
  const cells = rows.map((row) => Object.values(row).map(cellOf));
  print(writeCsv([Object.keys(rows[0] ?? {}), ...cells]).slice(0, -1));
}

export function printResults(results: Results, { json, csv }: Formats): void {
  if (csv) return printCsv([results]);
  (json ? print : printRun)(summarise([results])[0]!);
}

export function printComparison(all: Results[], { json, csv }: Formats): void {
  if (csv) return printCsv(all);
  const runs = summarise(all);
  const comparisons = compare(runs);
  if (json) return print({ runs, comparisons });
  if (runs.length === 1) return printRun(runs[0]!);
  const caveats = runs.flatMap((run) => caveatsOf(run).map((each) => `${run.label}: ${each}`));
  printTable(
    runs.map(({ label, summary }) => ({ run: label, ...rowOf(summary) })),
    [...comparisons.map(describeComparison), ...caveats].join('\n'),
  );
}
