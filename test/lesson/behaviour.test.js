// Roles, situations and change over time, each on a project that meets it and one that does not.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rulesOf } from '#lesson';
import { grade } from 'blockwright/lesson';
import { box } from '../support/games.js';
import { messageChecker } from '../support/messages.js';
import { workOf } from './games/marking.js';
import { headOf, lessonWith, read } from './support.js';

const { check: checkMessage, unseen } = messageChecker();

const FLAG = 'when green flag clicked\n';
const forever = (...lines) => `${FLAG}forever\n${lines.join('\n')}\nend\n\n`;
const sprite = (scripts, settings) => ({
  costumes: { a: box(20, 20), b: box(20, 20, '#00f') },
  scripts,
  ...settings,
});
const game = (sprites, more) =>
  workOf({
    sprites: Object.fromEntries(
      Object.entries(sprites).map(([name, each]) => [
        name,
        typeof each === 'string' ? sprite(each) : each,
      ]),
    ),
    variables: { n: 0, m: 0 },
    ...more,
  });

/** Every word that is not ours to translate comes from the lesson or the work. */
async function marked(checks, work, settings) {
  const result = await grade(await lessonWith('scratch', checks, settings), work);
  assert.deepEqual(result.diagnostics, []);
  const theirs = `${JSON.stringify([checks, settings])} ${work} Check true false`;
  for (const each of [...result.checks, ...(result.roles ?? [])]) checkMessage(each, theirs);
  return result;
}

const signOf = ({ passed, needsLook }) => (passed ? '✓' : needsLook ? '?' : '✗');

/** Each row is a sign, and then the steps of a check. */
async function expectSigns(work, rows, settings) {
  const { checks } = await marked(
    rows.map(([, ...play]) => ({ play })),
    work,
    settings,
  );
  for (const [at, check] of checks.entries())
    assert.equal(signOf(check), rows[at][0], `${JSON.stringify(rows[at])}\n${check.message}`);
  return checks;
}

test('a value rises, falls or stays, since the step began or since a mark', async () => {
  const work = game({ A: `${FLAG}repeat (30)\nchange y by (-2)\nchange [n v] by (1)\nend`, B: '' });
  const y = (matcher) => ({ sprite: 'A', y: matcher });
  const n = (matcher) => ({ variables: { n: matcher } });
  const checks = await expectSigns(work, [
    ['✓', { eventually: y({ falls: 20 }) }],
    ['✗', { eventually: y({ falls: { min: 100 } }), seconds: 2 }],
    ['✗', { eventually: y({ rises: true }), seconds: 1 }],
    ['✓', { always: y({ rises: false }) }],
    ['✓', { always: n({ falls: false }) }],
    ['✗', { always: n({ stays: true }) }],
    ['✓', { wait: 2 }, { always: n({ stays: true }) }],
    ['✗', { wait: 2 }, { eventually: n({ stays: false }) }],
    ['✓', { mark: 'q' }, { wait: 2 }, { expect: [n({ rises: 29 })], since: 'q' }],
    ['✗', { wait: 2 }, { mark: 'q' }, { expect: [n({ rises: true })], since: 'q' }],
    ['✓', { wait: 9, until: n(10) }, { expect: [y(-20), { idle: false }] }],
    ['✗', { never: y({ falls: true }) }],
    ['✓', { eventually: { any: [n(99), { idle: true }] } }],
    ['✗', { eventually: { any: [n(99), y(1)] }, seconds: 1 }],
  ]);
  assert.equal(
    checks[1].expected,
    'This check clicks the green flag.\nAfter that: A’s y is at least 100 lower than before.',
  );
  assert.equal(
    checks[1].actual,
    'The check waited 2 seconds. In the end: A’s y went from -2 to -60.',
  );
  assert.equal(checks[5].actual, 'At second 0.1: The variable “n” went from 1 to 2.');
});

test('something happens once, or keeps happening', async () => {
  const work = game({
    A: forever('say [q]', 'change [n v] by (1)', 'wait (1) seconds'),
    B: `${FLAG}wait (1) seconds\nchange [m v] by (1)\nplay note (60) for (1) beats`,
  });
  const rises = (name) => ({ variables: { [name]: { rises: true } } });
  await expectSigns(work, [
    ['✓', { once: rises('m') }],
    ['✗', { once: rises('n') }],
    ['✗', { once: { said: 'b' } }],
    ['✓', { keeps: rises('n'), every: 1.5 }],
    ['✓', { keeps: { sprite: 'A', said: 'q' } }],
    ['✗', { keeps: rises('n'), every: 0.5 }],
    ['✗', { keeps: rises('m') }],
    ['✓', { once: { sprite: 'B', sound: 'note 60' } }],
    ['✗', { eventually: { sprite: 'A', sound: true } }],
    ['✗', { always: { sound: false } }],
  ]);
});

