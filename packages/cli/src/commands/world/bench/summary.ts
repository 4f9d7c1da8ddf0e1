/* The figures of runs, which the table, the JSON, the CSV and the report all show. */
import { basename, resolve } from 'node:path';
import { sameJson, uniqueName } from '#base';
import { attemptFile } from './folder.js';
import { settingText, text } from './messages.js';
import { FAILURES, isFinished, isSet, isSuccess, SUCCESSES } from './model.js';
import type { Attempt, Results } from './model.js';
import { CATEGORIES } from './problems.js';
import { differenceInterval, mean, percent, successInterval, sum } from './statistics.js';

/** With more sizes than this, they are put together up to each of the bounds. */
const MAX_SIZES = 6;
const SIZE_BOUNDS = [4, 6, 9, 14, 24, 49, 99, Infinity];

function rowOf(folder: string, each: Attempt) {
  const { entry, attempt, episode, transcript } = each;
  const { outcome, repeat } = attempt;
  const { replies } = transcript;
  const { actions, illegalAttempts, verifications } = episode.score();
  const results = replies.flatMap(({ calls }) => calls.flatMap(({ result }) => result ?? []));
  const tokens = (side: 'input' | 'output') =>
    replies.every(({ tokens }) => tokens) ? sum(replies.map(({ tokens }) => tokens![side])) : null;
  return {
    problem: entry.id,
    fingerprint: entry.fingerprint,
    category: entry.category,
    blocks: entry.blocks,
    repeat,
    outcome,
    succeeded: isFinished(each) ? isSuccess(outcome) : null,
    actions,
    optimum: entry.optimum,
    excess: outcome === 'solved' && entry.optimum !== null ? actions - entry.optimum : null,
    illegalMoves: illegalAttempts,
    malformedCalls: Math.max(0, results.filter(({ isError }) => isError).length - illegalAttempts),
    verifications,
    calls: results.length,
    replies: replies.length,
    inputTokens: tokens('input'),
    outputTokens: tokens('output'),
    seconds: sum(replies.map(({ ms }) => ms)) / 1000,
    retries: attempt.retries,
    reason: attempt.reason ?? null,
    file: attemptFile(folder, entry.id, repeat, isFinished(each)),
  };
}

export type Row = ReturnType<typeof rowOf>;

/** By problem, a 1 or a 0 for each attempt that has a score. */
function marksOf(rows: Row[]): Map<string, number[]> {
  const marks = new Map<string, number[]>();
  for (const { fingerprint, succeeded } of rows)
    if (succeeded !== null) marks.set(fingerprint, [...(marks.get(fingerprint) ?? []), +succeeded]);
  return marks;
}

function figuresOf(all: Row[]) {
  const rows = all.filter(({ succeeded }) => succeeded !== null);
  const marks = [...marksOf(rows).values()];
  const known = (key: keyof Row) =>
    rows.map((row) => row[key]).filter((it) => typeof it === 'number');
  const total = (key: keyof Row) => (known(key).length > 0 ? sum(known(key)) : null);
  return {
    problems: marks.length,
    episodes: rows.length,
    succeeded: sum(marks.flat()),
    rate: mean(marks.flat()),
    interval: marks[0] ? successInterval(marks) : null,
    optimal: known('excess').filter((excess) => excess === 0).length,
    meanExcess: mean(known('excess')),
    illegalMoves: sum(known('illegalMoves')),
    meanIllegalMoves: mean(known('illegalMoves')),
    malformedCalls: sum(known('malformedCalls')),
    inputTokens: total('inputTokens'),
    outputTokens: total('outputTokens'),
    meanTokens: mean(
      rows.flatMap((it) => (it.inputTokens === null ? [] : it.inputTokens + it.outputTokens!)),
    ),
    seconds: sum(known('seconds')),
    meanSeconds: mean(known('seconds')),
  };
}

export type Figures = ReturnType<typeof figuresOf>;

/** The categories and sizes of all the runs, so that each is divided in the same way. */
function groupsOf(runs: Results[]) {
  const entries = runs.flatMap(({ run }) => run.problems.filter(isSet));
  const present = new Set(entries.map(({ category }) => category));
  const categories = [...new Set([...CATEGORIES, ...present])].filter((it) => present.has(it));
  const counts = [...new Set(entries.map(({ blocks }) => blocks))].sort((a, b) => a - b);
  const sizes = (counts.length > MAX_SIZES ? SIZE_BOUNDS : counts).flatMap((bound, at, bounds) => {
    const within = counts.filter((count) => count <= bound && count > (bounds[at - 1] ?? -1));
    return within.length > 0 ? { least: within[0]!, most: within.at(-1)! } : [];
  });
  return { categories, sizes };
}

