import { dirname, join, relative, resolve, sep } from 'node:path';
import { sentences, uniqueName } from '#base';
import { blocksOf } from '#blocksworld';
import { writeFiles } from '#work/node';
import { writePlan, type GoalMode, type PlanFormat } from 'blockwright/blocksworld';
import { print, printable, tell, tellAll, worded } from '../../output.js';
import { problemIn, readProblems } from './inputs.js';
import { say, word } from './messages.js';
import { printTable, solveInView, tally, withDialect } from './report.js';

interface SolveOptions {
  timeLimit: number;
  goalMode?: GoalMode;
  format: PlanFormat | 'pddl';
  out?: string;
  force?: boolean;
  json?: boolean;
}

/** Each name without its extension, and without the folders that all of them share. */
function stemsOf(names: string[]): string[] {
  const paths = names.map((name) => resolve(name));
  let root = dirname(paths[0]!);
  while (paths.some((path) => relative(root, path).split(sep)[0] === '..')) root = dirname(root);
  const taken = new Set<string>();
  return paths.map((path) => {
    const stem = uniqueName(
      relative(root, path)
        .replace(/\.(pddl|json)$/i, '')
        .replaceAll(':', '-'),
      (each) => taken.has(each),
    );
    taken.add(stem);
    return stem;
  });
}

export async function solveAll(paths: string[], options: SolveOptions): Promise<void> {
  const inputs = await readProblems(paths);
  const format = withDialect(options.format);
  const stems = stemsOf(inputs.map(({ name }) => name));
  const results = [];
  for (const [index, input] of inputs.entries()) {
    const { problem, diagnostics } = problemIn(input, options.goalMode);
    const started = performance.now();
    const label = `${index + 1}/${inputs.length} ${input.name}`;
    const solution = problem && (await solveInView(problem, label, options.timeLimit));
    const seconds = Math.round(performance.now() - started) / 1000;
    const blocks = problem && blocksOf(problem.start).length;
    results.push({
      file: input.name,
      blocks,
      status: 'unreadable' as const,
      ...solution,
      seconds,
      diagnostics,
    });
    if (!options.json) tellAll(diagnostics);
    if (!solution?.plan) process.exitCode = 1;
    else if (options.out) {
      const path = join(options.out, `${stems[index]}.plan`);
      writeFiles({ [path]: writePlan(solution.plan, format) }, options);
    }
  }

  if (options.json) return print({ results });
  if (results.length > 1) {
    const rows = results.map(({ file, blocks, status, plan, lowerBound, seconds }) => ({
      problem: file,
      blocks,
      status: word(status),
      actions: plan?.length,
      atLeast: status === 'impossible' ? undefined : lowerBound,
      seconds,
    }));
    return printTable(
      rows,
      say('problems', { count: rows.length, tally: tally(rows.map(({ status }) => status)) }),
    );
  }
  const { status, plan, lowerBound, explanation: reason } = results[0]!;
  if (plan && !options.out) process.stdout.write(printable(writePlan(plan, format)));
  if (status === 'optimal') tell(say('optimal', { count: plan!.length }));
  else if (status === 'impossible')
    print(printable(worded(say('impossible', { reason: reason! }))));
  else if (reason) {
    const found = plan && say('found', { count: plan.length });
    tell(sentences(found, reason, say('bound', { bound: lowerBound! })));
  }
}
