import { SHARING } from './programs.js';
import { GAME_FILES } from './scratch.js';

const lessonOf = (kind, starter, checks) =>
  JSON.stringify({
    format: 'blockwright-lesson',
    version: 1,
    kind,
    title: `zz${kind}`,
    starter,
    steps: [
      { title: 'zzfirst', text: 'zztext', hints: ['zzhint', 'zzmore'] },
      { title: 'zzsecond', text: 'zztext' },
    ],
    checks: checks.map((check, at) => ({ name: `zzcheck${at}`, ...check })),
  });

const FILES = {
  '/zzprogram/lesson.yaml': lessonOf('program', 'zz.json', [
    { call: 'zzshare', with: { zzpeople: 3 }, returns: 4 },
    { call: 'zzshare', with: { zzpeople: 3 }, returns: 5 },
    { call: 'zzshare', with: { zzpeople: 0 }, returns: 5 },
    { call: 'zzabsent', returns: 5 },
    { uses: ['join'] },
  ]),
  '/zzprogram/zz.json': SHARING,
  '/zzworld/lesson.yaml': lessonOf('blocksworld', 'zz.json', [{ goal: true }, { extraMoves: 0 }]),
  '/zzworld/zz.json': JSON.stringify({
    name: 'zztower',
    initial_state: { stacks: [['A', 'C'], ['B'], []] },
    goal: { target_configurations: [['C', 'B', 'A']] },
  }),
  '/zzscratch/lesson.yaml': lessonOf('scratch', 'zz', [
    { input: [{ press: 'right arrow' }], expect: [{ sprite: 'zzcat', x: 10 }] },
    { expect: [{ sprite: 'zzcat', said: { contains: 'zzbye' } }] },
    { expect: [{ variables: { zzscore: 3 } }] },
  ]),
  ...Object.fromEntries(
    Object.entries(GAME_FILES).map(([file, text]) => [`/zzscratch/zz/${file}`, text]),
  ),
  '/zzbad.yaml': 'format: blockwright-lesson\nversion: 1\nzz: 1\n',
  '/unit.yaml':
    'format: blockwright-unit\nversion: 1\ntitle: zzunit\nlessons: [zzworld, zzprogram]',
};

async function check(tour, name) {
  await tour.press('lesson.check');
  await tour.shows('[part=results]');
  await tour.stop(name);
}

async function lesson(tour) {
  await tour.open('<bw-lesson></bw-lesson>', FILES);
  await tour.sees('lesson.empty');
  await tour.stop('empty');
  await tour.visitSources('bw-lesson', 'yaml');
  await tour.set('bw-lesson', { src: 'zzbad.yaml' });
  await tour.visitFailure('a faulty lesson');

  await tour.set('bw-lesson', { src: 'zzworld' });
  await tour.press('lesson.showHint');
  await tour.stop('a hint');
  await check(tour, 'the results of a world');
  const actions = { within: tour.page.locator('.actions') };
  await tour.press('lesson.restart', actions);
  await tour.visitDialog('starting again');

  await tour.set('bw-lesson', { src: 'zzprogram' });
  await tour.shows('.bw_tool');
  await check(tour, 'the results of a program');

  await tour.set('bw-lesson', { src: 'zzscratch' });
  await tour.shows('.blocklySvg .bw_scratch_looks_say');
  await check(tour, 'the results of a Scratch project');
  await tour.press('lesson.watch');
  await tour.sees('lesson.failedHere');
  await tour.stop('a replay');
}

async function unit(tour) {
  await tour.open('<bw-unit></bw-unit>', FILES);
  await tour.sees('unit.empty');
  await tour.stop('empty');
  await tour.visitSources('bw-unit', 'yaml');
  await tour.set('bw-unit', { src: 'zzbad.yaml' });
  await tour.visitFailure('a faulty unit');
  await tour.set('bw-unit', { src: 'unit.yaml' });
  await tour.sees('unit.progress');
  await tour.stop('the contents');
  await tour.press('unit.start');
  await check(tour, 'a lesson');
  await tour.press('unit.contents');
  await tour.stop('progress');
}

export const LESSON_TOURS = { 'bw-lesson': lesson, 'bw-unit': unit };
