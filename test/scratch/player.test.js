import assert from 'node:assert/strict';
import { test } from 'node:test';
import { quartersPng } from './drawings.js';
import { likeness, pixelsOf } from './pictures.js';
import { square, svg } from './projects.js';
import { finish, logOf, spriteOf, start } from './running.js';

const FLAG = 'when green flag clicked';

/** The colour at a point of the stage. */
async function colorAt(player, x, y, scale = 1) {
  const { data, width } = await pixelsOf(await player.snapshot({ scale }));
  const at = 4 * (Math.floor((180 - y) * scale) * width + Math.floor((240 + x) * scale));
  return [...data.subarray(at, at + 3)];
}

function click(player, x, y) {
  player.mouseMove(x, y);
  player.mouseDown();
  player.step();
  player.mouseUp();
  player.step();
}

test('readState gives a copy, in its documented shape', async () => {
  const player = await start({
    sprites: { Cat: { scripts: `${FLAG}\nsay ((1) / (3))`, x: 5, variables: { a: 'own' } } },
  });
  finish(player).lists.log.push('not the project’s');
  assert.deepEqual(player.readState(), {
    variables: { a: 0, b: 0 },
    lists: { log: [] },
    sprites: [
      {
        name: 'Cat',
        x: 5,
        y: 0,
        direction: 90,
        visible: true,
        size: 100,
        costume: 0,
        costumeName: 'red',
        says: '0.33',
        variables: { a: 'own' },
        lists: {},
        clones: [],
      },
    ],
    backdrop: 0,
    backdropName: 'white',
    question: null,
  });
});

test('say fires for each block, repeats included, until the listener leaves', async () => {
  const player = await start(`${FLAG}\nforever\nthink [hm]\nend`);
  const heard = [];
  const leave = player.on('say', (speech) => heard.push(speech));
  player.step(2);
  leave();
  player.step();
  assert.deepEqual(heard, Array(2).fill({ sprite: 'Cat', text: 'hm', kind: 'think' }));
});

test('a listener may look at the project, answer it or stop it in the middle of a script', async () => {
  const scripts = `${FLAG}\nshow variable [own v]\ncreate clone of [myself v]\n\nwhen I start as a clone\nset [own v] to [clone]
ask [Yes?] and wait\nsay [look]\nadd (join (own) (answer)) to [log v]\nsay [stop]\nadd [too far] to [log v]`;
  const player = await start({ sprites: { Cat: { scripts, variables: { own: 'sprite' } } } });
  player.on('question', (question) => question && player.answer('!'));
  player.on('say', ({ text }) => {
    assert.match(player.pictureVersion, /sprite/);
    assert.throws(() => player.step(), /while a block is running/);
    if (text === 'stop') player.stop();
  });
  finish(player);
  assert.equal(logOf(player), 'clone!');
});

test('keys have Scratch’s names and the browser’s', async () => {
  const player = await start(
    `when [left arrow v] key pressed\nadd [left] to [log v]\n\n${FLAG}\nforever\nset [a v] to <key [w v] pressed?>\nend`,
  );
  for (const name of ['ArrowLeft', 'left arrow', 'W']) {
    assert.ok(player.keyDown(name));
    player.step();
  }
  assert.equal(player.keyDown('Shift'), false);
  assert.equal(logOf(player), 'left left');
  assert.equal(player.readState().variables.a, true);
  player.keyUp('w');
  player.step();
  assert.equal(player.readState().variables.a, false);
  assert.deepEqual(player.keys, ['left arrow', 'W']);
});

test('a click goes to the front sprite under it, or to the stage', async () => {
  const clicked = (name) => `when this sprite clicked\nadd [${name}] to [log v]`;
  const player = await start({
    stage: 'when stage clicked\nadd (mouse x) to [log v]',
    sprites: { Back: clicked('back'), Front: { scripts: clicked('front'), x: 30 } },
  });
  for (const x of [15, -15, 100.4, 300]) click(player, x, 0);
  assert.equal(logOf(player), 'front back 100');
});

test('a speech bubble takes the click from a sprite behind it', async () => {
  const player = await start({
    stage: 'when stage clicked\nadd [stage] to [log v]',
    sprites: {
      Cat: `${FLAG}\nsay [Hello]`,
      Hidden: { scripts: 'when this sprite clicked\nadd [sprite] to [log v]', x: 55, y: 50 },
    },
  });
  finish(player);
  click(player, 55, 50);
  player.stop();
  click(player, 55, 50);
  assert.equal(logOf(player), 'stage sprite');
});

test('a draggable sprite follows the mouse, and is clicked only if it did not', async () => {
  const player = await start({
    sprites: {
      Cat: { scripts: 'when this sprite clicked\nadd [click] to [log v]', draggable: true },
    },
  });
  player.mouseMove(10, 10);
  player.mouseDown();
  player.mouseMove(110, 60);
  player.mouseUp();
  player.step();
  assert.deepEqual([spriteOf(player).x, spriteOf(player).y, logOf(player)], [100, 50, '']);
  click(player, 100, 50);
  assert.equal(logOf(player), 'click');
});

