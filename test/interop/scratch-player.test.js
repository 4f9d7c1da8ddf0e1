// SCRATCH_SEEDS, such as 1-2000, asks for more random projects than CI has time for, and
// SCRATCH_GAME_SEEDS for more random games.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openArchive } from '#sb3/archive';
import { loadProject } from 'blockwright/scratch/node';
import { firstDifference, openOfficial, scriptedInput } from '../scratch/official.js';
import { DRAWINGS, quartersPng, SCENES } from '../scratch/drawings.js';
import { likeness } from '../scratch/pictures.js';
import { build, svg, wearing } from '../scratch/projects.js';
import { gameInput, randomGame } from '../scratch/random-games.js';
import { randomProject } from '../scratch/random-projects.js';
import { recordOurs } from '../scratch/script-input.js';

const rangeOf = (text) => text.split('-').map(Number);
const [firstSeed, lastSeed] = rangeOf(process.env.SCRATCH_SEEDS ?? '1-80');
const [firstGame, lastGame] = rangeOf(process.env.SCRATCH_GAME_SEEDS ?? '1-3');

test('random scripts run as in the official VM', async (t) => {
  const recordOfficial = await openOfficial(t);
  const differences = [];
  const trails = new Set();
  for (let seed = firstSeed; seed <= lastSeed; seed++) {
    const sb3 = await randomProject(seed);
    const inputs = scriptedInput(
      seed,
      40,
      ['space', 'a', 'left arrow'],
      [
        [0, 0],
        [30, 10],
      ],
    );
    const official = await recordOfficial(sb3, inputs, { seed });
    const ours = await recordOurs(loadProject, sb3, inputs, { seed });
    const difference = firstDifference(official.states, ours.states);
    if (difference) differences.push(`Seed ${seed}: ${difference}`);
    trails.add(official.states.at(-1).variables.trail);
  }
  assert.deepEqual(differences, []);
  assert.ok(trails.size > 0.8 * (lastSeed - firstSeed), 'Most projects must have done something.');
});

test('random games of 1,000 blocks or more play as in the official VM', async (t) => {
  const recordOfficial = await openOfficial(t);
  for (let seed = firstGame; seed <= lastGame; seed++) {
    await t.test(`seed ${seed}`, async () => {
      const run = [await randomGame(seed), gameInput(seed, 150), { seed }];
      const { targets } = (await openArchive(run[0])).project;
      const blocks = targets.flatMap((target) => Object.values(target.blocks));
      assert.ok(blocks.filter(({ shadow }) => !shadow).length >= 1000);
      const official = await recordOfficial(...run);
      const ours = await recordOurs(loadProject, ...run);
      assert.equal(firstDifference(official.states, ours.states), undefined);
      const clonesIn = ({ sprites }) => sprites.flatMap(({ clones }) => clones).length;
      assert.ok(Math.max(...official.states.map(clonesIn)) >= 10, 'It must have many clones.');
      const trails = new Set(official.states.map(({ variables }) => variables.trail));
      assert.ok(trails.size > 140, 'It must keep going.');
    });
  }
});

test('sprites bounce and touch by the same outlines as in the official VM', async (t) => {
  const recordOfficial = await openOfficial(t);
  const scripts = `when green flag clicked
repeat (8)
  turn right (37) degrees
  create clone of (myself v)
end

when I start as a clone
forever
  move (13) steps
  if on edge, bounce
  if <touching (Cat v)?> then
    change [touches v] by (1)
  end
end`;
  const unboxed = (body) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="47" height="33">${body}</svg>`;
  for (const [name, content] of Object.entries({
    ellipse: unboxed('<ellipse cx="23.5" cy="16.5" rx="22.3" ry="15.1" fill="#e90"/>'),
    circle: svg(
      51.37,
      50.9,
      '<circle cx="25.2" cy="25.6" r="22.7" stroke="#000" stroke-width="3.3"/>',
    ),
    'round corners': unboxed(
      '<rect x="1.3" y="2.6" width="41.1" height="27.7" rx="9.4" transform="rotate(11)"/>',
    ),
    'thin strokes': svg(
      60.5,
      44.2,
      '<path transform="translate(-200.3 -150.8)" d="M203 190c9-50 40-45 55-8a9 7 20 0 1-30 5z" fill="none" stroke="red" stroke-width=".7"/>',
    ),
    star: unboxed('<polygon points="24,1.2 30.3,31 3,12.4 45.6,12.1 12,32.2" stroke="#000"/>'),
    bitmap: svg(
      44.3,
      33,
      `<image x=".6" y=".7" width="42" height="30.6" preserveAspectRatio="none" href="data:image/png;base64,${quartersPng(9).toString('base64')}"/>`,
    ),
  })) {
    await t.test(name, async () => {
      const sb3 = await build({
        sprites: { Cat: { scripts, costumes: { shape: content } } },
        variables: { touches: 0 },
      });
      const run = [sb3, Array(150).fill([]), { seed: 1 }];
      const official = await recordOfficial(...run);
      const ours = await recordOurs(loadProject, ...run);
      assert.equal(firstDifference(official.states, ours.states), undefined);
    });
  }
});

test('pictures are drawn as scratch-render draws them', async (t) => {
  const recordOfficial = await openOfficial(t);
  const blank = await (await loadProject(await build({}))).snapshot();
  const projects = [
    ...Object.entries(DRAWINGS).map(([name, content]) => [name, wearing(content)]),
    ...Object.entries(SCENES).map(([name, project]) => [name, build(project)]),
  ];
  for (const [name, project] of projects) {
    await t.test(name, async () => {
      const run = [await project, [[], [], []], { seed: 1, picture: true }];
      const official = await recordOfficial(...run);
      const ours = await recordOurs(loadProject, ...run);
      assert.equal(firstDifference(official.states, ours.states), undefined);
      // Measured against what was drawn, so that a small drawing cannot hide in a white stage.
      const wrong = 100 - (await likeness(ours.png, official.png));
      const drawn = 100 - (await likeness(blank, official.png));
      // Thin letters are mostly edges, and each platform smooths those in its own way.
      const allowed = name === 'text' ? 0.15 : 0.04;
      assert.ok(wrong < allowed * drawn, `${wrong}% of pixels differ, of ${drawn}% drawn`);
    });
  }
});
