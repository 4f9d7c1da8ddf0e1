// node scratch-engine.js ENGINE FILE RUNS: runs a project to its end in one engine, and prints each
// run's CPU time and its variable r. With 0 runs it stops after the first frame. Each engine gets
// a process of its own, since they change globals and would share the JIT's view of the world.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInThisContext } from 'node:vm';

const [engine, file, runs] = process.argv.slice(2);
const requireFrom = (peer) => createRequire(new URL(`../peers/${peer}/`, import.meta.url));

async function blockwright(sb3) {
  const { loadProject } = await import('blockwright/scratch/node');
  const player = await loadProject(sb3, { seed: 1 });
  return {
    start: () => player.greenFlag(),
    step: () => (player.step(), !player.idle),
    draw: () => player.snapshot(),
    result: () => player.readState().variables.r,
  };
}

async function drive(vm, storage, sb3) {
  vm.attachStorage(storage);
  await vm.loadProject(sb3);
  const { runtime } = vm;
  runtime.currentStepTime = 1000 / 30;
  return {
    start: () => vm.greenFlag(),
    step: () => (runtime._step(), runtime.threads.length > 0),
    result: () => runtime.getTargetForStage().lookupVariableByNameAndType('r')?.value,
  };
}

function official(sb3) {
  const require = requireFrom('scratch');
  const Storage = require('scratch-storage');
  return drive(new (require('scratch-vm'))(), new (Storage.ScratchStorage ?? Storage)(), sb3);
}

function turbowarp(sb3, enabled) {
  const node = () => ({
    style: {},
    setAttribute() {},
    appendChild() {},
    insertBefore() {},
    removeAttribute() {},
    getContext() {},
    addEventListener() {},
  });
  const page = { ...node(), head: node(), body: node(), documentElement: node() };
  Object.assign(page, { createElement: node, createTextNode: node, querySelector: node });
  Object.assign(globalThis, { window: globalThis, self: globalThis, document: page });
  Object.assign(globalThis, { location: new URL('http://localhost/'), addEventListener() {} });
  globalThis.navigator ??= { userAgent: '' };
  const path =
    '../peers/turbowarp/node_modules/@turbowarp/packager/dist/scaffolding/scaffolding-min.js';
  runInThisContext(readFileSync(new URL(path, import.meta.url), 'utf8'));
  const { VM, Storage } = globalThis.Scaffolding.Packages ?? globalThis.Scaffolding;
  const vm = new VM();
  vm.setCompilerOptions({ enabled });
  return drive(vm, new Storage(), sb3);
}

const ENGINES = {
  Blockwright: blockwright,
  'scratch-vm': official,
  'TurboWarp, interpreted': (sb3) => turbowarp(sb3, false),
  'TurboWarp, compiled': (sb3) => turbowarp(sb3, true),
};

const project = await ENGINES[engine](readFileSync(file));
const times = [];
for (let run = 0; run < Number(runs); run++) {
  globalThis.gc?.();
  const before = process.cpuUsage();
  project.start();
  while (project.step());
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1000);
}
if (times.length === 0) {
  project.start();
  project.step();
  await project.draw?.();
}
console.log(`\n${JSON.stringify({ times, result: project.result(), uptime: performance.now() })}`);
process.exit();
