import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { writeFiles } from '#work/node';
import {
  generateProblem,
  writeDomain,
  writeProblem,
  type ConstraintSet,
  type GoalMode,
  type ProblemFormat,
} from 'blockwright/blocksworld';
import { print, tellAll } from '../../output.js';
import { loadProblem } from './inputs.js';
import { say } from './messages.js';
import { printTable, withDialect } from './report.js';

interface GenerateOptions {
  blocks: number;
  positions?: number;
  constraints: ConstraintSet;
  goalMode?: GoalMode;
  seed?: number;
  count: number;
  format: ProblemFormat | 'pddl';
  out?: string;
  force?: boolean;
  json?: boolean;
}

export async function generate(options: GenerateOptions): Promise<void> {
  const {
    blocks,
    positions,
    constraints: constraintSet,
    goalMode,
    out,
    seed: first = randomInt(1e6),
  } = options;
  const format = withDialect(options.format);
  const results = Array.from({ length: options.count }, (_, index) => {
    const seed = first + index;
    const problem = generateProblem({ blocks, positions, constraintSet, goalMode, seed });
    const file = out && join(out, `${problem.name}.${format === 'scenario' ? 'json' : 'pddl'}`);
    const towers = problem.start.stacks.filter((stack) => stack.length > 0).length;
    return { name: problem.name, file, seed, blocks, towers, ...writeProblem(problem, format) };
  });
  if (out) {
    const files = Object.fromEntries(results.map(({ file, text }) => [file!, text]));
    if (format !== 'scenario') files[join(out, 'domain.pddl')] = writeDomain(format);
    writeFiles(files, options);
  }
  if (options.json)
    return print({ results: results.map((each) => (out ? { ...each, text: undefined } : each)) });
  tellAll(results[0]!.diagnostics);
  if (!out) return print(results[0]!.text.trimEnd());
  const rows = results.map(({ file, seed, towers }) => ({ problem: file, seed, blocks, towers }));
  printTable(
    rows,
    say(format === 'scenario' ? 'wrote' : 'wroteWithDomain', { count: rows.length }),
  );
}

export async function convert(
  path: string,
  options: { to: ProblemFormat | 'pddl'; goalMode?: GoalMode },
): Promise<void> {
  const { text, diagnostics } = writeProblem(
    await loadProblem(path, options.goalMode),
    withDialect(options.to),
  );
  tellAll(diagnostics);
  print(text.trimEnd());
}
