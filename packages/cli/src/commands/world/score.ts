import { counted } from '#base';
import { readEpisode, type Score } from 'blockwright/blocksworld';
import { InputError, print, tellAll } from '../../output.js';
import { readInputs } from './inputs.js';
import { printTable, solveInView, tally } from './report.js';

function outcomeOf({ succeeded, solved, declaredImpossible }: Partial<Score>): string {
  if (solved === undefined) return 'unreadable';
  if (!declaredImpossible) return solved ? 'solved' : 'unsolved';
  return succeeded
    ? 'rightly declared'
    : succeeded === null
      ? 'declared, unproven'
      : 'wrongly declared';
}

export async function scoreAll(
  paths: string[],
  options: { timeLimit: number; json?: boolean },
): Promise<void> {
  const results = [];
  for (const { name: file, text, fault } of await readInputs(paths)) {
    // A benchmark's folder has its settings beside its episodes.
    if (/^\{\s*"format": "blockwright-bench"/.test(text)) continue;
    const { episode, diagnostics } = fault
      ? { episode: undefined, diagnostics: [fault] }
      : readEpisode(text, { file });
    if (!options.json) tellAll(diagnostics);
    if (!episode) process.exitCode = 1;
    const score = episode?.score(await solveInView(episode.problem, file, options.timeLimit));
    results.push({ file, ...score, diagnostics });
  }
  const summary = {
    episodes: results.length,
    succeeded: results.filter(({ succeeded }) => succeeded).length,
  };
  if (options.json) return print({ summary, results });
  if (results.length === 0) throw new InputError(`There is no episode in ${paths.join(', ')}.`);
  const rows = results.map((result) => ({
    episode: result.file,
    outcome: outcomeOf(result),
    actions: result.actions,
    optimum: result.impossible ? 'none' : result.optimum,
    illegal: result.illegalAttempts,
    undone: result.undone,
    hints: result.hints,
  }));
  printTable(
    rows,
    `${counted(rows.length, 'episode')}: ${tally(rows.map(({ outcome }) => outcome))}. ${summary.succeeded} succeeded.`,
  );
}
