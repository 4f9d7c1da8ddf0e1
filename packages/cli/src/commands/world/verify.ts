import { basename, dirname, resolve } from 'node:path';
import { sentences, type Message } from '#base';
import { verifyPlan, type Failure, type GoalMode, type Solution } from 'blockwright/blocksworld';
import { InputError, print, printable, tellAll, worded } from '../../output.js';
import { problemIn, readInputs, type Input } from './inputs.js';
import { say, word } from './messages.js';
import { printTable, solveInView, tally } from './report.js';

interface VerifyOptions {
  timeLimit: number;
  goalMode?: GoalMode;
  json?: boolean;
}

/** As `--json` has them, in any language. */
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

function explain(file: string, failure: Failure): string {
  const { line, col, state } = failure;
  const stacks = state.stacks
    .map((stack) => `[${stack.map((name) => name ?? '?').join(', ')}]`)
    .join(' ');
  const there =
    state.holding === null
      ? say('stateEmpty', { stacks })
      : say('stateHolding', { stacks, block: state.holding });
  return `${[file, line, col].filter(Boolean).join(':')}: ${worded(failure)}\n${worded(there)}`;
}

function compare(actions: number, { status, plan, lowerBound }: Solution): Message {
  if (actions === lowerBound) return say('isOptimal');
  if (status === 'optimal')
    return say('optimum', { optimum: lowerBound, fewer: actions - lowerBound });
  return say('optimumWithin', {
    least: lowerBound,
    most: Math.min(actions, plan?.length ?? actions),
  });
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
        : worded(
            sentences(say('valid', { count: actions.length }), compare(actions.length, best!)),
          );
    }
  }

  if (results.length === 0) throw new InputError(say('noPlan', { file: planless[0]! }));
  if (results.some(({ verdict }) => verdict !== 'valid')) process.exitCode = 1;
  if (options.json) return print({ results, withoutPlan: planless });
  if (results.length === 1 && planless.length === 0)
    return void (conclusion && print(printable(conclusion)));
  const rows = results.map(({ problem, plan, actions, optimum, failure }) => ({
    ...(groups.size > 1 ? { problem } : {}),
    plan: plan === problem ? word('ownPlan') : plan,
    verdict: word(failure?.kind ?? (plan === undefined ? 'unreadable' : 'valid')),
    actions,
    optimum,
    step: failure?.step,
    precondition: failure?.precondition,
  }));
  const plans = say('plans', {
    count: rows.length,
    tally: tally(rows.map(({ verdict }) => verdict)),
  });
  printTable(rows, planless[0] ? say('somePlanless', { plans, count: planless.length }) : plans);
}
