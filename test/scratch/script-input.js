// The chance and the input that both players are given when they are compared.

/**
 * Random numbers that stay the same within a frame. The two players draw different amounts of
 * them, so a sequence would soon be out of step.
 */
export const chanceAt = (seed, frame) => () => ((seed + frame() + 1) * 0.6180339887498949) % 1;

/** Runs our player as `record` in official-page.js runs the official one. */
export async function recordOurs(loadProject, sb3, inputs, { seed, picture, onlyLast }) {
  const states = [];
  const player = await loadProject(sb3, { seed, random: chanceAt(seed, () => states.length) });
  player.greenFlag();
  for (const calls of inputs) {
    for (const [name, ...given] of calls) player[name](...given);
    player.step();
    states.push(onlyLast && states.length < inputs.length - 1 ? null : player.readState());
  }
  return { states, png: picture && (await player.snapshot({ monitors: false })) };
}