test('a sprite is placed, brought to another, kept from it, or let through it', async () => {
  const counting = forever(
    'wait until <touching (B v)?>',
    'change [n v] by (1)',
    'wait until <not <touching (B v)?>>',
  );
  const byColour = forever('if <touching color [#0000ff]?> then', 'set [m v] to (1)', 'end');
  const work = game({
    A: counting + byColour,
    B: sprite(`${FLAG}switch costume to (b v)\nglide (2) secs to x: (-200) y: (0)`, { x: 200 }),
  });
  const counted = (n) => ({ expect: [{ variables: { n, m: Math.min(n, 1) } }] });
  const touching = { sprite: 'A', touching: 'B' };
  const away = { place: 'A', x: 0, y: 100 };
  await expectSigns(work, [
    ['✓', { wait: 3 }, counted(1)],
    ['✓', away, { wait: 3 }, counted(0)],
    ['✓', away, { wait: 3 }, { bring: 'A', to: 'B' }, counted(1)],
    ['✓', away, { bring: 'A', to: 'B', along: 'y' }, counted(1)],
    ['✗', { wait: 3 }, { bring: 'A', to: 'B', along: 'y', seconds: 1 }, counted(1)],
    ['✓', { keep: 'A', apart: 'B' }, { never: touching }, counted(0)],
    [
      '✓',
      { keep: 'A', apart: 'B', along: 'y' },
      { eventually: { sprite: 'B', passes: 'A' } },
      counted(0),
    ],
    [
      '✓',
      away,
      { keep: 'A', meeting: 'B', along: 'y' },
      { once: { sprite: 'B', landsOn: 'A' } },
      counted(1),
    ],
    ['✓', { let: 'A', through: 'B' }, { wait: 3 }, counted(0), { expect: [{ sprite: 'A', y: 0 }] }],
    ['✓', { let: 'A', through: 'B' }, { release: 'A' }, { wait: 3 }, counted(1)],
    ['✓', { each: touching, changes: 'n' }],
    ['✗', { each: touching, changes: 'n', by: 2 }],
    ['✗', { each: touching, changes: 'n', by: -1 }],
    ['✗', away, { each: touching, changes: 'n' }],
    ['✓', { keep: 'n', at: 5 }, { always: { variables: { n: 5 } } }],
    [
      '✓',
      { place: 'A', x: 235 },
      { expect: [{ sprite: 'A', touching: 'edge', width: { min: 18 } }] },
    ],
    ['✗', { tap: 'q' }, { expect: [{ sprite: 'A', height: 99, moving: true }] }],
    [
      '✓',
      { eventually: { sprite: 'B', moving: 'left' } },
      { eventually: { sprite: 'B', moving: false } },
    ],
    [
      '✗',
      { eventually: { any: ['right', 'up', 'down'].map((moving) => ({ sprite: 'B', moving })) } },
    ],
    ['✓', { eventually: { sprite: 'B', enters: 'right' } }],
    [
      '✗',
      { eventually: { any: ['left', 'top', 'bottom'].map((enters) => ({ sprite: 'B', enters })) } },
    ],
  ]);
});

const RAIN = (x, caught = 'change [n v] by (1)') =>
  `${FLAG}hide\nforever\ncreate clone of (myself v)\nwait (1) seconds\nend\n
when I start as a clone\ngo to x: (${x}) y: (170)\nshow\nrepeat (40)\nchange y by (-8)
if <touching (A v)?> then\n${caught}\ndelete this clone\nend\nend\ndelete this clone`;

test('clones are seen, even in the frame in which a touch deletes them', async () => {
  const rain = (...args) => game({ A: sprite('', { y: -100 }), B: RAIN(...args) });
  const comes = { keeps: { clone: 'B', enters: 'top' }, varies: 'x' };
  const lands = (more) => ({ each: { clone: 'B', touching: 'A' }, changes: 'n', ...more });
  await expectSigns(rain(0), [
    ['✓', { eventually: { clone: 'B', y: { below: -50 } } }],
    ['✗', { eventually: { clone: 'B', y: { below: -120 } } }],
    ['✗', { expect: [{ clone: 'A', x: 0, moving: 'left' }] }],
    ['✗', ...Array(5).fill({ wait: 1 }), { never: { clone: 'B', landsOn: 'A' } }],
    ['✗', { wait: 1 }, { expect: [{ clone: 'B', moving: 'up' }] }],
    ['✗', comes],
    ['✓', lands()],
    ['✗', lands({ changes: 'm' })],
    ['?', { place: 'A', x: 25 }, { each: { clone: 'B', passes: 'A' }, changes: 'm' }],
  ]);
  const roles = { drops: { sprites: [{ travels: 'down' }] } };
  const play = [{ keeps: { sprite: 'drops', enters: 'top' }, varies: 'x' }];
  const result = await marked([{ play }], rain('pick random (-200) to (200)'), { roles });
  assert.deepEqual(
    [result.score, result.roles[0].message],
    [1, 'Taken for the drops: the clones of “B”.'],
  );
});

