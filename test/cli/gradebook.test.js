import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { toCsv, toTable } from '../../dist/cli/src/commands/lesson/report.js';
import { blockwright, temporaryFolder } from '../support/cli.js';
import { folderOf } from '../support/lessons.js';

const LESSON = `format: blockwright-lesson
version: 1
kind: program
title: Greet
starter: starter.json
solution: solution.json
steps: [{ text: Go. }]
checks:
  - { name: Answers, call: greet, with: { name: Ada } }
  - { name: Greets Zoë, hidden: true, call: greet, with: { name: Zoë }, returns: 'Hello, Zoë!' }
`;
const [WRONG, RIGHT] = ['starter', 'solution'].map((name) =>
  readFileSync(folderOf(`greeter/${name}.json`), 'utf8'),
);

function folderWith(t, files) {
  const cwd = temporaryFolder(t);
  cpSync(folderOf('greeter'), join(cwd, 'mine'), { recursive: true });
  for (const [path, text] of Object.entries({ 'mine/lesson.yaml': LESSON, ...files })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const run = (line) => blockwright(['lesson', ...line.split(' ')], { cwd });
  return { run, at: (path) => join(cwd, path) };
}

test('grade fills a sheet and a report, and replaces only what it wrote itself', async (t) => {
  const sheet = 'Student,ID,Section,T (1)\nPoints Possible,,,10.00\nA,1,S,\nB,2,S,\n';
  const { run, at } = folderWith(t, {
    // A starter that passes does not make the marks wrong.
    'mine/lesson.yaml': `${LESSON}pass: 0.5`,
    'class/a_1_90_w.json': WRONG,
    'class/sheet.csv': sheet,
  });
  const line = 'grade mine class --gradebook class/sheet.csv --out class/out.csv --report r.html';
  const first = await run(line);
  assert.match(
    first.stdout,
    /^✓ +A \(1\) +5\.00 +Failed: Greets Zoë\.\n! +B \(2\) +Missing .*\n\n/,
  );
  assert.equal(first.code, 1);
  assert.match(readFileSync(at('r.html'), 'utf8'), /<img\s+src="data:image\/svg/);

  writeFileSync(at('class/a_1_90_w.json'), RIGHT);
  const { learners } = JSON.parse((await run(`${line} --json`)).stdout);
  assert.deepEqual(
    learners.map(({ status }) => status),
    ['marked', 'missing'],
  );
  assert.equal(readFileSync(at('class/out.csv'), 'utf8'), sheet.replace('A,1,S,', '$&10.00'));

  appendFileSync(at('class/out.csv'), 'C,3,S,7\n');
  assert.match((await run(line)).stderr, /out\.csv: error: This file already exists.*--force/);
  assert.match(readFileSync(at('class/out.csv'), 'utf8'), /C,3,S,7/);
});

test('grade refuses a lesson whose own solution fails, even a hidden check', async (t) => {
  const { run } = folderWith(t, { 'mine/solution.json': WRONG });
  const { code, stdout, stderr } = await run('grade mine mine/starter.json');
  assert.deepEqual([code, stdout], [1, '']);
  assert.match(stderr, /lesson\.yaml:10:\d+: error: The solution fails this check/);
});

test('check reports known work that is marked otherwise', async (t) => {
  const { run } = folderWith(t, {
    'right/a.json': RIGHT,
    'right/b.json': WRONG,
    'broken/1/c.json': WRONG,
    'broken/2/d.json': WRONG,
    'broken/3/e.json': WRONG,
    'broken/cut.json': RIGHT.slice(0, 40),
    'broken/f.json': RIGHT,
    'broken/g.json': WRONG,
    'broken/greets-zoë/h.json': WRONG,
    'broken/greets-zoë/i.json': RIGHT,
  });
  const { code, stdout } = await run('check mine --right right --broken broken');
  const expected = [
    /^The starter scores 50%/,
    /b\.json: It is right, but scores 50%\. Failed: Greets Zoë\. .*It gave “Hello!”\.$/,
    /c\.json: It should fail “Answers”, but passes it\./,
    /e\.json: Its folder is “3”, but the checks are numbered from 1 to 2\.$/,
    /cut\.json: It could not be marked/,
    /f\.json: It is broken, but passes every check\.$/,
    /i\.json: It should fail “Greets Zoë”/,
    /^Right work: 1 of 2 /,
    /^Broken work: 3 of 8 /,
  ];
  const lines = stdout.trimEnd().split('\n');
  assert.deepEqual([code, lines.length], [1, expected.length], stdout);
  lines.forEach((line, index) => assert.match(line, expected[index]));
});

test('the table and the CSV say what needs a look, what is blocked, and who is who', () => {
  const values = { expected: { message: 'E' }, actual: { message: 'A' } };
  const checks = [
    { name: 'Falls' },
    { name: 'Flaps', blockedBy: 'Falls' },
    { name: 'Scores', needsLook: true },
  ].map((each) => ({ passed: false, values, ...each }));
  const roles = [{ message: 'Bat is the bird.' }];
  const work = {
    submission: 'a',
    score: 0,
    passed: false,
    needsLook: true,
    diagnostics: [],
    checks,
    roles,
  };
  const learner = { status: 'needs-look', work };
  assert.match(
    toTable([learner, learner]),
    /^\? +a +0% +Failed: Falls\. Blocked by “Falls”: Flaps\. Needs a look: Scores\.\n +Bat is the bird\./,
  );
  assert.match(toTable([learner]), /\? Scores \(needs a look\)/);
  assert.deepEqual(toCsv({ checks }, [work]).split('\r\n').slice(0, 2), [
    '\uFEFFsubmission,score,passed,Falls,Flaps,Scores,problem,needs a look,blocked,roles',
    'a,0,0,0,0,,,Scores,Blocked by “Falls”: Flaps.,Bat is the bird.',
  ]);
});

test('with --lang, the feedback and the report are in that language, and replace those in another', async (t) => {
  const headings =
    'Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments';
  const { run, at } = folderWith(t, {
    'mine/lesson.yaml': `${LESSON}language: en\ntranslations: [ar]`,
    'mine/lesson.ar.yaml': 'title: تحية\nchecks: { Answers: { name: يجيب } }',
    'class/Al_1_assignsubmission_file/w.json': WRONG,
    'sheet.csv': `${headings}\nParticipant 1,Al,Submitted,,10.00,Yes,-,-,Good try\n`,
  });
  const { stdout } = await run(
    'grade mine class --gradebook sheet.csv --out ar.csv --report r.html --lang ar',
  );
  assert.match(stdout, /^✗ +Al \(1\) +5\.00 +\p{sc=Arabic}[^a-z]*Greets Zoë[^a-z]*$/u);
  const [sheet, page] = ['ar.csv', 'r.html'].map((file) => readFileSync(at(file), 'utf8'));
  assert.ok(sheet.startsWith(headings));
  assert.match(sheet.replaceAll('<br>', ''), /Good try[^a-z]*✓ يجيب[^a-z]*$/);
  assert.match(page, /<html lang="ar" dir="rtl">[^]*<h1><bdi>تحية/);
  const picture = Buffer.from(/base64,([^"]+)/.exec(page)[1], 'base64').toString();
  assert.match(picture, />أداة</);

  await run('grade mine class --gradebook ar.csv --out en.csv --regrade');
  assert.match(readFileSync(at('en.csv'), 'utf8'), /Good try<br> This work was marked[^\u2063]*$/);
});

test('a new lesson has no translation, and its texts are a whole one', async (t) => {
  const { run, at } = folderWith(t, {});
  await run('new fresh');
  appendFileSync(at('fresh/lesson.yaml'), 'language: en\ntranslations: [es, fr]\n');
  writeFileSync(at('fresh/lesson.es.yaml'), (await run('texts mine')).stdout.split('steps')[0], {
    flag: 'wx',
  });
  writeFileSync(at('fresh/lesson.fr.yaml'), (await run('texts ' + folderOf('greeter'))).stdout);
  const { stdout, stderr } = await run('check fresh');
  assert.match(stdout + stderr, /^The starter .*\nes: 1 of 15 texts are translated\.\n$/);
});
