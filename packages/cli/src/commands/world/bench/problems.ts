/* The problems of a run: where they come from, and what the planner says of each. */
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { isError, uniqueName, type Diagnostic } from '#base';
import { blocksOf, operandsOf, toScenario } from '#blocksworld';
import {
  builtInScenarios,
  generateProblem,
  World,
  type ConstraintSet,
  type GoalMode,
  type Problem,
  type Solution,
} from 'blockwright/blocksworld';
import { InputError, tell, tellAll } from '../../../output.js';
import { problemIn, readProblems, type Input } from '../inputs.js';
import { solveInView } from '../report.js';
import { say } from './messages.js';
import type { Entry } from './model.js';

export interface Sources {
  goalMode?: GoalMode;
  generate?: number;
  blocks: number[];
  positions?: number;
  constraints: ConstraintSet;
}

export interface Candidate {
  source: string;
  problem: Problem;
  fingerprint: string;
  category?: string;
}

/** The original simulator numbers them, from 1. */
export const CATEGORIES = ['basic', 'detours', 'impossible', 'block_size', 'partial_observability'];

/** Found in the text, since a scenario may stand amid prose. */
const CATEGORY = /"metadata"\s*:\s*\{[^{}]*?"category"\s*:\s*(?:"|(?=\d))([^",}\n]*[^",}\s])/;

/** Seeds in a row that may give nothing new, before a size is taken to have no more problems. */
const MAX_MISSES = 1000;

export function fingerprintOf(problem: Problem): string {
  const goal = { ...problem.goal, description: undefined };
  const seen = JSON.stringify(toScenario({ ...problem, name: '', goal }));
  return createHash('sha256').update(seen).digest('hex').slice(0, 16);
}

function candidateOf(source: string, problem: Problem, category?: string): Candidate {
  return { source, problem, category, fingerprint: fingerprintOf(problem) };
}

function categoryIn({ name, text }: Input): string | undefined {
  const builtIn = builtInScenarios().find(({ id }) => id === name);
  const given = CATEGORY.exec(text)?.[1];
  return builtIn?.category ?? CATEGORIES[Number(given) - 1] ?? given;
}

/** A faulty problem stops the run before it costs anything, as a score over fewer would mislead. */
async function read(paths: string[], goalMode?: GoalMode): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  const faults: Diagnostic[] = [];
  const strays = new Set<string>();
  for (const input of await readProblems(paths)) {
    const { problem, diagnostics } = problemIn(input, goalMode);
    const file = input.name.replace(/:\d+$/, '');
    const isStray = input.kind === 'other' || diagnostics[0]?.code === 'not-a-problem';
    if (problem) candidates.push(candidateOf(input.name, problem, categoryIn(input)));
    else if (isStray && !paths.includes(file)) strays.add(file);
    else faults.push(...diagnostics.filter(isError));
  }
  for (const file of strays) tell(say('notProblem', { file }));
  tellAll(faults);
  if (faults.length > 0) throw new InputError(say('badProblems'), faults);
  return candidates;
}

/** A seed for one part of a run. Counting up from the run's own would overlap its neighbours'. */
export const seedFor = (seed: number, ...part: (string | number)[]): number =>
  createHash('sha256')
    .update([seed, ...part].join())
    .digest()
    .readUInt32BE() >>> 1;

/** Different problems, none of which is solved from the start. */
function generated(blocks: number, runSeed: number, sources: Sources): Candidate[] {
  const { generate: wanted = 0, positions, constraints: constraintSet, goalMode } = sources;
  const made = new Map<string, Candidate>();
  for (let misses = 0, draw = 0; made.size < wanted; draw++) {
    const seed = seedFor(runSeed, blocks, draw);
    const problem = generateProblem({ blocks, positions, constraintSet, goalMode, seed });
    const candidate = candidateOf(problem.name, problem);
    const isNew = !made.has(candidate.fingerprint) && !new World(problem).goalMet;
    if (isNew) made.set(candidate.fingerprint, candidate);
    misses = isNew ? 0 : misses + 1;
    if (misses > MAX_MISSES) throw new InputError(say('tooFew', { count: blocks, wanted }));
  }
  return [...made.values()];
}

export async function gather(paths: string[], seed: number, sources: Sources) {
  const named = paths[0] || sources.generate ? paths : builtInScenarios().map(({ id }) => id);
  return [
    ...(named[0] ? await read(named, sources.goalMode) : []),
    ...[...new Set(sources.blocks)].flatMap((blocks) => generated(blocks, seed, sources)),
  ];
}

function categoryOf({ constraintSet }: Problem, { status, plan = [] }: Solution): string {
  if (status === 'impossible') return status;
  if (constraintSet !== 'base') return constraintSet;
  const lifted = plan
    .filter(({ action }) => action === 'pick_up' || action === 'unstack')
    .map((action) => operandsOf(action)[0]);
  return new Set(lifted).size < lifted.length ? 'detours' : 'basic';
}

/**
 * Pairs each problem with its entry. One that the run has already keeps its own, as the planner's
 * findings depend on the time that it had. `missing` are the entries that no problem matches.
 */
export async function enter(candidates: Candidate[], known: Entry[], seconds: number) {
  const missing = new Set(known);
  const ids = new Set(known.map(({ id }) => id.toLowerCase()));
  const problems = new Map<Entry, Problem>();
  for (const { source, problem, fingerprint, category } of candidates) {
    let entry = known.find((each) => each.fingerprint === fingerprint && missing.delete(each));
    if (!entry) {
      const name = /\.\w+(:\d+)?$/.test(source) ? basename(source).replace(/\.\w+\b/, '') : source;
      const stem = name.replace(/[^\w-]+/g, '_').slice(-80) || 'problem';
      // Some file systems take no notice of case.
      const id = uniqueName(stem, (each) => ids.has(each.toLowerCase()));
      ids.add(id.toLowerCase());
      const best = await solveInView(problem, id, seconds);
      entry = {
        id,
        source,
        fingerprint,
        category: category ?? categoryOf(problem, best),
        blocks: blocksOf(problem.start).length,
        status: best.plan?.length === 0 ? 'trivial' : best.status,
        optimum: best.status === 'optimal' ? best.lowerBound : null,
      };
    }
    problems.set(entry, problem);
  }
  return { problems, missing: [...missing] };
}