test('a ball lands each time that it bounces, and a lesson may say in its own words what it wants', async () => {
  const ball = (points) =>
    game({
      A: sprite('', { y: -150 }),
      B: `${FLAG}point in direction (150)\n\n${forever('move (12) steps', 'if on edge, bounce', 'if <touching (A v)?> then', `point in direction (40)\nmove (20) steps\n${points}`, 'end')}`,
    });
  const each = { each: { sprite: 'B', landsOn: 'A' }, changes: 'n', seconds: 20, means: 'q' };
  const play = [{ keep: 'A', meeting: 'B', along: 'x' }, each];
  await expectSigns(ball('change [n v] by (1)'), [
    ['✓', ...play, { expect: [{ variables: { n: { min: 5 } } }] }],
  ]);
  const [{ expected }] = await expectSigns(ball('set [n v] to (1)'), [['✗', ...play]]);
  assert.match(expected, /\nq$/);
});

test('the pen’s drawing is measured from the last time that it was erased', async () => {
  const square =
    'pen down\nmove (9) steps\nerase all\nrepeat (4)\nmove (50) steps\nturn right (90) degrees\nend\nstamp';
  await expectSigns(game({ A: FLAG + square }), [
    [
      '✓',
      {
        eventually: {
          pen: { lines: 4, length: 200, width: 50, height: 50, closed: true, stamps: 1 },
        },
      },
    ],
    ['✗', { eventually: { pen: { lines: 3, closed: true } } }],
  ]);
});

test('the green flag is clicked again, or later, and what it leaves behind is seen', async () => {
  const over = 'when [q v] key pressed\nshow';
  const steps = [{ mark: 'q' }, { press: 'q' }, { flag: 'again' }, { wait: 0 }];
  const clean = [...steps, { expect: [{ leftovers: false }], since: 'q' }];
  const counter = `${FLAG}change [n v] by (1)`;
  await expectSigns(game({ A: counter, B: sprite(over, { visible: false }) }), [
    ['✗', ...clean],
    ['✓', ...steps, { expect: [{ variables: { n: 2 } }] }],
    [
      '✗',
      { set: 'n', to: 5 },
      { flag: 'first' },
      { wait: 0 },
      { expect: [{ variables: { n: 5 } }] },
    ],
  ]);
  await expectSigns(game({ A: counter, B: sprite(`${FLAG}hide\n\n${over}`) }), [['✓', ...clean]]);
});

test('every seed must pass, and a failure may have to be confirmed', async () => {
  const work = game({ A: `${FLAG}set [n v] to (pick random (1) to (2))` });
  const expect = [{ variables: { n: 1 } }];
  const each = await marked(
    [1, 2, 3, 4, 5, 6].map((seed) => ({ expect, seed })),
    work,
  );
  const [lucky, unlucky] = [true, false].map(
    (passed) => each.checks.findIndex((it) => it.passed === passed) + 1,
  );
  const { checks } = await marked(
    [
      { expect, seed: lucky, seeds: 12 },
      { expect, seed: unlucky, tries: 5 },
      { expect: [{ variables: { n: 3 } }], tries: 5 },
    ],
    work,
  );
  assert.deepEqual(checks.map(signOf), ['✗', '✓', '✗']);
});

const STEERED = 'when [q v] key pressed\nchange y by (10)\nchange [m v] by (1)';
const HERO = { roles: { hero: { sprite: [{ steered: ['q'] }], names: ['Bär'] } } };
const RISES = { play: [{ eventually: { sprite: 'hero', moving: 'up' }, during: [{ tap: 'q' }] }] };

