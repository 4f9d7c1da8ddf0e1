export type { Diagnostic } from '#base';
export { formatAction, type Action } from './action.js';
export {
  Episode,
  readEpisode,
  type EpisodeEvent,
  type EpisodeResult,
  type SavedEpisode,
  type Score,
} from './episode.js';
export type { Dialect } from './formats/dialects.js';
export { parseProblem, type ParseOptions, type ProblemResult } from './formats/parse.js';
export { parsePlan, type PlanResult, type PlanSource } from './formats/plan.js';
export {
  writeDomain,
  writePlan,
  writeProblem,
  type PlanFormat,
  type ProblemFormat,
} from './formats/write.js';
export { generateProblem, type GenerateOptions } from './generate.js';
export { describeGoal, type Fact, type Goal, type GoalMode } from './goal.js';
export { solve, type Solution, type SolveOptions } from './planner/solve.js';
export type { ConstraintSet, Problem, Size, State } from './problem.js';
export type { Precondition, Refusal } from './refusal.js';
export { builtInScenarios, type Category, type Scenario } from './scenarios.js';
export { verifyPlan, type Failure, type Verdict } from './verify.js';
export { World } from './world.js';
