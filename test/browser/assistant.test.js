// The assistant at work on each element, through that element's own tools.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateProblem, solve } from 'blockwright/blocksworld';
import { latestResults } from '../support/model.js';
import { cardsOf, openChat, pressInChat, say } from './chat-page.js';

const panelFor = (ids) => `<bw-chat-panel for="${ids}" endpoint="MODEL"></bw-chat-panel>`;
const briefingOf = ({ messages }) => messages[0].content;

test('it solves a Blocksworld, though not as a tutor, and is undone', async (t) => {
  const problem = generateProblem({ blocks: 4, positions: 3, seed: 1 });
  const { plan } = await solve(problem);
  const calls = plan.map(({ action, block, block1, block2 }) => [
    action,
    block ? { block } : { block_x: block1, block_y: block2 },
  ]);
  const body = `<bw-blocksworld id="world"></bw-blocksworld>${panelFor('world')}`;
  const { page, model } = await openChat(t, body, [
    ...[{ calls: calls.slice(0, 1) }, 'Which block is in the way?'],
    ...[{ calls: [['verify_plan', { plan }]] }, { calls }, 'Solved.'],
  ]);
  const world = page.locator('bw-blocksworld:defined');
  const movesMade = () => world.evaluate(({ episode }) => episode.world.moves.length);
  await world.evaluate((element, given) => void (element.problem = given), problem);

  await pressInChat(page, 'Tutor');
  await say(page, 'Do it for me');
  const offered = model.bodies[0].tools.map((tool) => tool.function.name);
  assert.deepEqual([offered, await movesMade()], [['rules', 'status', 'verify_plan'], 0]);

  await pressInChat(page, 'Build');
  await say(page, 'Solve it');
  assert.match(briefingOf(model.bodies[2]), /robot arm[^]*"goal_met": ?false/);
  assert.match(latestResults(model.bodies[3])[0], /"reaches_goal": ?true/);
  assert.match(briefingOf(model.bodies[4]), /"goal_met": ?true/);
  assert.deepEqual(await cardsOf(page), ['failed', ...Array(plan.length + 1).fill('done')]);

  await pressInChat(page, 'Undo changes');
  assert.equal(await movesMade(), 0);
  await world.evaluate((element) => element.undo());
  assert.equal(await movesMade(), plan.length);
});