test('a role goes to whoever behaves like it, whatever anyone is called', async () => {
  const work = game({ hero: forever('change y by (1)'), A: STEERED }, { shown: ['n', 'm'] });
  const roles = {
    ...HERO.roles,
    n: { variable: [{ shown: true }, { value: { rises: 1 } }], while: [{ tap: 'q' }] },
  };
  const checks = [
    RISES,
    { play: [{ press: 'q' }, { expect: [{ sprite: 'hero', y: 10, variables: { n: 1 } }] }] },
    { sprite: 'hero', uses: [['looks_say', 'event_whenkeypressed']], avoids: ['control_forever'] },
    { sprite: 'hero', uses: ['control_forever'] },
    { sprite: 'B', avoids: ['control_forever'] },
  ];
  const result = await marked(checks, work, { roles });
  assert.deepEqual(result.checks.map(signOf), ['✓', '✓', '✓', '✗', '✗']);
  assert.deepEqual(
    result.roles.map(({ message }) => message),
    ['Taken for the hero: the sprite “A”.', 'Taken for the n: the variable “m”.'],
  );
});

test('a name settles a tie, and without one a verdict that depends on the choice needs a look', async () => {
  const sinking = sprite(STEERED.replace('(10)', '(-10)'), { x: 200 });
  const named = await marked([RISES], game({ B: sinking, 'my B A R': STEERED }), HERO);
  assert.deepEqual([named.score, named.needsLook], [1, undefined]);
  const moves = {
    play: [{ eventually: { sprite: 'hero', moving: true }, during: [{ tap: 'q' }] }],
  };
  const tied = await marked([RISES, moves], game({ B: sinking, A: STEERED }), HERO);
  assert.deepEqual([tied.checks.map(signOf), tied.score, tied.needsLook], [['?', '✓'], 0.5, true]);
  assert.equal(tied.roles[0].message, 'Taken for the hero: the sprite “B” or the sprite “A”.');
});

test('a check is judged though two roles that it does not speak of are tied alike', async () => {
  const shown = { variable: [{ shown: true }] };
  const work = game({ A: '' }, { shown: ['n', 'm'] });
  const roles = { lives: shown, score: shown };
  assert.equal((await marked([{ expect: [{ idle: true }] }], work, { roles })).score, 1);
});

test('a role that nobody plays fails, unless the pen may be drawing it', async () => {
  const still = await marked([RISES], game({ A: '', B: '' }), HERO);
  assert.deepEqual(
    [signOf(still.checks[0]), still.checks[0].actual],
    ['✗', 'Nothing was found that acts as the hero.'],
  );
  const drawn = await marked([RISES], game({ A: `${FLAG}stamp`, B: '' }), HERO);
  assert.equal(signOf(drawn.checks[0]), '?');
});

test('a sprite that follows another plays its role with it, and every one of many is tried', async () => {
  const wall = (y, scripts = '') => ({
    costumes: { a: box(30, 120) },
    scripts:
      forever(`go to x: (230) y: (${y})`, 'glide (2) secs to x: (-230) y: (y position)') + scripts,
  });
  const work = (more) =>
    game({
      A: STEERED,
      Box: forever('go to (A v)', 'if <touching (B v)?> then', 'stop [all v]', 'end'),
      B: wall(120),
      C: wall(-120),
      ...more,
    });
  const roles = {
    ...HERO.roles,
    walls: { sprites: [{ travels: 'left' }, { involved: true }], pairs: true },
  };
  const scenes = {
    q: [
      { bring: 'hero', to: 'walls', along: 'y' },
      { wait: 1 },
      { never: { sprite: 'walls', x: { falls: true } } },
    ],
  };
  const { checks, roles: taken } = await marked([{ scenes }], work(), { roles });
  assert.match(taken[0].message, /“A” and the sprite “Box”/);
  assert.match(taken[1].message, /“B” and the sprite “C”/);
  assert.match(
    checks[0].expected,
    /^q\. This check makes the hero touch the walls and waits 1 second\. It tries the sprite “C”\./,
  );

  const dodge = {
    play: [
      { keep: 'hero', apart: 'walls', along: 'y' },
      { eventually: { sprite: 'walls', passes: 'hero' } },
    ],
  };
  const signs = [];
  for (const more of [{}, { D: wall(0) }])
    signs.push(signOf((await marked([dodge], work(more), { roles })).checks[0]));
  assert.deepEqual(signs, ['✓', '?']);
});

test('a sprite whose position is kept in a variable can be placed too', async () => {
  const work = game({ A: forever('set y to (n)') + 'when [q v] key pressed\nchange [n v] by (3)' });
  const play = [
    { place: 'hero', y: -50 },
    { wait: 1 },
    { expect: [{ sprite: 'hero', y: -50, variables: { n: -50, m: 0 } }] },
  ];
  assert.equal((await marked([{ play }], work, HERO)).score, 1);
});

