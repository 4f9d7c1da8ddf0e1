// Runs in a page that has loaded the official VM and renderer, and drives them by a fake clock.
/* global VirtualMachine, ScratchRender, ScratchStorage, ScratchSVGRenderer */
import { chanceAt } from './script-input.js';

const START = Date.UTC(2025, 0, 1, 12);
const FRAME_MS = 1000 / 30;
/** The blocks that a frame has time for: few enough that a game which spins is soon compared. */
const WORK_PER_FRAME = 12_000;
const WORK_PER_WARP = 5_000_000;
const WORK = { sensing_touchingcolor: 100, sensing_coloristouchingcolor: 100 };
const BROWSER_KEYS = { space: ' ', enter: 'Enter' };

const browserKey = (key) =>
  BROWSER_KEYS[key] ?? key.replace(/^(.)(.*) arrow$/, (_, a, b) => `Arrow${a.toUpperCase()}${b}`);

const real = { now: Date.now, random: Math.random, setTimeout: setTimeout.bind(globalThis) };
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

let renderer;

async function load(sb3) {
  const vm = new VirtualMachine();
  if (!renderer) {
    const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 360 });
    document.body.append(canvas);
    renderer = new ScratchRender(canvas);
  }
  vm.attachStorage(new (ScratchStorage.ScratchStorage ?? ScratchStorage)());
  vm.attachRenderer(renderer);
  vm.attachV2BitmapAdapter(new ScratchSVGRenderer.BitmapAdapter());
  await vm.loadProject(sb3);
  const loading = () => renderer._allSkins.some((skin) => skin._svgImage?.complete === false);
  do await new Promise((resolve) => real.setTimeout(resolve, 5));
  while (
    loading() ||
    renderer._allSkins.some((s) => s._svgImageLoaded === false && s.size[0] * s.size[1])
  );
  return vm;
}

/** Stands in for the audio engine, which keeps real time: each sound lasts as long as it says. */
function soundBank({ sounds }, clock) {
  const playing = new Map();
  const rateOf = (target) => 2 ** ((target.soundEffects?.pitch ?? 0) / 120);
  const end = (id) => (playing.get(id)?.resolve(), playing.delete(id));
  const each = (target, act) => playing.forEach((it, id) => it.target === target && act(it, id));
  sounds.forEach((sound, index) => (sound.soundId = index));
  return {
    playSound: (target, id) =>
      new Promise((resolve) => {
        end(id);
        const length = (1000 * sounds[id].sampleCount) / sounds[id].rate || 0;
        const rate = rateOf(target);
        playing.set(id, { target, resolve, rate, endsAt: clock.frameTime + length / rate });
      }),
    setEffects: (target) =>
      each(target, (it) => {
        it.endsAt = clock.frameTime + ((it.endsAt - clock.frameTime) * it.rate) / rateOf(target);
        it.rate = rateOf(target);
      }),
    stop: (target, id) => playing.get(id)?.target === target && end(id),
    stopAllSounds: (target) => each(target, (_, id) => end(id)),
    advanceTo: (time) => playing.forEach(({ endsAt }, id) => endsAt <= time && end(id)),
    dispose() {},
  };
}

function stateOf(runtime) {
  const data = ({ variables }) => {
    const of = (type) => Object.values(variables).filter((each) => each.type === type);
    const table = (type) => Object.fromEntries(of(type).map(({ name, value }) => [name, value]));
    return structuredClone({ variables: table(''), lists: table('list') });
  };
  const instance = (target) => {
    const { x, y, direction, visible, size, currentCostume: costume } = target;
    const says = target.getCustomState('Scratch.looks')?.text ?? '';
    return { x, y, direction, visible, size, costume, says, ...data(target) };
  };
  const stage = runtime.getTargetForStage();
  const sprites = runtime.targets
    .filter((target) => target.isSprite())
    .map((target) => ({
      ...instance(target),
      clones: target.sprite.clones.slice(1).map(instance),
    }));
  return { ...data(stage), backdrop: stage.currentCostume, sprites };
}

/**
 * Clicks the green flag, and gives the state after each frame. `inputs` has a list of calls for
 * each frame, named as our player's methods are. With `onlyLast`, the earlier states are null.
 */
