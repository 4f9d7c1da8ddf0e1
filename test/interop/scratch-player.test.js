// SCRATCH_SEEDS, such as 1-2000, asks for more random projects than CI has time for.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadProject } from 'blockwright/scratch/node';
import { firstDifference, openOfficial, scriptedInput } from '../scratch/official.js';
import { DRAWINGS, SCENES } from '../scratch/drawings.js';
import { likeness } from '../scratch/pictures.js';
import { build, wearing } from '../scratch/projects.js';
import { randomProject } from '../scratch/random-projects.js';
import { recordOurs } from '../scratch/script-input.js';

const [firstSeed, lastSeed] = (process.env.SCRATCH_SEEDS ?? '1-80').split('-').map(Number);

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
