import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { loadProject } from 'blockwright/scratch/node';
import { firstDifference, openOfficial } from '../scratch/official.js';
import { build, svg } from '../scratch/projects.js';
import { gameInput, randomGame } from '../scratch/random-games.js';
import { recordOurs } from '../scratch/script-input.js';
import { npmPeer } from '../support/peers.js';
import { median, report } from './measure.js';

const ENGINES = ['Blockwright', 'scratch-vm', 'TurboWarp, interpreted', 'TurboWarp, compiled'];
const RUNS = 7;
const GAME_FRAMES = 600;
const FLAG = 'when green flag clicked';

/** Neither is in warp mode, so every loop yields to the scheduler on each pass. */
const WORKLOADS = {
  'bubble sort': `${FLAG}\ndelete all of [items v]\nset [r v] to (0)
    repeat (500)\nadd (((length of [items v]) * (7919)) mod (1009)) to [items v]\nend
    repeat (500)\nset [i v] to (1)\nrepeat (499)
    if <(item (i) of [items v]) > (item ((i) + (1)) of [items v])> then\nset [held v] to (item (i) of [items v])
    replace item (i) of [items v] with (item ((i) + (1)) of [items v])
    replace item ((i) + (1)) of [items v] with (held)\nchange [r v] by (1)\nend\nchange [i v] by (1)\nend\nend`,
  'clones and messages': `${FLAG}\nhide\nset [r v] to (0)\nset [own v] to (0)
    repeat (100)\nchange [own v] by (1)\ncreate clone of [myself v]\nend
    repeat (300)\nbroadcast [tick v] and wait\nend\n
    when I receive [tick v]\nrepeat (3)\nset [own v] to ((((own) * (17)) + (3)) mod (101))\nend\nchange [r v] by (own)`,
};

function measure(engine, file, runs) {
  const script = join(import.meta.dirname, 'scratch-engine.js');
  const options = { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] };
  const output = execFileSync(
    process.execPath,
    ['--expose-gc', script, engine, file, runs],
    options,
  );
  return JSON.parse(output.trim().split('\n').at(-1));
}

function race(files) {
  const rows = Object.entries(files).map(([name, file]) => {
    const runs = ENGINES.map((engine) => measure(engine, file, RUNS));
    assert.equal(new Set(runs.map(({ result }) => result)).size, 1, `${name}: the answers differ`);
    const row = Object.fromEntries(runs.map(({ times }, at) => [ENGINES[at], median(times)]));
    const [ours, theirs] = runs.map(({ times }) => times);
    return {
      'CPU ms': name,
      ...row,
      ratio: median(theirs) / median(ours),
      'ratio, first run': theirs[0] / ours[0],
    };
  });
  const mean = (key) => rows.reduce((product, row) => product * row[key], 1) ** (1 / rows.length);
  const means = Object.keys(rows[0]).map((key, at) => [key, at ? mean(key) : 'geometric mean']);
  report([...rows, Object.fromEntries(means)]);
}

/** 300 clones bounce about, each testing whether it touches the others, and all are drawn. */
async function swarm() {
  const star = svg(
    24,
    24,
    '<path d="M12 1l3 8h8l-6.5 5.5L19 23l-7-5-7 5 2.5-8.5L1 9h8z" fill="#fb0"/>',
  );
  const scripts = `${FLAG}\nrepeat (300)\ncreate clone of [myself v]\nend\n
    when I start as a clone\ngo to [random position v]\npoint in direction (pick random (0) to (359))
    forever\nmove (3) steps\nif on edge, bounce\nif <touching [Star v]?> then\nturn right (15) degrees\nend\nend`;
  const sb3 = await build({ sprites: { Star: { scripts, costumes: { star } } } });
  const player = await loadProject(sb3, { seed: 1 });
  const context = createCanvas(480, 360).getContext('2d');
  player.greenFlag();
  player.step(310);
  const times = Array.from({ length: 300 }, () => {
    const before = process.cpuUsage();
    player.step();
    player.draw(context);
    context.getImageData(0, 0, 1, 1);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  }).sort((a, b) => a - b);
  const { length: clones } = player.readState().sprites[0].clones;
  report([
    {
      clones,
      'CPU ms a frame, median': median(times),
      '99th percentile': times[296],
      allowed: 1000 / 30,
    },
  ]);
}

/**
 * Random games, without loading or drawing. The official VM needs its renderer to sense, so it runs
 * in Chromium, where only its main thread is counted.
 */
async function games() {
  const endings = [];
  const recordOfficial = await openOfficial({ after: (end) => endings.push(end) });
  async function recordTimed(...run) {
    const before = process.cpuUsage();
    const { states } = await recordOurs(loadProject, ...run);
    const { user, system } = process.cpuUsage(before);
    return { states, cpuMs: (user + system) / 1000 };
  }
  async function play(record, sb3, seed) {
    // A first load is slower than the two that are compared.
    await record(sb3, [], { seed });
    const loading = await record(sb3, [], { seed });
    const inputs = gameInput(seed, GAME_FRAMES);
    const { states, cpuMs } = await record(sb3, inputs, { seed, onlyLast: true });
    return { states, ms: (cpuMs - loading.cpuMs) / GAME_FRAMES };
  }
  const rows = [];
  try {
    for (const seed of [1, 2, 3]) {
      const sb3 = await randomGame(seed);
      const [ours, theirs] = [
        await play(recordTimed, sb3, seed),
        await play(recordOfficial, sb3, seed),
      ];
      assert.equal(firstDifference(theirs.states, ours.states), undefined);
      rows.push({
        'CPU ms a frame': `random game ${seed}`,
        Blockwright: ours.ms,
        'scratch-vm': theirs.ms,
        ratio: theirs.ms / ours.ms,
      });
    }
  } finally {
    for (const end of endings.reverse()) await end();
  }
  report(rows);
}

npmPeer('scratch');
npmPeer('turbowarp');
if (process.env.CORPUS) {
  const path = (name) => [name, join(process.env.CORPUS, 'scratch', 'compute', `${name}.sb3`)];
  race(Object.fromEntries(['sieve', 'fib', 'strings'].map(path)));
}

const folder = mkdtempSync(join(tmpdir(), 'blockwright-'));
const files = {};
for (const [name, scripts] of Object.entries(WORKLOADS)) {
  const sprites = { Cat: { scripts, variables: { own: 0 } } };
  const project = { sprites, variables: { r: 0, i: 0, held: 0 }, lists: { items: [] } };
  writeFileSync((files[name] = join(folder, `${name}.sb3`)), await build(project));
}
race(files);

const startUp = (engine) =>
  median(Array.from({ length: 5 }, () => measure(engine, join(folder, 'start.sb3'), 0).uptime));
writeFileSync(
  join(folder, 'start.sb3'),
  await build({ sprites: { Cat: `${FLAG}\nsay [Hello!]` } }),
);
const starts = Object.fromEntries(ENGINES.map((engine) => [engine, startUp(engine)]));
report([{ ms: 'to the first frame', ...starts, ratio: starts['scratch-vm'] / starts.Blockwright }]);
rmSync(folder, { recursive: true });

await swarm();
await games();
