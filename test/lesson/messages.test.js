import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditLesson, grade } from 'blockwright/lesson';
import { block } from 'blockwright/program';
import { messageChecker } from '../support/messages.js';
import { give, headOf, lessonWith, PROBLEM, program, read, scratch } from './support.js';

const { check, unseen } = messageChecker();

async function checkResults(kind, checks, work, theirs) {
  const graded = await grade(await lessonWith(kind, checks), work);
  assert.equal(graded.checks.length, checks.length);
  for (const result of graded.checks) {
    check(result, theirs);
    const { expected, actual } = result.values;
    assert.deepEqual([expected.message, actual.message], [result.expected, result.actual]);
  }
  return graded.checks;
}

function checkAll({ diagnostics }, theirs) {
  assert.ok(diagnostics.length > 0, theirs);
  for (const each of diagnostics) check(each, theirs);
}

test('every result of a program’s check is a message', async () => {
  const outcomes = [{}, { returns: [1, 'q'] }, { fails: true }];
  const calls = outcomes.flatMap((each) => [each, { ...each, contains: 'q' }]);
  const checks = [
    ...calls.map((each) => ({ call: 'f', with: { x: 'q' }, ...each })),
    { call: 'g', needs: ['Check 2'] },
    { uses: ['if', 'join'], avoids: ['return'] },
    { uses: ['return'] },
    { sequence: [{ call: 'f' }, { call: 'f' }] },
  ];
  await checkResults('program', checks, program([give('q')]), 'f g x q Check');
  const raising = (message) => program([block('raise', { message })]);
  const [short] = await checkResults('program', [{ call: 'f' }], raising('q'), 'f q ValueError');
  assert.equal(short.actual, 'ValueError: q');
  const flood = raising('q '.repeat(5000));
  const [long] = await checkResults('program', [{ call: 'f' }], flood, 'f q ValueError');
  assert.ok(JSON.stringify(long).length < 2000);
  assert.deepEqual([...unseen('lesson.program'), ...unseen('lesson.check')], []);
});

test('every result of a Scratch check is a message', async () => {
  const facts = { x: 1, y: 1, direction: 1, size: 1, visible: false, costume: 'q', says: 'q' };
  const expect = [
    { sprite: 'Cat', ...facts, clones: { above: 1, below: 3 } },
    { backdrop: 'q', variables: { n: { min: 1, max: 2 }, q: 1 }, lists: { items: [], q: [1] } },
    { said: { contains: 'q' }, asked: 'q', speech: ['q'] },
  ];
  const inputs = [{ set: 'q', to: 1 }, { answer: 'q' }];
  const input = [
    { press: 'q' },
    { press: 'q', seconds: 0.1 },
    { click: 'Cat' },
    { click: [0, 0] },
    { mouse: [0, 0] },
    { broadcast: 'q' },
    { set: 'n', to: 1 },
    ...Array(6).fill({ wait: 0 }),
  ];
  const checks = [
    { expect },
    ...inputs.map((each) => ({ input: [each], expect })),
    { input, expect },
    { uses: ['procedures_call'] },
  ];
  const work = scratch('when green flag clicked\nsay [z]\nadd [z] to [items v]');
  const theirs = 'Cat n q z items true false costume backdrop';
  const [{ expected, actual }] = await checkResults('scratch', checks, work, theirs);
  assert.deepEqual([expected.split('\n').length, actual.split('\n').length], [16, 15]);
  assert.match(expected, /^Cat’s x is 1\.\nCat’s y is 1\.\n/);
  assert.match(expected, /\nCat’s clones is above 1 and below 3\.\n/);
});

test('every result of a Blocksworld check is a message', async () => {
  const checks = [{ goal: true }, { maxMoves: 1 }];
  const actuals = [];
  for (const plan of ['', 'pick_up(A)', 'stack(A, B)', 'pick_up(A)\nstack(A, B)'])
    actuals.push((await checkResults('blocksworld', checks, plan, 'A B stack'))[0].actual);
  assert.deepEqual(actuals, [
    'The goal is not met. Not yet true: A is on B.',
    'The goal is not met. Not yet true: A is on B.',
    'Step 1: Cannot stack(A, B): the robot must be holding A, but its hand is empty.',
    'It was reached in 2 moves.',
  ]);
  const lesson = await lessonWith('blocksworld', checks);
  checkAll(await grade(lesson, Uint8Array.of(200)));
  check(await grade({ ...lesson, starter: '{}' }, '').catch((thrown) => thrown));
  assert.deepEqual(unseen('lesson.blocksworld'), []);
});

