import JSZip from 'jszip';
import { compile, packSource } from 'blockwright/sb3';
import { visitMenu, visitProjects } from './studios.js';

const picture = (width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="${width}" height="${height}" fill="#9cf"/></svg>`;

export const GAME_FILES = {
  'project.yaml': `name: zzgame
stage: { source: zzstage.scratch, backdrops: [{ name: zzsky, file: zzsky.svg }] }
sprites:
  - { name: zzcat, source: zzcat.scratch, costumes: [{ name: zzfur, file: zzfur.svg }] }
variables: { global: { zzscore: 0 } }
lists: { global: { zzthings: [] } }
`,
  'zzstage.scratch': '',
  'zzcat.scratch': `when green flag clicked
say [zzhello]
ask [] and wait

when [space v] key pressed
play note (60) for (1) beats

when [left arrow v] key pressed
set pen color to [#ff0000]
`,
  'zzsky.svg': picture(480, 360),
  'zzfur.svg': picture(40, 40),
};

export const GAME = packSource(GAME_FILES);

/** The game as an `.sb3`, with an edit to its project.json. */
async function archive(edit) {
  const zip = await JSZip.loadAsync((await compile(GAME_FILES)).sb3);
  zip.file('project.json', edit(await zip.file('project.json').async('string')));
  return zip.generateAsync({ type: 'nodebuffer' });
}

async function stage(tour) {
  await tour.open('<bw-scratch-stage></bw-scratch-stage>', {
    '/zzbad.sb3': 'zz',
    '/zzbroken.sb3': await archive((json) => json.slice(0, -9)),
    '/zz.sb3': await archive((json) => json.replace('pen_setPenColorToColor', 'zz_zzblock')),
  });
  await tour.sees('scratch-stage.empty');
  await tour.stop('empty');
  await tour.visitSources('bw-scratch-stage', 'sb3');
  for (const src of ['zzbad.sb3', 'zzbroken.sb3']) {
    await tour.set('bw-scratch-stage', { src });
    await tour.visitFailure(src);
  }
  await tour.set('bw-scratch-stage', { src: 'zz.sb3' });
  await tour.click('.warnings summary');
  await tour.stop('loaded, with a warning');
  await tour.press('scratch-stage.greenFlag');
  await tour.shows('#answer');
  await tour.press('scratch-stage.pause');
  await tour.stop('a question');
}

async function visitBlocks(tour) {
  const { page } = tour;
  const block = '.blocklySvg .bw_scratch_looks_say > .blocklyPath';
  await visitMenu(tour, 'a block’s menu', block, { x: 8, y: 20 });
  const background = '.blocklySvg .blocklyMainBackground';
  await visitMenu(tour, 'the canvas’s menu', background, { x: 520, y: 600 });
  const fields = {
    'a menu': 'event_whenkeypressed .blocklyDropdownField',
    'a note': 'music_playNoteForBeats .blocklyEditableField',
    'a colour': 'pen_setPenColorToColor [fill="#ff0000"]',
  };
  for (const [name, selector] of Object.entries(fields)) {
    await tour.click(`.blocklySvg .bw_scratch_${selector}`, { force: true });
    await tour.shows('.blocklyDropDownContent > *');
    await tour.stop(name);
    await page.keyboard.press('Escape');
  }
  const categories = page.locator('.categories button');
  for (let at = 0; at < (await categories.count()); at++) {
    await categories.nth(at).click();
    await tour.stop(`category ${at + 1}`);
  }
}

async function visitText(tour) {
  const { page } = tour;
  await tour.press('scratch-editor.view.text');
  await tour.click('#tab-variables');
  await tour.press('scratch-editor.make.variables');
  await page.locator('dialog[open] .input').fill('zzscore');
  await tour.press('scratch-editor.create');
  await tour.visitDialog('a name that is taken');
  await tour.click('#tab-custom');
  await tour.press('scratch-palette.makeBlock');
  await tour.visitDialog('making a block');
  await tour.click('#tab-looks');
  await tour.click('.cm-line:last-child');
  await page.keyboard.insertText('\nzzz\nset [zzunknown v] to (1)\n');
  await tour.shows('.problems');
  await page.keyboard.press('Control+Space');
  await tour.shows('.cm-tooltip-autocomplete');
  await tour.stop('mistakes in the text, and completion');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText('zzz');
  await tour.press('scratch-editor.view.blocks');
  await tour.stop('mistakes in the blocks');
  await tour.press('scratch-editor.view.text');
  await tour.click('#tab-manifest');
  await tour.click('.cm-line:last-child');
  await page.keyboard.insertText('zz: "');
  await tour.shows('#tab-manifest .badge');
  await tour.stop('a mistake in the manifest');
}

async function visitAssets(tour) {
  const { page } = tour;
  await tour.click('#tab-costumes');
  await tour.shows('.paint-tools');
  for (const tool of ['brush', 'text', 'reshape']) {
    await tour.press(`scratch-paint.tool.${tool}`, { within: page.locator('.paint-tools') });
    await tour.stop(`painting with ${tool}`);
  }
  await tour.click('.paint-options button');
  await tour.stop('colours');
  await page.keyboard.press('Escape');
  await tour.pick('zz.png', 'zz', () => tour.press('scratch-costumes.upload.costume'));
  await tour.visitFailure('a bad picture');
  await tour.press('scratch-costumes.choose.costume');
  await tour.visitDialog('the library of costumes');

  await tour.click('#tab-sounds');
  await tour.sees('scratch-sounds.invitation');
  await tour.stop('no sounds');
  await tour.pick('zz.wav', 'zz', () => tour.press('scratch-sounds.upload'));
  await tour.visitFailure('a bad sound');
  await tour.press('scratch-sounds.record');
  await tour.press('scratch-sounds.start', { within: page.locator('dialog[open]') });
  await tour.shows('dialog[open] .error');
  await tour.visitDialog('no microphone');
  await tour.press('scratch-sounds.choose');
  await tour.visitDialog('the library of sounds');

  await tour.press('scratch-editor.add.backdrops');
  await tour.stop('ways to add a backdrop');
  await tour.choose('scratch-sprites.backdrop.choose');
  await tour.shows('dialog[open] img');
  await tour.stop('the library of backdrops');
  await page.locator('dialog[open] input').fill('zznothing');
  await tour.visitDialog('nothing in the library');
  await tour.click('#tab-code');
}

async function editor(tour) {
  await tour.open(
    `<bw-scratch-editor view="blocks" for="zz" src="zz.json">
      <bw-scratch-stage id="zz" slot="stage"></bw-scratch-stage>
    </bw-scratch-editor>`,
    { '/zz.json': GAME, '/zzbad.sb3': 'zz' },
  );
  await tour.click('.stage-tile');
  await tour.sees('scratch-canvas.empty');
  await tour.stop('empty');
  await tour.click('.sprite-tile:has-text("zzcat")');
  await tour.shows('.blocklySvg .bw_scratch_looks_say');
  await tour.stop('loaded');
  await visitBlocks(tour);
  await visitAssets(tour);
  await visitText(tour);
  await tour.set('bw-scratch-editor', { src: 'zzbad.sb3' });
  await tour.visitFailure('a bad file');
  await tour.visitSources('bw-scratch-editor', 'sb3');
}

async function studio(tour) {
  const page = await tour.open('<bw-scratch-studio src="zz.json"></bw-scratch-studio>', {
    '/zz.json': GAME,
  });
  await tour.shows('.blocklySvg .bw_scratch_looks_say');
  await tour.press('scratch-studio.assistant');
  await tour.press('scratch-studio.examples');
  await tour.stop('examples');
  await page.keyboard.press('Escape');
  await tour.press('scratch-studio.file');
  await tour.stop('the File menu');
  await tour.pick('zz.json', 'zz', () => tour.choose('scratch-studio.open'));
  await tour.visitFailure('a bad file');
  await tour.set('bw-scratch-studio', {
    value: packSource({ ...GAME_FILES, 'zzcat.scratch': 'zzz' }),
  });
  await tour.press('scratch-studio.file');
  await tour.choose('scratch-studio.download');
  await tour.visitFailure('exporting with a mistake');
  await visitProjects(tour, 'bw-scratch-studio');
}

export const SCRATCH_TOURS = {
  'bw-scratch-stage': stage,
  'bw-scratch-editor': editor,
  'bw-scratch-studio': studio,
};
