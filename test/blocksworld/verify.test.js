import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Episode, parseProblem, readEpisode, solve, verifyPlan } from 'blockwright/blocksworld';
import { HIDDEN, problemOf, step, SUSSMAN, SUSSMAN_PLAN } from './support.js';

const { problem } = parseProblem(SUSSMAN);

test('a good plan is legal and reaches the goal, in any case', () => {
  for (const plan of [SUSSMAN_PLAN, SUSSMAN_PLAN.toLowerCase()]) {
    const { legal, reachesGoal, failure, actions } = verifyPlan(problem, plan);
    assert.deepEqual([legal, reachesGoal, failure, actions.length], [true, true, undefined, 6]);
  }
});

test('an illegal plan gives the step, its precondition and the state there', () => {
  const { legal, reachesGoal, failure } = verifyPlan(
    problem,
    'unstack(C, A)\n\n pick_up(B)\nfly(A)',
  );
  assert.deepEqual([legal, reachesGoal], [false, false]);
  assert.deepEqual(failure, {
    kind: 'precondition',
    key: 'blocksworld.verdict.step',
    values: {
      step: 2,
      problem: {
        key: 'blocksworld.refusal.handEmpty',
        values: { action: 'pick_up(B)', block: 'C' },
        message: 'Cannot pick_up(B): the hand must be empty, but it holds C.',
      },
    },
    message: 'Step 2: Cannot pick_up(B): the hand must be empty, but it holds C.',
    step: 2,
    line: 3,
    col: 2,
    action: { action: 'pick_up', block: 'B' },
    precondition: 'hand_empty',
    state: { stacks: [['A'], ['B']], holding: 'C' },
  });
});

test('a plan that stops short gives the facts left unmet', () => {
  const { legal, reachesGoal, failure } = verifyPlan(problem, 'pick_up(B) stack(B, C)');
  assert.deepEqual([legal, reachesGoal, failure.kind], [true, false, 'goal']);
  assert.deepEqual(failure.unmet, [{ fact: 'on', block: 'A', below: 'B' }]);
  assert.match(verifyPlan(problem, []).failure.message, /The plan is empty/);
});

test('a malformed step fails even after the goal is reached', () => {
  const { legal, reachesGoal, failure } = verifyPlan(problem, `${SUSSMAN_PLAN}stack(A)`);
  assert.deepEqual(
    [legal, reachesGoal, failure.kind, failure.step],
    [false, false, 'malformed', 7],
  );
});

test('a verdict is the same whatever the hidden blocks are', () => {
  const plans = [
    'unstack(B, A) put_down(B) pick_up(A)',
    'unstack(B, A) put_down(B)',
    'unstack(B, A) put_down(B) unstack(A, C)',
    'pick_up(x)',
    [],
  ];
  for (const plan of plans) {
    const [one, other] = ['XYZAB|C|', 'ZXYAB|C|'].map((start) =>
      verifyPlan(problemOf(start, 'XYZAC', HIDDEN), plan),
    );
    assert.deepEqual(one, other);
    assert.doesNotMatch(JSON.stringify(one.failure.state), /[XYZ]/);
  }
});

test('a plan of 100,000 actions is verified', () => {
  const { legal, actions } = verifyPlan(problem, 'pick_up(B)\nput_down(B)\n'.repeat(50_000));
  assert.deepEqual([legal, actions.length], [true, 100_000]);
});

function played() {
  const episode = new Episode(problem);
  episode.act(step('pick_up(A)'));
  episode.act(step('pick_up(B)'));
  episode.undo();
  episode.noteHint();
  episode.verify(SUSSMAN_PLAN);
  episode.execute(`pick_up(B) put_down(B) ${SUSSMAN_PLAN}`);
  return episode;
}

const SCORE = {
  succeeded: true,
  solved: true,
  declaredImpossible: false,
  actions: 8,
  undone: 1,
  illegalAttempts: 1,
  hints: 1,
  verifications: 1,
  optimum: 6,
  excess: 2,
  impossible: false,
};

test('an episode records actions and refusals, and is scored', async () => {
  const episode = played();
  assert.deepEqual(episode.events[0], {
    type: 'refusal',
    action: 'pick_up',
    block: 'A',
    precondition: 'clear',
  });
  assert.deepEqual(episode.score(await solve(problem)), SCORE);
  episode.reset();
  assert.deepEqual(episode.score(), {
    ...SCORE,
    succeeded: false,
    solved: false,
    actions: 0,
    undone: 9,
    optimum: null,
    excess: null,
  });
});

test('a plan is executed whole or not at all', () => {
  const episode = new Episode(problem);
  assert.equal(episode.execute('unstack(C, A) pick_up(B)').legal, false);
  assert.deepEqual(episode.world.state, problem.start);
  assert.deepEqual(
    episode.events.map(({ type }) => type),
    ['refusal'],
  );
});

const saved = readFileSync(new URL('../fixtures/v1/episode.json', import.meta.url), 'utf8');

test('a version 1 episode opens, and is what is saved today', async () => {
  const { episode } = readEpisode(saved);
  assert.deepEqual(episode.score(await solve(episode.problem)), SCORE);
  assert.deepEqual(episode.toJSON(), JSON.parse(saved));
  assert.deepEqual(played().toJSON(), JSON.parse(saved));
});

test('a wrong declaration stands, and is saved without a new type of event', () => {
  const episode = new Episode(problem);
  episode.noteHint();
  episode.declareImpossible();
  assert.equal(episode.score().succeeded, null);
  episode.reset();
  episode.execute(SUSSMAN_PLAN);
  assert.deepEqual([episode.score().solved, episode.score().succeeded], [true, false]);
  const json = episode.toJSON();
  assert.deepEqual([json.declared_impossible, json.events.length], [{ after: 1 }, 8]);
  assert.deepEqual(readEpisode(json).episode.events, episode.events);
});

test('a newer or forged episode is refused', () => {
  const json = JSON.parse(saved);
  const faultOf = (changes) => readEpisode({ ...json, ...changes }).diagnostics[0];
  assert.equal(faultOf({ version: 2 }).code, 'newer-version');
  assert.equal(faultOf({ format: 'other' }).code, 'not-an-episode');
  assert.equal(faultOf({ problem: 1 }).code, 'not-a-problem');
  assert.match(
    faultOf({ events: [{ type: 'action', action: 'pick_up', block: 'A' }] }).message,
    /Event 1: Cannot pick_up\(A\)/,
  );
  assert.match(faultOf({ events: [{ type: 'undo' }] }).message, /nothing to undo/);
});
