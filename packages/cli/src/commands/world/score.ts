import { counted } from '#base';
import { readEpisode } from 'blockwright/blocksworld';
import { print, tellAll } from '../../output.js';
import { readInputs } from './inputs.js';
import { printTable, solveInView, tally } from './report.js';

export async function scoreAll(
  paths: string[],
  options: { timeLimit: number; json?: boolean },
): Promise<void> {
  const results = [];
  for (const { name: file, text, fault } of await readInputs(paths)) {
    const { episode, diagnostics } = fault
      ? { episode: undefined, diagnostics: [fault] }
      : readEpisode(text, { file });
    if (!options.json) tellAll(diagnostics);
    if (!episode) process.exitCode = 1;
    const score = episode?.score(await solveInView(episode.problem, file, options.timeLimit));
    results.push({ file, ...score, diagnostics });
  }
  if (options.json) return print({ results });
  const rows = results.map(
    ({ file, solved, impossible, actions, optimum, illegalAttempts, undone, hints }) => ({
      episode: file,
      outcome:
        solved === undefined
          ? 'unreadable'
          : solved
            ? 'solved'
            : impossible
              ? 'impossible'
              : 'unsolved',
      actions,
      optimum,
      illegal: illegalAttempts,
      undone,
      hints,
    }),
  );
  printTable(
    rows,
    `${counted(rows.length, 'episode')}: ${tally(rows.map(({ outcome }) => outcome))}`,
  );
}
