// SCRATCH_GAMES is a pattern for the games to compare, and SCRATCH_SEED chooses the input.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openArchive } from '#sb3/archive';
import { loadProject } from 'blockwright/scratch/node';
import { firstDifference, openOfficial, scriptedInput } from '../scratch/official.js';
import { recordOurs } from '../scratch/script-input.js';

const folder = join(process.env.CORPUS, 'scratch', 'games');
const wanted = new RegExp(process.env.SCRATCH_GAMES ?? '');
const seed = Number(process.env.SCRATCH_SEED ?? 1);
const FRAMES = 300;

/** The keys that a game listens for, and the places of its sprites. */
async function controlsOf(sb3) {
  const { targets } = (await openArchive(sb3)).project;
  const blocks = targets.flatMap((target) => Object.values(target.blocks));
  const keys = blocks.flatMap(({ fields }) => fields?.KEY_OPTION?.[0] ?? []);
  const points = targets.slice(1).map(({ x, y }) => [Math.round(x), Math.round(y)]);
  return [
    [...new Set(['space', ...keys])].filter((key) => key !== 'any'),
    points.filter(([x, y]) => Math.abs(x) < 240 && Math.abs(y) < 180),
  ];
}

test('games play as in the official VM, frame by frame', async (t) => {
  const recordOfficial = await openOfficial(t);
  for (const file of readdirSync(folder).filter((name) => /sb3$/.test(name) && wanted.test(name))) {
    await t.test(file, async () => {
      const sb3 = readFileSync(join(folder, file));
      const inputs = scriptedInput(seed, FRAMES, ...(await controlsOf(sb3)));
      const official = await recordOfficial(sb3, inputs, { seed });
      const ours = await recordOurs(loadProject, sb3, inputs, { seed });
      assert.equal(official.states.length, FRAMES);
      assert.equal(firstDifference(official.states, ours.states), undefined);
    });
  }
});
