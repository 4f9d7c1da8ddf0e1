import { loadProject } from 'blockwright/scratch/node';
import { build } from './projects.js';

/** Loads a project as `build` takes it, or the scripts of one sprite, and clicks the green flag. */
export async function start(project, options) {
  const given = typeof project === 'string' ? { sprites: { Cat: project } } : project;
  const data = { variables: { a: 0, b: 0 }, lists: { log: [] } };
  const player = await loadProject(await build({ ...data, ...given }), { seed: 1, ...options });
  player.greenFlag();
  return player;
}

/** Steps until no script runs, and gives the state. */
export function finish(player) {
  while (!player.idle) {
    if (player.frame > 5000) throw new Error('The project did not end.');
    player.step();
  }
  return player.readState();
}

/** Runs a stack from the green flag to its end. */
export const run = async (stack) => finish(await start(`when green flag clicked\n${stack}`));

export const logOf = (player) => player.readState().lists.log.join(' ');
export const spriteOf = (player, index = 0) => player.readState().sprites[index];
