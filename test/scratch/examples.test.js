import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile } from 'blockwright/sb3';
import { EXAMPLES } from 'blockwright/scratch/examples';
import { loadProject } from 'blockwright/scratch/node';

async function start(id) {
  const { sb3, diagnostics } = await compile(EXAMPLES[id].files);
  assert.deepEqual(diagnostics, []);
  const player = await loadProject(sb3, { seed: 1 });
  assert.deepEqual(player.diagnostics, []);
  player.greenFlag();
  return player;
}

test('the flower is drawn, and closes', async () => {
  const player = await start('flower');
  const blank = await player.snapshot();
  player.step(400);
  const [{ x, y }] = player.readState().sprites;
  assert.ok(player.idle && Math.hypot(x, y) < 0.01);
  assert.notDeepEqual(await player.snapshot(), blank);
});

test('the game can be lost, and ends', async () => {
  const player = await start('star-catcher');
  player.keyDown('left arrow');
  player.step(900);
  const { variables, sprites } = player.readState();
  assert.deepEqual([variables.lives, player.idle, sprites[1].clones], [0, true, []]);
  assert.equal(sprites[0].says, `Stars caught: ${variables.score}`);
});

test('the aquarium has fish, and bubbles at a click', async () => {
  const player = await start('aquarium');
  player.step(10);
  player.mouseDown();
  player.step(2);
  assert.deepEqual(
    player.readState().sprites.map(({ clones }) => clones.length),
    [8, 1],
  );
});

test('the quiz counts right answers and lists the wrong ones', async () => {
  const player = await start('quiz');
  for (const mistake of [0, 0, 1, 0, 0]) {
    player.step(70);
    const { a, b } = player.readState().variables;
    player.answer(a * b + mistake);
  }
  player.step(70);
  const { sprites, lists } = player.readState();
  assert.deepEqual([sprites[0].says, lists['to practise'].length], ['4 out of 5!', 1]);
});

test('the tree is drawn again when its slider moves', async () => {
  const player = await start('tree');
  const picture = () => (player.step(3), player.snapshot({ monitors: false }));
  const first = await picture();
  assert.deepEqual(await picture(), first);
  player.sliders[0].set(60);
  assert.notDeepEqual(await picture(), first);
});
