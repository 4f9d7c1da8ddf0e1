// Real costumes go through the paint editor, and are drawn by our stage and by Scratch's renderer.
/* global ScratchRender */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { measureImage } from '#sb3/editing';
import { loadFromLibrary, searchLibrary } from '#scratch/library';
import JSZip from 'jszip';
import { median } from '../bench/measure.js';
import { officialPage } from '../scratch/official.js';
import { enlarged, onStage, paintedAlike, turned } from '../scratch/painting.js';
import { pixelsOf } from '../scratch/pictures.js';

const games = join(process.env.CORPUS, 'scratch', 'games');

async function costumesOfGames() {
  const found = new Map();
  for (const file of readdirSync(games).filter((name) => name.endsWith('.sb3'))) {
    const zip = await JSZip.loadAsync(readFileSync(join(games, file)));
    const { targets } = JSON.parse(await zip.file('project.json').async('string'));
    for (const { costumes, isStage } of targets) {
      for (const each of costumes) {
        const name = `${each.assetId}.${each.dataFormat}`;
        found.set(name, {
          name: `${file}: ${name}`,
          content: await zip.file(name).async('uint8array'),
          center: [each.rotationCenterX, each.rotationCenterY],
          resolution: each.bitmapResolution ?? 1,
          isBackdrop: isStage,
        });
      }
    }
  }
  return [...found.values()];
}

const picturesOfLibrary = () =>
  Promise.all(
    [...searchLibrary('sprite'), ...searchLibrary('backdrop')].map(async (entry) => {
      const { name, bytes } = await loadFromLibrary(entry);
      const { center } = measureImage(bytes);
      return { name, content: bytes, center, isBackdrop: entry.kind === 'backdrop' };
    }),
  );

/** Runs in the page. */
async function drawOfficially({ svg, center }) {
  const canvas = () => Object.assign(document.createElement('canvas'), { width: 480, height: 360 });
  const renderer = (globalThis.renderer ??= new ScratchRender(canvas()));
  renderer.setLayerGroupOrdering(['sprite']);
  const [skin, drawable] = [renderer.createSVGSkin(svg, center), renderer.createDrawable('sprite')];
  const { _svgImage: image } = renderer._allSkins[skin];
  await new Promise((resolve, reject) => {
    image.addEventListener('load', resolve);
    image.addEventListener('error', () => reject(new Error('Scratch cannot draw it')));
  });
  renderer.updateDrawableSkinId(drawable, skin);
  renderer.draw();
  const url = renderer.canvas.toDataURL();
  renderer.destroyDrawable(drawable, 'sprite');
  renderer.destroySkin(skin);
  return url.split(',')[1];
}

const isSvg = ({ content }) => measureImage(Buffer.from(content)).format === 'svg';

for (const [what, all, least] of [
  ['costumes of games', costumesOfGames, 85],
  ['pictures of the library', picturesOfLibrary, 99],
]) {
  test(`${what} are unharmed by an edit, here and in Scratch`, async (t) => {
    const { page } = await officialPage(t);
    const inScratch = async ({ content, center }) => {
      const png = await page.evaluate(drawOfficially, { svg: `${Buffer.from(content)}`, center });
      return (await pixelsOf(Buffer.from(png, 'base64'))).data;
    };
    const scores = {};
    for (const costume of await all()) {
      const kind = isSvg(costume) ? 'drawings' : 'bitmaps';
      function note(key, after, ...befores) {
        const score = Math.max(
          ...befores.map((each) => paintedAlike(each, after, { slack: true })),
        );
        (scores[`${kind}, ${key}`] ??= []).push([score, costume.name]);
      }
      const [larger, askew] = [await enlarged(costume), await turned(costume)];
      const before = await onStage(costume);
      note('before and after, here', await onStage(larger), before);
      // Scratch draws some masks and arcs wrongly, which saving mends.
      const official = isSvg(costume) ? [await inScratch(costume)] : [];
      note('before and after, in Scratch', await inScratch(larger), before, ...official);
      note('turned, here and in Scratch', await inScratch(askew), await onStage(askew));
    }
    for (const [key, each] of Object.entries(scores)) {
      const worst = each.toSorted(([a], [b]) => a - b).slice(0, 3);
      const good = each.filter(([score]) => score >= 99).length;
      const middle = median(each.map(([score]) => score));
      t.diagnostic(
        `${key}: median ${middle.toFixed(2)}%, ${good} of ${each.length} at 99% or more`,
      );
      for (const [score, name] of worst) t.diagnostic(`  ${score.toFixed(1)}% ${name}`);
    }
    for (const [key, each] of Object.entries(scores))
      assert.deepEqual(
        each.filter(([score]) => score < least),
        [],
        key,
      );
  });
}