export async function record(sb3, inputs, { seed, picture, onlyLast }) {
  const vm = await load(sb3);
  const { runtime } = vm;
  const clock = { frameStart: 0, frameTime: 0, offset: 0, work: 0, overrun: 0 };
  const banks = runtime.targets.map(({ sprite }) => (sprite.soundBank = soundBank(sprite, clock)));
  const states = [];
  const chance = chanceAt(seed, () => states.length);
  let utility;
  let alarms = [];
  let isAsking = false;
  let pointer = { x: 240, y: 180, canvasWidth: 480, canvasHeight: 360 };
  runtime.on('QUESTION', (question) => (isAsking = question !== null));
  runtime.audioEngine = null;
  runtime.currentStepTime = FRAME_MS;

  // Time moves with the blocks that are run, or a loop that waits for it would never end.
  for (const [opcode, run] of Object.entries(runtime._primitives)) {
    const work = WORK[opcode] ?? 1;
    // Speech is told apart by random ids, which must stay random.
    const random = /say|think|ask|clone/.test(opcode) ? real.random : chance;
    runtime._primitives[opcode] = (...given) => {
      utility = given[1];
      clock.work += work;
      Math.random = random;
      const result = run(...given);
      Math.random = real.random;
      return result;
    };
  }
  // "switch backdrop and wait" loses its thread when it starts a script, and throws. This mends it.
  const { startHats } = runtime;
  runtime.startHats = (...given) => {
    const thread = utility?.thread;
    const started = startHats.apply(runtime, given);
    if (thread) utility.thread = thread;
    return started;
  };
  runtime.sequencer.timer = {
    start() {},
    // Asked once a round. The first rounds take no time, as on a fast computer.
    timeElapsed() {
      const spent = clock.work / WORK_PER_FRAME;
      clock.offset = Math.max(clock.overrun, Math.floor(50 * spent - 25));
      return clock.offset;
    },
  };
  const { stepThread } = runtime.sequencer;
  runtime.sequencer.stepThread = function (thread) {
    const start = clock.work;
    let hasOverrun = false;
    thread.warpTimer = {
      timeElapsed() {
        if (clock.work - start < WORK_PER_WARP) return 0;
        if (!hasOverrun) clock.offset = clock.overrun += 500;
        hasOverrun = true;
        return Infinity;
      },
    };
    stepThread.call(this, thread);
  };
  // Drawing is slow without a graphics card. This is all of it that a project can notice.
  const { draw } = renderer;
  renderer.draw = () => {
    for (const id of renderer._drawList) {
      const { _visible, skin, scale } = renderer._allDrawables[id];
      if (_visible && skin?._svgImage) skin.getTexture(scale);
    }
  };

  const send = {
    keyDown: (key) => vm.postIOData('keyboard', { key: browserKey(key), isDown: true }),
    keyUp: (key) => vm.postIOData('keyboard', { key: browserKey(key), isDown: false }),
    mouseMove: (x, y) => vm.postIOData('mouse', (pointer = { ...pointer, x: 240 + x, y: 180 - y })),
    mouseDown: () => vm.postIOData('mouse', { ...pointer, isDown: true }),
    mouseUp: () => vm.postIOData('mouse', { ...pointer, isDown: false }),
    answer(text) {
      if (!isAsking) return;
      isAsking = false;
      runtime.emit('ANSWER', text);
    },
  };

  try {
    Date.now = () => START + clock.frameTime + clock.offset;
    globalThis.setTimeout = (action, ms) => {
      alarms.push({ action, at: clock.frameTime + clock.offset + (ms | 0) });
    };
    runtime.updateCurrentMSecs();
    vm.greenFlag();
    for (const calls of inputs) {
      for (const [name, ...given] of calls) send[name](...given);
      const frameStart = clock.frameStart + Math.max(FRAME_MS, clock.overrun);
      const time = Math.round(frameStart);
      for (const bank of banks) bank.advanceTo(time);
      const due = alarms.filter(({ at }) => at <= time);
      alarms = alarms.filter(({ at }) => at > time);
      for (const { action } of due) action();
      await nextTask();
      Object.assign(clock, { frameStart, frameTime: time, offset: 0, work: 0, overrun: 0 });
      runtime._step();
      states.push(onlyLast && states.length < inputs.length - 1 ? null : stateOf(runtime));
    }
  } finally {
    Date.now = real.now;
    globalThis.setTimeout = real.setTimeout;
    renderer.draw = draw;
  }
  if (picture) renderer.draw();
  const png = picture && renderer.canvas.toDataURL().split(',')[1];
  vm.clear();
  return { states, png };
}
