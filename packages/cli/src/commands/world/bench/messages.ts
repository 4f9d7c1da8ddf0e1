import { defineMessages } from '#base';
import { textsOf } from '../../../output.js';

export const say = defineMessages('cli.bench', {
  noEndpoint:
    'There is no model to ask. Set OPENAI_BASE_URL to an OpenAI-compatible endpoint, such as http://localhost:11434/v1, or OPENAI_API_KEY for OpenAI itself, or both.',
  notProblem: '{file} holds no problem, so it is passed over.',
  badProblems: 'Nothing was run. Correct those problems, or leave them out.',
  noProblems: 'There is no problem that can be set.',
  tooFew:
    'Too few different problems of {count} block exist to make {wanted}.|Too few different problems of {count} blocks exist to make {wanted}.',
  generated: 'The problems are generated with --seed {seed}. Give other models the same.',
  trivial: '{id} is left out, as its goal is met from the start.',
  unknown:
    '{id} is left out, as the planner found neither a plan nor a proof that there is none. A new run with a longer --time-limit may settle it.',
  overBudget:
    'warning: {ids:and} cannot be solved within the step budget. Raise --max-steps, unless that is meant.',
  busy: 'Another run is using {folder}. Wait for it to end, or give another --out.',
  waiting: 'Waiting to see whether another run is still using {folder}…',
  noRun: '{folder} holds no run of “world bench”.',
  runsWithin: '{folder} is not a run, but holds some. Give {pattern} to report on them.',
  reportIsHtml:
    '--out writes the report as HTML, which {file} is not named for. --csv and --json print their results, so add “> {file}” instead.',
  newer: '{file} was written by a newer Blockwright. Update Blockwright to open it.',
  damagedRun: '{file} is damaged: {reason}',
  damagedAttempt: '{file} is damaged: {reason} Delete it, and that attempt will be made again.',
  foreignAttempt: 'It is not an attempt at this run’s problem {id}.',
  foreignReport: '{file} is not a benchmark’s report. Move it, or give another --out.',
  strayEpisodes: '{folder} has episodes but no run.json. Give another --out.',
  otherRun:
    '{folder} holds a run with other settings. {differences:sentences} Use the same to resume it, or give another --out. “world report” compares runs.',
  otherSetting: 'Its {name} is {before}, not {now}.',
  otherProblems:
    'Its problem {id} is missing now, or has changed.|{count} of its problems, such as {id}, are missing now, or have changed.',
  resuming: 'Resuming: {done} of {total} attempts are done.',
  progress: '[{done}/{total}] {id} #{repeat}: {outcome}',
  underWay: '[{done}/{total}] {succeeded} succeeded. Now: {ids}',
  retrying: '{id}: Trying again in {seconds} s. {reason}',
  limited: 'The service is limiting requests.',
  stopped: 'The run has stopped. {reason}',
  unreachable: 'The model at {host} could not be reached. Check that it runs, and its address.',
  interrupted: 'It was interrupted.',
  resume: 'Run the same command again to go on.',
  report: 'The report is {file}.',

  heading: '{model}, {mode} mode',
  succeeded: '{succeeded} of {count} attempt succeeded.|{succeeded} of {count} attempts succeeded.',
  outages:
    '{count} attempt met an outage, and is in no score.|{count} attempts met an outage, and are in no score.',
  pending: '{count} attempt is still to be made.|{count} attempts are still to be made.',
  retries: '{count} request was sent again.|{count} requests were sent again.',
  baseline: 'A model that always declares impossible would score {rate} here.',
  leftOut: '{count} problem was left out.|{count} problems were left out.',
  noTokens:
    'The service gave no token count for {count} attempt.|The service gave no token count for {count} attempts.',
  difference:
    '{second} against {first}: {difference} points (95% interval {low} to {high}) on the {count} problem that both tried.|{second} against {first}: {difference} points (95% interval {low} to {high}) on the {count} problems that both tried.',
  nothingShared: '{second} and {first} have tried no problem in common.',
  otherConditions: 'They differ in {names:and}.',
  blocks: '{count} block|{count} blocks',
  blockRange: '{least}–{most} blocks',
});

export const text = textsOf(say);

export const outcomeText = textsOf(
  defineMessages('cli.bench-outcome', {
    solved: 'solved',
    rightly_declared: 'rightly declared impossible',
    wrongly_declared: 'wrongly declared impossible',
    bad_plan: 'bad plan',
    gave_up: 'gave up',
    out_of_steps: 'out of steps',
    cut_off: 'cut off',
    outage: 'outage',
    interrupted: 'interrupted',
  }),
);

export const settingText = textsOf(
  defineMessages('cli.bench-setting', {
    model: '--model',
    host: 'endpoint',
    mode: '--mode',
    maxSteps: '--max-steps',
    seed: '--seed',
    parameters: '--param',
    blockwright: 'version of Blockwright',
    repeats: '--repeats',
    unset: 'unset',
  }),
);