test('every reason why work cannot be checked is a message', async () => {
  const lesson = await lessonWith('program', [{ call: 'f' }], { toolbox: ['if'] });
  const record = (more) =>
    JSON.stringify({ format: 'blockwright-lesson-work', version: 1, ...more });
  const works = [
    record({}),
    record({ version: 2 }),
    record({ format: 'blockwright-unit-work', lessons: {} }),
    record({ format: 'blockwright-unit-work', lessons: { test: { spare: 'q' } } }),
    record({ lesson: 'q', work: program([block('log', { message: 'q' })]) }),
    new Uint8Array(100e6 + 1),
  ];
  for (const work of works) checkAll(await grade(lesson, work), 'q log');
  assert.deepEqual(unseen('lesson.work'), []);
});

const STEP = 'steps: [{ text: Go }]\n';
const GOOD = `${headOf('program')}${STEP}checks: [{ name: A, call: f }]\n`;
const checking = (kind, settings) => `${headOf(kind)}${STEP}checks: [{ name: A, ${settings} }]\n`;
const expecting = (input) => checking('scratch', `input: [${input}], expect: [{ said: q }]`);

test('every fault in a lesson’s settings is a message', async () => {
  const lessons = [
    '',
    GOOD.replace('version: 1', 'version: 2'),
    GOOD.replace('version: 1', 'version: q'),
    GOOD.replace('program', 'q'),
    GOOD.replace('text: Go', 'title: Go'),
    GOOD.replace('Go', '"![q](https://q)"'),
    GOOD.replace('Test', 'q'.repeat(201)),
    headOf('program') + STEP,
    `${GOOD}q: ${'['.repeat(60)}${']'.repeat(60)}`,
    `${GOOD}asistant: tutor\npass: 80\nseed: 0.5\ntoolbox: []`,
    `${GOOD}id: q q\nlanguage: Q\nmodel: { endpoint: q, qqqqq: 1 }`,
    `${GOOD}toolbox: [jion, qqqqq]\nsolution: program`,
    checking('program', 'weight: 0, uses: [[]], avoids: q, with: 1'),
    checking('program', 'weight: 1'),
    checking('program', 'call: f, step: 2, hidden: true, needs: [q]'),
    checking('program', 'call: f, hidden: true }, { name: q, call: f, needs: [A]'),
    checking('program', 'call: f, uses: [if], fails: true, returns: 1, now: q'),
    checking('scratch', 'expect: [{ said: [1] }]'),
    expecting('{ wait: 1, until: { wait: 1, x:1 } }'),
    checking('scratch', 'expect: [{ sprite: Cat }, { x: 1 }]'),
    expecting('{ wait: -1 }, { mouse: [1] }, { mouse: [1, 2, 3] }'),
    expecting('{ set: n }, { press: qqqqq }'),
  ];
  const names = `${GOOD} asistant assistant avoids blocks blocksworld docs endpoint https id jion join
    language md mouse offers pass prompt read sequence q qqqqq said scratch seed toolbox until uses wait weight with x`;
  for (const yaml of lessons) checkAll(await read(yaml), names);
  assert.deepEqual(unseen('lesson.setting'), ['lesson.setting.invalid']);
  assert.deepEqual(unseen('lesson.sense'), []);
});

test('every fault in a lesson’s files is a message', async () => {
  for (const content of [Uint8Array.of(200), ' ', 'q'.repeat(30_001)])
    checkAll(await read(GOOD.replace('text: Go', 'file: go.md'), { 'go.md': content }));
  const slips = '--- task ---\n--- /hint ---\n--- q ---\n--- /q ---\n<video src="q">';
  for (const content of [slips, '<div a=b>'.repeat(40)])
    checkAll(
      await read(GOOD.replace('text: Go', 'file: go.md'), { 'go.md': content }),
      'task hint q',
    );
  assert.deepEqual(unseen('lesson.prose'), []);
  const goal = { target_configurations: [['B', 'Z']] };
  const files = { blocksworld: JSON.stringify({ ...PROBLEM, goal }) };
  checkAll(await read(checking('blocksworld', 'goal: true'), files), 'Z');
  assert.deepEqual(unseen('lesson.source'), ['lesson.source.unknownOptimum']);
});

test('every finding of an audit is a message', async () => {
  checkAll(await auditLesson(await read(GOOD)));
  const yaml = `${checking('blocksworld', 'goal: true')}solution: plan`;
  for (const plan of ['pick_up(A)', 'Z(A)'])
    checkAll(await auditLesson(await read(yaml, { plan }, { withSolution: true })), 'A B Z');
  assert.deepEqual(unseen('lesson.audit'), []);
});
