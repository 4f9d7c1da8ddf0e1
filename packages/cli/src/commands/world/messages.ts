import { defineMessages } from '#base';

export const say = defineMessages('cli.world', {
  badLine: 'This line is not JSON: {reason}',
  emptyFolder: 'This folder has no .pddl, .json or .plan files.',
  tooLarge: 'This is over {limit} MiB, the limit.',
  nothing: 'There is nothing in {paths}.',
  several: '{file} holds several problems. Name one.',
  wrote: 'Wrote {count} problem.|Wrote {count} problems.',
  wroteWithDomain: 'Wrote {count} problem and domain.pddl.|Wrote {count} problems and domain.pddl.',
  tally: '{number} {outcome}',
  searching: '{label}: best {best}, at least {bound}',
  noneYet: 'none yet',

  problems: '{count} problem: {tally}|{count} problems: {tally}',
  optimal: 'Optimal: {count} action.|Optimal: {count} actions.',
  impossible: 'No plan exists. {reason}',
  found: 'Found {count} action.|Found {count} actions.',
  bound: 'Any plan needs at least {bound}.',

  plans: '{count} plan: {tally}|{count} plans: {tally}',
  somePlanless: '{plans}. {count} problem had no plan.|{plans}. {count} problems had no plan.',
  noPlan: 'There is no plan for {file}. Name a plan file after it.',
  valid:
    'The plan is legal and reaches the goal in {count} action.|The plan is legal and reaches the goal in {count} actions.',
  isOptimal: 'That is optimal.',
  optimum: 'The optimum is {optimum}, which is {fewer} fewer.',
  optimumWithin: 'The optimum is from {least} to {most}.',
  stateEmpty: 'There, bottom block first: {stacks}; the hand is empty.',
  stateHolding: 'There, bottom block first: {stacks}; holding {block}.',

  episodes:
    '{count} episode: {tally}. {succeeded} succeeded.|{count} episodes: {tally}. {succeeded} succeeded.',
  noEpisode: 'There is no episode in {paths}.',
  unsaved: 'An episode could not be saved. {reason}',

  noListing: 'There is no problem to list in {paths}.',
  liveView: 'Live view and REST:',
  running: 'Running {name}.',
  idle: 'Nothing is running yet. Pick one of {count} scenario in the live view, or POST /start_simulation.|Nothing is running yet. Pick one of {count} scenarios in the live view, or POST /start_simulation.',
  stdinTaken: 'MCP messages come on stdin. Name a file instead.',
  servingRemote: 'Serving the simulator at {url} on stdio',
  serving: 'Serving {name} on stdio',

  title: 'Blocksworld',
  connecting: 'Connecting…',
  live: 'Live. MCP clients connect to {url}',
  silent: 'The simulator is not answering. Trying again…',
});

/** What heads the columns of a table. */
export const heading = defineMessages('cli.world-column', {
  problem: 'problem',
  seed: 'seed',
  blocks: 'blocks',
  towers: 'towers',
  status: 'status',
  actions: 'actions',
  atLeast: 'at least',
  seconds: 'seconds',
  plan: 'plan',
  verdict: 'verdict',
  optimum: 'optimum',
  step: 'step',
  precondition: 'precondition',
  episode: 'episode',
  outcome: 'outcome',
  illegal: 'illegal',
  undone: 'undone',
  hints: 'hints',
  run: 'run',
  rate: 'rate',
  interval: '95% interval',
  succeeded: 'succeeded',
  problems: 'problems',
  excess: 'excess',
  tokens: 'tokens',
});

/** What its cells say of a problem, a plan or an episode. */
export const word = defineMessages('cli.world-cell', {
  unreadable: 'unreadable',
  optimal: 'optimal',
  bounded: 'bounded',
  impossible: 'impossible',
  unknown: 'unknown',
  valid: 'valid',
  malformed: 'malformed',
  precondition: 'illegal',
  goal: 'goal not met',
  ownPlan: '(its own)',
  solved: 'solved',
  unsolved: 'unsolved',
  rightlyDeclared: 'rightly declared',
  unproven: 'declared, unproven',
  wronglyDeclared: 'wrongly declared',
  none: 'none',
  all: 'all',
});