/** A model's name, with as much more as tells its run from the others. */
function labelsOf(runs: Results[]): string[] {
  const namings = [
    ({ run }: Results) => run.settings.model,
    ({ run }: Results) => `${run.settings.model} (${run.settings.mode})`,
    ({ run, folder }: Results) => `${run.settings.model} (${basename(resolve(folder))})`,
  ];
  const labels: string[] = [];
  for (const run of runs) {
    const isOwn = (name: (typeof namings)[number]) =>
      runs.every((other) => other === run || name(other) !== name(run));
    const label = (namings.find(isOwn) ?? namings[2]!)(run);
    labels.push(uniqueName(label, (each) => labels.includes(each)));
  }
  return labels;
}

export function summarise(runs: Results[]) {
  const { categories, sizes } = groupsOf(runs);
  const labels = labelsOf(runs);
  return runs.map(({ folder, run, attempts }, index) => {
    const rows = attempts.map((each) => rowOf(folder, each));
    const among = (isOne: (row: Row) => boolean) => figuresOf(rows.filter(isOne));
    const count = (wanted: string) => rows.filter(({ outcome }) => outcome === wanted).length;
    const figures = figuresOf(rows);
    const planned = run.problems.filter(isSet).length * run.repeats;
    return {
      label: labels[index]!,
      folder,
      settings: { ...run.settings, repeats: run.repeats },
      summary: {
        ...figures,
        outcomes: Object.fromEntries([...SUCCESSES, ...FAILURES].map((it) => [it, count(it)])),
        outages: count('outage'),
        retries: sum(rows.map(({ retries }) => retries)),
        pending: planned - figures.episodes - count('outage'),
      },
      baseline: mean(
        attempts.filter(isFinished).map(({ entry }) => +(entry.status === 'impossible')),
      ),
      byCategory: categories.map((name) => ({ name, ...among((row) => row.category === name) })),
      bySize: sizes.map(({ least, most }) => ({
        name: least < most ? text('blockRange', { least, most }) : text('blocks', { count: most }),
        least,
        most,
        ...among(({ blocks }) => blocks >= least && blocks <= most),
      })),
      leftOut: run.problems.filter((it) => !isSet(it)).map(({ id, status }) => ({ id, status })),
      results: rows,
    };
  });
}

export type Summary = ReturnType<typeof summarise>[number];

/** Each later run against the first, on the problems that both have a score for. */
export function compare([first, ...others]: Summary[]) {
  const base = marksOf(first!.results);
  return others.map(({ label, results, settings }) => {
    const differences = [...marksOf(results)].flatMap(([problem, marks]) =>
      base.has(problem) ? mean(marks)! - mean(base.get(problem)!)! : [],
    );
    return {
      run: label,
      against: first!.label,
      problems: differences.length,
      difference: mean(differences),
      interval: differences.length > 0 ? differenceInterval(differences) : null,
      differsIn: (['mode', 'maxSteps', 'parameters', 'blockwright'] as const).filter(
        (key) => !sameJson(settings[key], first!.settings[key]),
      ),
    };
  });
}

export function describeComparison(comparison: ReturnType<typeof compare>[number]): string {
  const { run: second, against: first, problems: count, interval, differsIn } = comparison;
  if (!interval) return text('nothingShared', { first, second });
  const [difference, low, high] = [comparison.difference!, ...interval].map((share) =>
    (share * 100).toLocaleString('en', { maximumFractionDigits: 0, signDisplay: 'exceptZero' }),
  ) as [string, string, string];
  const said = text('difference', { first, second, count, difference, low, high });
  const names = differsIn.map((key) => settingText(key));
  return names[0] ? `${said} ${text('otherConditions', { names })}` : said;
}

/** What a reader must know beside the figures: what is not in them, and what a guess would score. */
export function caveatsOf({ summary, baseline, leftOut, results }: Summary): string[] {
  const { outages, pending, retries } = summary;
  const noTokens = results.filter((it) => it.succeeded !== null && it.inputTokens === null).length;
  const counts = { outages, pending, retries, leftOut: leftOut.length, noTokens };
  const caveats = Object.entries(counts).flatMap(([key, count]) =>
    count > 0 ? text(key as keyof typeof counts, { count }) : [],
  );
  return baseline ? [...caveats, text('baseline', { rate: percent(baseline) })] : caveats;
}
