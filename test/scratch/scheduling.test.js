import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finish, logOf, run, spriteOf, start } from './running.js';

const FLAG = 'when green flag clicked';

test('scripts take turns, from the front sprite back to the stage', async () => {
  const counting = (name) => `${FLAG}\nrepeat (2)\nadd [${name}] to [log v]\nend`;
  const player = await start({
    stage: counting('stage'),
    sprites: { Back: counting('back'), Front: counting('front') },
  });
  player.step();
  assert.equal(logOf(player), 'front back stage front back stage');
});

test('a visible change ends the frame, unless it is made without screen refresh', async () => {
  const moves = 'repeat (10)\nchange x by (1)\nend';
  for (const [scripts, x] of [
    [`${FLAG}\n${moves}`, 1],
    [`${FLAG}\nhide\n${moves}`, 10],
    [`${FLAG}\ngo\n\ndefine go :: warp\n${moves}`, 10],
  ]) {
    const player = await start(scripts);
    player.step();
    assert.equal(spriteOf(player).x, x);
  }
});

test('a broadcast restarts a handler that is running, and can wait for it', async () => {
  const player =
    await start(`${FLAG}\nbroadcast [go v]\nwait (0.1) seconds\nbroadcast [go v] and wait\nadd [after] to [log v]\n
    when I receive [go v]\nadd [begin] to [log v]\nwait (1) seconds\nadd [end] to [log v]`);
  finish(player);
  assert.equal(logOf(player), 'begin begin end after');
});

test('an edge-triggered hat fires once for each rise', async () => {
  const player = await start(
    `when [timer v] > (0.5)\nchange [a v] by (1)\n\nwhen [space v] key pressed\nreset timer`,
  );
  player.step(40);
  player.keyDown('space');
  player.step(10);
  assert.equal(player.readState().variables.a, 1);
  player.step(30);
  assert.equal(player.readState().variables.a, 2);
});

test('waits and glides go by the virtual clock', async () => {
  const player = await start(
    `${FLAG}\nglide (1) secs to x: (90) y: (0)\nwait (10) seconds\nset [a v] to (timer)`,
  );
  player.step(16);
  assert.equal(spriteOf(player).x, 45);
  assert.equal(finish(player).variables.a, 11.033);
  assert.equal(player.frame, 331);
});

test('work moves the clock, so a busy-wait ends', async () => {
  for (const condition of ['<(timer) > (1)>', '<(((days since 2000) - (a)) * (86400)) > (1)>']) {
    const { variables } = await run(
      `set [a v] to (days since 2000)\nspin\n\ndefine spin :: warp\nrepeat until ${condition}\nchange [b v] by (1)\nend`,
    );
    assert.ok(variables.b > 1000);
  }
});

test('an endless loop without screen refresh can be stopped, and lets others run', async () => {
  const player = await start(
    `${FLAG}\nspin\n\ndefine spin :: warp\nforever\nend\n\n${FLAG}\nforever\nchange [a v] by (1)\nend`,
  );
  player.step(2);
  assert.equal(player.readState().variables.a, 2);
  player.stop();
  assert.ok(player.idle);
});

test('deep recursion keeps its arguments and loops, and does not use the JavaScript stack', async () => {
  const { variables } = await run(`down (200000) (2)\n\ndefine down (n) (step) :: warp
    repeat (5)\nif <(n) = (0)> then\nstop [this script v]\nend\ndown ((n) - (1)) (step)\nchange [a v] by ((n) * (step))\nstop [this script v]\nend`);
  assert.equal(variables.a, 200000 * 200001);
});

test('scripts that are inside one custom block keep their own arguments', async () => {
  const player = await start(
    `${FLAG}\nlater [x]\n\n${FLAG}\nlater [y]\n\ndefine later (word)\nwait (0.1) seconds\nadd (word) to [log v]`,
  );
  finish(player);
  assert.equal(logOf(player), 'x y');
});

test('a seed makes a run repeatable, down to the date and the work done', async () => {
  const scripts = `${FLAG}\nadd (current [year v]) to [log v]\nforever\nchange [a v] by (pick random (1) to (100))\nend`;
  async function after(seed) {
    const player = await start(scripts, { seed });
    player.step(3);
    return player.readState();
  }
  assert.deepEqual(await after(7), await after(7));
  assert.notDeepEqual(await after(7), await after(8));
  assert.deepEqual((await after(7)).lists.log, [2025]);
});

test('play runs in real time until it is paused', async () => {
  const player = await start(`${FLAG}\nwait (0.2) seconds\nbroadcast [done v]`);
  const began = performance.now();
  player.play();
  await new Promise((resolve) => player.on('broadcast', () => resolve(player.pause())));
  assert.ok(performance.now() - began >= 180);
  assert.equal(player.playing, false);
});