test('questions are asked one at a time, and stop withdraws them', async () => {
  const asking = (text) => `${FLAG}\nask [${text}] and wait\nadd (answer) to [log v]`;
  const player = await start({ stage: asking('Second?'), sprites: { Cat: asking('First?') } });
  assert.equal(player.answer('too early'), false);
  player.step();
  assert.deepEqual(player.question, { sprite: 'Cat', text: 'First?', inBubble: true });
  assert.equal(spriteOf(player).says, 'First?');
  player.answer('one');
  player.step();
  assert.deepEqual(
    [logOf(player), player.readState().question, player.idle],
    ['one', 'Second?', false],
  );
  player.stop();
  assert.equal(player.question, null);
});

test('a host can set variables, broadcast, and see which scripts run', async () => {
  const player = await start(
    `when I receive [go v]\nadd (a) to [log v]\n\n${FLAG}\nwait (9) seconds`,
  );
  assert.ok(player.setVariable('a', 'set'));
  assert.equal(player.setVariable('a', 1, 'Cat'), false);
  player.broadcast('GO');
  player.step();
  assert.equal(logOf(player), 'set');
  assert.equal(new Set(player.runningScripts.map(({ blockId }) => blockId)).size, 2);
  player.step();
  assert.deepEqual(
    [player.runningScripts.map(({ sprite }) => sprite), player.threadCount],
    [['Cat'], 1],
  );
});

test('snapshots show layers, bitmaps, ghosts and stamps', async () => {
  const player = await start({
    stage: {
      backdrops: { yellow: svg(480, 360, '<rect width="480" height="360" fill="#ffff00"/>') },
    },
    sprites: {
      Tiles: { costumes: { tiles: quartersPng(20) }, scripts: `${FLAG}\nstamp\nset x to (100)` },
      Glass: {
        x: 130,
        costumes: { white: square('#fff') },
        scripts: `${FLAG}\nset [ghost v] effect to (80)`,
      },
    },
  });
  finish(player);
  assert.deepEqual(await colorAt(player, -10, 10), [255, 0, 0]);
  assert.deepEqual(await colorAt(player, 115, -10), [51, 51, 51]);
  assert.deepEqual(await colorAt(player, 0, 100), [255, 255, 0]);
  const { width, height } = await pixelsOf(await player.snapshot());
  assert.deepEqual([width, height], [480, 360]);
});

test('vectors and pen lines are sharp on a dense screen', async () => {
  const stripe = svg(40, 40, '<rect x="20" width="0.25" height="40"/>');
  const scripts = `${FLAG}\nset pen color to [#000000]\nset pen size to (2)\ngo to x: (100.5) y: (50)\npen down\nset y to (-50)\npen up\ngo to x: (0) y: (0)`;
  const player = await start({ sprites: { Cat: { scripts, costumes: { stripe } } } });
  finish(player);
  const reds = (xs) => Promise.all(xs.map(async (x) => (await colorAt(player, x, 0, 4))[0]));
  assert.deepEqual(await reds([0.1, 0.3, 101.4, 101.6]), [0, 255, 0, 255]);
});

test('the pen keeps a drawing of very many lines', async () => {
  const player = await start(
    `${FLAG}\nhide\ngo\n\ndefine go :: warp\npen down\nset x to (100)\nrepeat (21000)\nchange y by (0.001)\nend`,
  );
  finish(player);
  for (const scale of [1, 2]) assert.ok((await colorAt(player, 50, 0.5, scale))[0] < 100);
});

test('bubbles and monitors are drawn, and monitors can be left out', async () => {
  const player = await start(
    `${FLAG}\nshow variable [a v]\nshow list [log v]\n\nwhen [space v] key pressed\nsay [Hello]`,
  );
  const plain = await player.snapshot();
  const { pictureVersion } = player;
  finish(player);
  assert.notEqual(player.pictureVersion, pictureVersion);
  assert.deepEqual(await colorAt(player, -225, 80), [230, 240, 255]);
  assert.equal(await likeness(plain, await player.snapshot({ monitors: false })), 100);
  player.keyDown('space');
  finish(player);
  assert.ok((await likeness(plain, await player.snapshot({ monitors: false }))) < 100);
});

test('a slider can be dragged, and does not click the stage', async () => {
  const player = await start({
    stage: 'when stage clicked\nadd [stage] to [log v]',
    monitors: [{ variable: 'a', mode: 'slider', x: 0, y: 0, min: 0, max: 10 }],
  });
  player.mouseMove(-220, 148);
  player.mouseDown();
  player.mouseMove(0, 0);
  player.mouseUp();
  player.step();
  assert.deepEqual([player.readState().variables.a, logOf(player)], [10, '']);
  player.sliders[0].set(3.4);
  assert.equal(player.sliders[0].value, 3);
});