test('a fault that hides others is named first, and costs no mark that can be had without it', async () => {
  const [wrong, right] = [{ expect: [{ said: 'q' }] }, { expect: [{ idle: true }] }];
  const checks = [
    wrong,
    { ...wrong, needs: ['Check 0'] },
    { ...wrong, needs: ['Check 1'] },
    { ...right, needs: ['Check 0'] },
    { play: [right, { ifPassed: 'Check 0' }, wrong] },
    { play: [right, { ifPassed: 'Check 3' }, wrong] },
    { play: [{ ifPassed: 'Check 0' }, right] },
    { ...wrong, needs: ['Check 6'] },
  ];
  const result = await marked(checks, game({ A: '' }));
  assert.equal(result.checks.map(signOf).join(''), '✗✗✗✓✓✗??');
  assert.deepEqual(
    result.checks.slice(0, 4).map(({ blockedBy }) => blockedBy),
    [undefined, 'Check 0', 'Check 0', undefined],
  );
  assert.match(result.checks[2].actual, /^Mend “Check 0” first/);
});

test('a replay ends on the frame of the failure, with the same random numbers', async () => {
  const work = game({ A: forever('change x by (pick random (1) to (9))') });
  const play = [{ place: 'A', x: -200 }, { never: { sprite: 'A', x: { above: 100 } } }];
  const lesson = await lessonWith('scratch', [{ play, seed: 7 }]);
  const [{ actual, replay: json }] = (await grade(lesson, work)).checks;
  const replay = await (
    await rulesOf('scratch')
  ).replay(lesson, work, lesson.checks[0], JSON.parse(JSON.stringify(json)));
  checkMessage(replay.caption);
  while (replay.step());
  assert.equal(replay.player.frame, replay.frames);
  assert.match(actual, new RegExp(`x was ${replay.player.readState().sprites[0].x}\\.$`));
  assert.equal(replay.caption.message, 'This check puts “A” at x: -200.');
});

test('a fault in a role or a scene is named with its line', async () => {
  const roles =
    'roles: { bird: { sprite: [involved: true] }, pipes: { sprites: [travels: up] }, n: { variable: [shown: true] } }';
  const faults = {
    'play: [wait: 1]': /expects nothing/,
    'play: [{ once: { idle: true }, seconds: 1, during: [wait: 1] }]': /“seconds” or “during”/,
    'play: [{ keep: bird, meeting: pipes }, never: { idle: true }]': /“meeting” needs “along”/,
    'play: [{ never: { idle: true }, since: q }]': /No “mark”/,
    'play: [never: { sprite: pipe, x: 1 }]': /no role “pipe”. Choose from: bird, pipes, n/,
    'play: [never: { sprite: n, x: 1 }]': /role of a variable/,
    'play: [never: { variables: { bird: 1 } }]': /role of a sprite/,
    'play: [never: { sprite: bird, passes: pipes }]': /Many sprites/,
    'play: [never: { sprite: brid, x: 1 }]': /no role “brid”/,
    'play: [never: { idle: true, seconds: 1 }]': /belongs outside/,
    'play: [never: { sprite: bird, x:0 }]': /space after the colon/,
    'play: [never: { sprite: bird, x: "> 0" }]': /above: 0/,
    'play: [never: { moving: up }]': /needs a “sprite”/,
    'play: [never: { sprite: bird, movng: up }]': /Did you mean “moving”/,
    'play: [flag: first, flag: first, never: { idle: true }]': /only once/,
    'play: [{ each: { idle: true }, changes: n, by: 0 }]': /cannot be 0/,
  };
  for (const [check, pattern] of Object.entries(faults)) {
    const { diagnostics } = await read(
      `${headOf('scratch')}steps: [text: q]\n${roles}\nchecks:\n  - name: q\n    ${check}\n`,
    );
    assert.deepEqual(
      diagnostics.map(({ line }) => line),
      [10],
      check,
    );
    assert.match(diagnostics[0].message, pattern);
  }
  const many = Array.from({ length: 21 }, (_, at) => `q${at}: { sprite: [meets: q] }`);
  const { diagnostics } = await read(
    `${headOf('scratch')}steps: [text: q]\nroles: { ${many} }\nchecks: [{ name: q, uses: [looks_say] }]`,
  );
  assert.match(
    diagnostics.map(({ message }) => message).join(),
    /at most 20 roles.*No check that plays/,
  );
});

test('every sentence about roles and scenes has been seen to translate', () => {
  assert.deepEqual([...unseen('lesson.play'), ...unseen('lesson.role')], []);
});
