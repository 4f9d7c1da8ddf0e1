import assert from 'node:assert/strict';
import { test } from 'node:test';
import { palette } from 'blockwright/sb3';
import { loadProject } from 'blockwright/scratch/node';
import { build, square, svg, tamper, tone } from './projects.js';
import { finish, logOf, run, spriteOf, start } from './running.js';

test('every block of the compiler’s dictionary runs', async () => {
  const blocks = palette().flatMap((category) => category.blocks);
  const scripts = blocks.map(({ opcode, shape, sample }) => {
    const said = `say [${opcode}]`;
    if (opcode === 'procedures_definition')
      return `${sample}\n${said}\n\nwhen green flag clicked\njump (1) <>`;
    if (shape === 'hat') return `${sample}\n${said}`;
    const body = shape === 'reporter' || shape === 'boolean' ? `think ${sample}` : sample;
    // Stopping everything has a test of its own.
    return `when green flag clicked\n${said}\n${body.replace('[all v]', '[this script v]')}`;
  });
  const player = await start({
    stage: { backdrops: { backdrop1: svg(480, 360, '') } },
    sprites: {
      Cat: {
        scripts: scripts.join('\n\n'),
        costumes: { costume1: square('red') },
        sounds: { pop: tone(0.1) },
      },
    },
    variables: { 'my variable': 0 },
    lists: { 'my list': [] },
  });
  const said = new Set();
  player.on('say', ({ text }) => said.add(text));
  player.keyDown('space');
  player.step(70);
  const missed = blocks.filter(({ opcode, shape }) => shape !== 'hat' && !said.has(opcode));
  assert.deepEqual(missed, []);
  assert.ok(blocks.length > 150);
  assert.deepEqual(
    player.diagnostics.filter(({ message }) => !message.includes('microphone')),
    [],
  );
});

test('values are cast as in Scratch', async () => {
  const cases = [
    ['<[] = [0]>', false],
    ['<[ ] = [0]>', false],
    ['<[0x10] = [16.0]>', true],
    ['<[APPLE] = [apple]>', true],
    ['<[infinity] = [Infinity]>', true],
    ['<[10] < [9]>', false],
    ['<[10] < [9a]>', true],
    ['<((0) / (0)) = [nan]>', true],
    ['<<(1) = (1)> = (1)>', true],
    ['((1) / ((0) * (-1)))', -Infinity],
    ['(((0) / (0)) + (1))', 1],
    ['((-7) mod (3))', 2],
    ['((7) mod (-3))', -2],
    ['(round (-2.5))', -2],
    ['([sin v] of (180))', 0],
    ['([cos v] of (60))', 0.5],
    ['([tan v] of (90))', Infinity],
    ['(letter (1.9) of [ab])', 'a'],
    ['(letter (0.5) of [ab])', ''],
    ['(join <(1) > (2)> (1.50))', 'false1.50'],
  ];
  const { lists } = await run(cases.map(([block]) => `add ${block} to [log v]`).join('\n'));
  assert.deepEqual(
    lists.log,
    cases.map(([, value]) => value),
  );
});

test('lists take words for places, and join single letters without spaces', async () => {
  const { lists, variables } = await run(`add [a] to [log v]\nadd [c] to [log v]
    insert [b] at (2) of [log v]\nset [a v] to (log)\ninsert [dd] at (last v) of [log v]
    delete (9) of [log v]\nreplace item (1.5) of [log v] with (item # of [C] in [log v])\nset [b v] to (log)`);
  assert.deepEqual(lists.log, [3, 'b', 'c', 'dd']);
  assert.deepEqual(variables, { a: 'abc', b: '3 b c dd' });
});

test('a sprite is fenced, bounces and has its size limited, with no browser', async () => {
  assert.equal((await run('set x to (1000)')).sprites[0].x, 245);
  const [bounced] = (await run('set x to (235)\nif on edge, bounce')).sprites;
  assert.equal(bounced.direction, -90);
  assert.ok(Math.abs(bounced.x - 220) <= 1);
  assert.equal((await run('set size to (9999) %')).sprites[0].size, 1350);
  assert.equal((await run('set size to (0) %')).sprites[0].size, 12.5);
});

