import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { openArchive } from '#sb3/archive';
import { loadProject } from 'blockwright/scratch/node';
import { median } from '../bench/measure.js';
import { readWav } from '../../dist/scratch/src/audio/wav.js';
import { openPlayer } from '../scratch/browser-player.js';
import { likeness } from '../scratch/pictures.js';
import { tamper } from '../scratch/projects.js';
import { selfCheck } from '../scratch/self-check.js';

const corpus = join(process.env.CORPUS, 'scratch');
const filesIn = (folder, ending) =>
  readdirSync(join(corpus, folder), { recursive: true })
    .filter((path) => path.endsWith(ending))
    .sort();
const read = (...path) => readFileSync(join(corpus, ...path));

/** Some projects report by calling a custom block OK, OKAY or FAIL. This makes those blocks say so. */
function sayItsResult({ targets }) {
  for (const { blocks } of targets) {
    for (const [id, block] of Object.entries(blocks)) {
      const proccode = blocks[block.inputs?.custom_block?.[1]]?.mutation.proccode ?? '';
      if (!/^(OK|OKAY|FAIL)( %s)?$/.test(proccode)) continue;
      const say = (text, next) => ({
        opcode: 'looks_say',
        inputs: { MESSAGE: [1, [10, text]] },
        next,
      });
      blocks[`${id} result`] = say(proccode.startsWith('OK') ? 'pass' : 'fail', `${id} end`);
      blocks[`${id} end`] = say('end', block.next);
      block.next = `${id} result`;
    }
  }
}

describe('self-checking projects in Node', () => {
  for (const file of filesIn('self-checking', '.sb3')) {
    test(file, async () => {
      const sb3 = await tamper(read('self-checking', file), sayItsResult);
      assert.equal(selfCheck(await loadProject(sb3, { seed: 1 })), '');
    });
  }
});

test('self-checking projects in a browser', async (t) => {
  const inPage = await openPlayer(t);
  for (const file of filesIn('self-checking', '.sb3')) {
    const sb3 = await tamper(read('self-checking', file), sayItsResult);
    const fault = await inPage(sb3, async (load, bytes) => {
      const { selfCheck } = await import('/test/scratch/self-check.js');
      return selfCheck(await load(bytes, { seed: 1, audio: false }));
    });
    assert.equal(fault, '', file);
  }
});

test('the games load in a browser with no warning, and their sounds are as long as they say', async (t) => {
  const inPage = await openPlayer(t);
  for (const file of filesIn('games', '.sb3')) {
    const sb3 = read('games', file);
    assert.deepEqual(
      await inPage(sb3, async (load, bytes) => (await load(bytes)).diagnostics),
      [],
      file,
    );
    const { project, assets } = await openArchive(sb3);
    for (const { name, md5ext, sampleCount, rate } of project.targets.flatMap(
      (each) => each.sounds,
    )) {
      const wav = readWav(assets.get(md5ext));
      assert.ok(Math.abs(wav.length / wav.rate - sampleCount / rate) < 0.001, `${file}: ${name}`);
    }
  }
});

test('first frames are drawn as scratch-render draws them', async (t) => {
  const scores = [];
  for (const file of filesIn('first-frames', '.png')) {
    const player = await loadProject(read('games', file.replace(/png$/, 'sb3')));
    const score = await likeness(
      await player.snapshot({ monitors: false }),
      read('first-frames', file),
    );
    assert.ok(score >= 97, `${file}: ${score}% of pixels are alike`);
    scores.push(score);
  }
  t.diagnostic(`median ${median(scores).toFixed(2)}%, least ${Math.min(...scores).toFixed(2)}%`);
  assert.ok(median(scores) >= 99.5);
});

test('the compute projects give their answers', async () => {
  for (const [name, answer] of Object.entries({ sieve: 17984, fib: 75025, strings: 7693 })) {
    const player = await loadProject(read('compute', `${name}.sb3`));
    player.greenFlag();
    while (!player.idle) player.step();
    assert.equal(player.readState().variables.r, answer);
  }
});
