import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadProject } from 'blockwright/scratch/node';
import { openPlayer } from '../scratch/browser-player.js';
import { DRAWINGS } from '../scratch/drawings.js';
import { likeness } from '../scratch/pictures.js';
import { build, tone, wav, wearing } from '../scratch/projects.js';
import { randomProject } from '../scratch/random-projects.js';

test('a page and Node run a seed alike, and draw alike', async (t) => {
  const inPage = await openPlayer(t);
  async function play(load, sb3) {
    const player = await load(sb3, { seed: 3, audio: false });
    player.greenFlag();
    player.step(30);
    return { state: player.readState(), png: [...(await player.snapshot())] };
  }
  for (const sb3 of await Promise.all([
    randomProject(1),
    randomProject(2),
    ...Object.values(DRAWINGS).map((drawing) => wearing(drawing)),
  ])) {
    const [there, here] = await Promise.all([inPage(sb3, play), play(loadProject, sb3)]);
    assert.deepEqual(there.state, here.state);
    assert.ok((await likeness(there.png, here.png)) > 99);
  }
});

/** Runs in the page: renders half a second of sound, and gives each side's peak and frequency. */
async function listen(load, sb3, { muted = false } = {}) {
  const audio = new OfflineAudioContext(2, 12_000, 24_000);
  const player = await load(sb3, { audio });
  player.muted = muted;
  player.greenFlag();
  player.step(3);
  const rendered = await audio.startRendering();
  return [0, 1].map((side) => {
    const all = rendered.getChannelData(side);
    const samples = all.subarray(2400, 8400);
    const peakOf = (part) => part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const rises = samples.filter((sample, at) => sample > 0 && samples[at - 1] <= 0).length;
    return { peak: peakOf(samples), attack: peakOf(all), hertz: rises * 4 };
  });
}

/** A triangle wave of 500 Hz: with the step held at 7, codes 3 and 11 add 4 and take it away. */
function adpcm() {
  const block = Buffer.concat([Buffer.from([0, 0, 0, 0]), Buffer.alloc(252)]);
  for (let at = 4; at < 256; at++) block[at] = (at >> 2) % 2 ? 0x33 : 0xbb;
  // Start half a swing below zero, so that the wave crosses it.
  block.writeInt16LE(-16, 0);
  return wav(Buffer.concat(Array(8).fill(block)), { format: 17, blockSize: 256, bits: 4 });
}

test('sound comes out of Web Audio', async (t) => {
  const inPage = await openPlayer(t);
  const hear = async (stack, options) => {
    const Cat = {
      scripts: `when green flag clicked\n${stack}`,
      sounds: { hum: tone(1), packed: adpcm() },
    };
    return inPage(await build({ sprites: { Cat } }), listen, options);
  };
  const near = (actual, expected) =>
    assert.ok(Math.abs(actual / expected - 1) < 0.05, `${actual} is not ${expected}`);
  const HUM = 'start sound [hum v]';

  await t.test('with volume, pitch and pan', async () => {
    const [plain] = await hear(HUM);
    near(plain.hertz, 400);
    near(plain.peak, 16_000 / 32_768);
    near((await hear(`${HUM}\nset volume to (50) %`))[0].peak, plain.peak / 2);
    near((await hear(`set [pitch v] effect to (120)\n${HUM}`))[0].hertz, 800);
    const [left, right] = await hear(`set [pan left/right v] effect to (100)\n${HUM}`);
    assert.ok(left.peak < 0.001 && right.peak > 0.4);
  });

  await t.test('unless it is stopped or muted', async () => {
    assert.equal((await hear(`${HUM}\nstop all sounds`))[0].peak, 0);
    assert.equal((await hear(HUM, { muted: true }))[0].attack, 0);
  });

  await t.test('from ADPCM', async () => {
    const [{ hertz, peak }] = await hear('start sound [packed v]');
    near(hertz, 500);
    assert.ok(peak > 14 / 32_768 && peak < 19 / 32_768);
  });

  await t.test('from every instrument and drum', async () => {
    near((await hear('set instrument to (13)\nplay note (69) for (1) beats'))[0].hertz, 440);
    const each = (name) => `when I receive [${name} v]\n`;
    const scripts = `${each('note')}set instrument to (a)\nplay note (60) for (1) beats\n\n${each('drum')}play drum (a) for (1) beats`;
    const peaks = await inPage(
      await build({ sprites: { Cat: scripts }, variables: { a: 0 } }),
      async (load, sb3) => {
        const found = [];
        for (const [message, count] of [
          ['note', 21],
          ['drum', 18],
        ]) {
          for (let number = 1; number <= count; number++) {
            const audio = new OfflineAudioContext(1, 8000, 32_000);
            const player = await load(sb3, { audio });
            player.setVariable('a', number);
            player.broadcast(message);
            player.step();
            found.push(Math.max(...(await audio.startRendering()).getChannelData(0).map(Math.abs)));
          }
        }
        return found;
      },
    );
    assert.equal(peaks.length, 39);
    assert.deepEqual(
      peaks.filter((peak) => !(peak > 0.05 && peak <= 1)),
      [],
    );
  });
});