test('touching goes by pixels, not by boxes', async () => {
  const ring = svg(
    200,
    200,
    '<circle cx="100" cy="100" r="90" fill="none" stroke="#0000ff" stroke-width="10"/>',
  );
  const report = (blocks) => blocks.map((block) => `add ${block} to [log v]`).join('\n');
  const senses = report([
    '<touching [Ring v]?>',
    '<touching color [#0000ff]?>',
    '<color [#00ff00] is touching [#0000ff]?>',
    '<color [#ff0000] is touching [#0000ff]?>',
    '<touching [edge v]?>',
  ]);
  const scripts = `when green flag clicked\n${senses}\nset x to (80)\n${senses}\nset x to (230)\n${senses}`;
  const player = await start({ sprites: { Cat: scripts, Ring: { costumes: { ring } } } });
  assert.equal(finish(player).lists.log.map(Number).join(''), '00000' + '11010' + '00001');
});

test('sprites sense the pen', async () => {
  const { lists } =
    await run(`set pen color to [#00ff00]\nset pen size to (5)\npen down\nmove (100) steps\npen up
    add <touching color [#00ff00]?> to [log v]\nerase all\nadd <touching color [#00ff00]?> to [log v]`);
  assert.deepEqual(lists.log, [true, false]);
});

test('each clone has its own variables and lists', async () => {
  const scripts = `when green flag clicked\nrepeat (2)\nchange [own v] by (1)\ncreate clone of [myself v]\nend\nset [own v] to (9)\n
    when I start as a clone\nwait (0.2) seconds\nadd (own) to [mine v]\nadd ([own v] of [Cat v]) to [mine v]\nsay (own)`;
  const player = await start({
    sprites: { Cat: { scripts, variables: { own: 0 }, lists: { mine: [] } } },
  });
  const [{ clones, lists }] = finish(player).sprites;
  assert.deepEqual(lists.mine, []);
  assert.deepEqual(
    clones.map((clone) => [clone.says, ...clone.lists.mine]),
    [
      ['1', 1, '9'],
      ['2', 2, '9'],
    ],
  );
  player.stop();
  assert.deepEqual(spriteOf(player).clones, []);
});

test('sounds and notes take their true time', async () => {
  async function framesFor(stack) {
    const Cat = { scripts: `when green flag clicked\n${stack}`, sounds: { hum: tone(1) } };
    const player = await start({ sprites: { Cat } });
    finish(player);
    return player.frame;
  }
  assert.equal(await framesFor('play sound [hum v] until done'), 31);
  assert.equal(await framesFor('start sound [hum v]'), 1);
  assert.equal(await framesFor('set [pitch v] effect to (120)\nplay sound [hum v] until done'), 17);
  assert.equal(await framesFor('set tempo to (120)\nplay note (60) for (2) beats'), 31);
  // A note that is not a whole number of frames long does not make the tune drag.
  assert.equal(
    await framesFor('repeat (20)\nplay drum [(1) Snare Drum v] for (0.25) beats\nend'),
    151,
  );
});

test('an MP3 takes as long as its frames', async () => {
  // MPEG 1 layer III at 128 kbit/s and 48 kHz: 384 bytes last 24 ms.
  const frame = Buffer.concat([Buffer.from([0xff, 0xfb, 0x94, 0]), Buffer.alloc(380)]);
  const tag = Buffer.from([...Buffer.from('ID3'), 4, 0, 0, 0, 0, 0, 4, 0xff, 0xfb, 0x94, 0]);
  const Cat = {
    scripts: 'when green flag clicked\nplay sound [hum v] until done',
    sounds: { hum: tone(1) },
  };
  const sb3 = await tamper(await build({ sprites: { Cat } }), ({ targets }, zip) => {
    zip.file(targets[1].sounds[0].md5ext, Buffer.concat([tag, ...Array(124).fill(frame)]));
  });
  const player = await loadProject(sb3);
  player.greenFlag();
  finish(player);
  assert.deepEqual([player.frame, player.diagnostics], [91, []]);
});

