import { readEpisode, type Score } from 'blockwright/blocksworld';
import { InputError, print, tellAll } from '../../output.js';
import { readInputs } from './inputs.js';
import { say, word } from './messages.js';
import { printTable, solveInView, tally } from './report.js';

function outcomeOf({ succeeded, solved, declaredImpossible }: Partial<Score>) {
  if (solved === undefined) return 'unreadable';
  if (!declaredImpossible) return solved ? 'solved' : 'unsolved';
  return succeeded ? 'rightlyDeclared' : succeeded === null ? 'unproven' : 'wronglyDeclared';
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
  if (results.length === 0) throw new InputError(say('noEpisode', { paths }));
  const rows = results.map((result) => ({
    episode: result.file,
    outcome: word(outcomeOf(result)),
    actions: result.actions,
    optimum: result.impossible ? word('none') : result.optimum,
    illegal: result.illegalAttempts,
    undone: result.undone,
    hints: result.hints,
  }));
  printTable(
    rows,
    say('episodes', {
      count: rows.length,
      tally: tally(rows.map(({ outcome }) => outcome)),
      succeeded: summary.succeeded,
    }),
  );
}
