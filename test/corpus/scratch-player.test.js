import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import JSZip from 'jszip';
import { loadProject } from 'blockwright/scratch/node';
import { median } from '../bench/measure.js';
import { likeness } from '../scratch/pictures.js';
import { selfCheck } from '../scratch/self-check.js';

const corpus = join(process.env.CORPUS, 'scratch');
const filesIn = (folder, ending) =>
  readdirSync(join(corpus, folder), { recursive: true })
    .filter((path) => path.endsWith(ending))
    .sort();
const read = (...path) => readFileSync(join(corpus, ...path));

/** Some projects report by calling a custom block OK, OKAY or FAIL. This makes those blocks say so. */
async function sayingItsResult(sb3) {
  const zip = await JSZip.loadAsync(sb3);
  const project = JSON.parse(await zip.file('project.json').async('string'));
  for (const { blocks } of project.targets) {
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
  return zip.file('project.json', JSON.stringify(project)).generateAsync({ type: 'nodebuffer' });
}

describe('self-checking projects in Node', () => {
  for (const file of filesIn('self-checking', '.sb3')) {
    test(file, async () => {
      const sb3 = await sayingItsResult(read('self-checking', file));
      assert.equal(selfCheck(await loadProject(sb3, { seed: 1 })), '');
    });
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
