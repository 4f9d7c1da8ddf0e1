import { basename, dirname, resolve } from 'node:path';
import { counted } from '#base';
import { verifyPlan, type Failure, type GoalMode, type Solution } from 'blockwright/blocksworld';
import { InputError, print, printable, tellAll } from '../../output.js';
import { problemIn, readInputs, type Input } from './inputs.js';
import { printTable, solveInView, tally } from './report.js';

interface VerifyOptions {
  timeLimit: number;
  goalMode?: GoalMode;
  json?: boolean;
}

const VERDICTS = { malformed: 'malformed', precondition: 'illegal', goal: 'goal not met' };

const stemOf = ({ name }: Input) => basename(name).replace(/(\.(pddl|json|plan|soln|txt))+$/i, '');
const pathOf = (input: Input) => resolve(dirname(input.name), stemOf(input));

/**
 * Gives each plan to the problem of its own name in its own folder, or else to the only problem of
 * its name, or else to the last problem before it.
 */
function pair(inputs: Input[]): Map<Input, Input[]> {
  const isProblem = (input: Input) => input.kind !== 'other';
  // With nothing that looks like a problem, the first file is read as one, which says what is wrong.
  const problems = inputs.some(isProblem) ? inputs.filter(isProblem) : inputs.slice(0, 1);
  const plans = new Map(problems.map((problem): [Input, Input[]] => [problem, []]));
  const byPath = new Map(problems.map((problem) => [pathOf(problem), problem]));
  const byStem = new Map<string, Input | undefined>();
  for (const each of problems)
    byStem.set(stemOf(each), byStem.has(stemOf(each)) ? undefined : each);
  let latest = problems[0]!;
  for (const input of inputs) {
    if (plans.has(input)) latest = input;
    else plans.get(byPath.get(pathOf(input)) ?? byStem.get(stemOf(input)) ?? latest)!.push(input);
  }
  return plans;
}

function explain(file: string, { message, line, col, state }: Failure): string {
  const stacks = state.stacks.map((stack) => `[${stack.map((name) => name ?? '?').join(', ')}]`);
  const hand = state.holding === null ? 'the hand is empty' : `holding ${state.holding}`;
  return `${[file, line, col].filter(Boolean).join(':')}: ${message}\nThere, bottom block first: ${stacks.join(' ')}; ${hand}.`;
}

function compare(actions: number, { status, plan, lowerBound }: Solution): string {
  if (actions === lowerBound) return 'That is optimal.';
  if (status === 'optimal')
    return `The optimum is ${lowerBound}, which is ${actions - lowerBound} fewer.`;
  return `The optimum is from ${lowerBound} to ${Math.min(actions, plan?.length ?? actions)}.`;
}

export async function verifyAll(paths: string[], options: VerifyOptions): Promise<void> {
  const groups = pair(await readInputs(paths));
  const results = [];
  const planless: string[] = [];
  let conclusion = '';
  for (const [input, files] of groups) {
    const { problem, diagnostics } = problemIn(input, options.goalMode);
    if (!options.json) tellAll(diagnostics);
    if (!problem) {
      results.push({ problem: input.name, verdict: 'unreadable', diagnostics });
      continue;
    }
    const plans = files.map(({ name, text }): [string, unknown] => [name, text]);
    if (plans.length === 0 && input.plan !== undefined) plans.push([input.name, input.plan]);
    if (plans.length === 0) planless.push(input.name);
    let best: Solution | undefined;
    for (const [name, plan] of plans) {
      const { legal, reachesGoal, actions, failure } = verifyPlan(
        problem,
        typeof plan === 'string' ? plan : { plan },
      );
      if (reachesGoal) best ??= await solveInView(problem, input.name, options.timeLimit);
      const isProven =
        best && (best.status === 'optimal' || (reachesGoal && actions.length === best.lowerBound));
      results.push({
        problem: input.name,
        plan: name,
        verdict: failure ? VERDICTS[failure.kind] : 'valid',
        legal,
        reachesGoal,
        actions: legal ? actions.length : undefined,
        optimum: isProven ? best!.lowerBound : undefined,
        lowerBound: best?.lowerBound,
        failure,
        diagnostics,
      });
      conclusion = failure
        ? explain(name, failure)
        : `The plan is legal and reaches the goal in ${counted(actions.length, 'action')}. ${compare(actions.length, best!)}`;
    }
  }

  if (results.length === 0)
    throw new InputError(`There is no plan for ${planless[0]}. Name a plan file after it.`);
  if (results.some(({ verdict }) => verdict !== 'valid')) process.exitCode = 1;
  if (options.json) return print({ results, withoutPlan: planless });
  if (results.length === 1 && planless.length === 0)
    return void (conclusion && print(printable(conclusion)));
  const rows = results.map(({ problem, plan, verdict, actions, optimum, failure }) => ({
    ...(groups.size > 1 ? { problem } : {}),
    plan: plan === problem ? '(its own)' : plan,
    verdict,
    actions,
    optimum,
    step: failure?.step,
    precondition: failure?.precondition,
  }));
  const rest = planless.length > 0 ? `. ${counted(planless.length, 'problem')} had no plan.` : '';
  printTable(
    rows,
    `${counted(rows.length, 'plan')}: ${tally(rows.map(({ verdict }) => verdict))}${rest}`,
  );
}