test('a block that cannot be run is named in a warning, and the rest plays', async () => {
  const sb3 = await build({
    sprites: {
      Cat: 'when green flag clicked\nshow\nadd (x position) to [log v]\nadd [on] to [log v]',
    },
    variables: { '☁ best': 0 },
    cloud: ['☁ best'],
    lists: { log: [] },
  });
  const swaps = { looks_show: 'microbit_displayClear', motion_xposition: 'videoSensing_videoOn' };
  const player = await loadProject(
    await tamper(sb3, ({ targets }) => {
      for (const block of Object.values(targets[1].blocks))
        block.opcode = swaps[block.opcode] ?? block.opcode;
    }),
  );
  player.greenFlag();
  finish(player);
  assert.equal(logOf(player), ' on');
  const messages = player.diagnostics.map(({ message }) => message).join('\n');
  for (const named of [
    /microbit_displayClear.*micro:bit/,
    /videoSensing_videoOn.*camera/,
    /cloud variable “☁ best”/,
  ]) {
    assert.match(messages, named);
  }
});

test('a message is sent by its id, and else by its name', async () => {
  const scripts = `when green flag clicked\nbroadcast [go v]\n\nwhen I receive [go v]\nset x to (77)`;
  const menu = (fields) => ({ opcode: 'event_broadcast_menu', inputs: {}, fields, shadow: true });
  for (const isMenu of [false, true]) {
    for (const [name, isKnown, x] of [
      ['old name', true, 77],
      ['go', false, 77],
      ['old name', false, 0],
    ]) {
      const sb3 = await tamper(await build({ sprites: { Cat: scripts } }), ({ targets }) => {
        const { blocks } = targets[1];
        const { inputs } = Object.values(blocks).find(({ opcode }) => opcode === 'event_broadcast');
        const id = isKnown ? inputs.BROADCAST_INPUT[1][2] : 'gone';
        if (isMenu) blocks.menu = menu({ BROADCAST_OPTION: [name, id] });
        inputs.BROADCAST_INPUT = [1, isMenu ? 'menu' : [11, name, id]];
      });
      const player = await loadProject(sb3);
      player.greenFlag();
      assert.equal(finish(player).sprites[0].x, x);
    }
  }
});

test('online? is given by the host, and is true in a run that must repeat', async () => {
  for (const [options, answer] of [
    [{}, true],
    [{ online: false }, false],
    [{ seed: undefined }, globalThis.navigator?.onLine ?? ''],
  ]) {
    const player = await start('when green flag clicked\nset [a v] to <online?>', options);
    assert.equal(finish(player).variables.a, answer);
    assert.deepEqual(player.diagnostics, []);
  }
});

test('nested arithmetic asks its reporters from left to right', async () => {
  const die = '(pick random (0) to (9))';
  let draws = 0;
  const player = await start(
    `when green flag clicked\nset [a v] to (${die} + ((${die} * (10)) + ((${die} * (100)) - (b))))`,
    { random: () => ++draws / 10 },
  );
  assert.equal(finish(player).variables.a, 321);
});

test('a variable keeps the spelling of a number until it is worked out', async () => {
  const { variables, lists } = await run(`set [a v] to [007]\nset [b v] to (a)\nadd (b) to [log v]
    set [a v] to (((a) * (a)) - (a))\nadd (a) to [log v]
    set [a v] to ((0) / (0))\nadd (((a) + (1)) * (2)) to [log v]
    add <(a) = [nan]> to [log v]\nadd <(b) < [apple]> to [log v]`);
  assert.deepEqual(lists.log, ['007', 42, 2, true, true]);
  assert.deepEqual(variables, { a: NaN, b: '007' });
});

test('a long text can be built letter by letter at both ends', async () => {
  const { variables } = await run(`set [a v] to []
    repeat (10000)\nchange [b v] by (1)\nset [a v] to (join [<] (join (a) ((b) mod (10))))\nend`);
  assert.equal(variables.a, '<'.repeat(10_000) + '1234567890'.repeat(1000));
});
