import type { BlockJson, MonitorJson } from '#sb3/archive';
import { Site, type Compiler } from './compiler.js';
import type { Monitor } from './monitor.js';
import { finish, Thread } from './thread.js';
import { clamp } from './values.js';
import { lookUp, type List, type Variable } from './variables.js';

/** A label is the end of an opcode, or a choice, with its spaces put back. */
const LABELS = [
  'x position',
  'y position',
  'days since 2000',
  'day of week',
  'mouse down?',
  'mouse x',
  'mouse y',
  'online?',
];

function labelOf({ opcode, params }: MonitorJson): string {
  const name = opcode.slice(opcode.indexOf('_') + 1);
  if (name.endsWith('numbername')) return `${name.slice(0, -10)} ${params.NUMBER_NAME}`;
  const words = name === 'current' ? String(params.CURRENTMENU).toLowerCase() : name;
  return LABELS.find((label) => label.replace(/\W/g, '') === words) ?? words.replace('getT', 't');
}

/** Undefined for the monitor of a variable or list that has been deleted. */
export function createMonitor(json: MonitorJson, compiler: Compiler): Monitor | undefined {
  const { runtime, sprite } = compiler;
  const { opcode, params, id } = json;
  const [mine, shared] = [sprite, runtime.stage.sprite].map((each): (Variable | List)[] =>
    opcode === 'data_variable' ? each.variables : each.lists,
  );
  const name = String(params.VARIABLE ?? params.LIST);
  if (opcode.startsWith('data_') && !lookUp(mine!, shared!, id, name)) return undefined;
  const block: BlockJson = { opcode, inputs: {}, fields: {} };
  for (const [name, value] of Object.entries(params)) block.fields[name] = [value, id];
  const site = new Site(compiler, id, block, { depth: 0, counters: 0 });
  const list = opcode === 'data_listcontents' ? site.list() : undefined;
  const variable = opcode === 'data_variable' ? site.variable() : undefined;
  const source = list ?? variable;
  const cell = compiler.reporter(site);
  const script = { index: -1, blockId: id, start: finish, restarts: false };
  const thread = new Thread(runtime.clock, sprite.original, script);
  const [min, max] = [json.sliderMin ?? 0, json.sliderMax ?? 100];
  return {
    label: `${sprite.isStage ? '' : `${sprite.name}: `}${source?.name ?? labelOf(json)}`,
    category: opcode.split('_')[0]!,
    mode: list
      ? 'list'
      : json.mode === 'large' || (json.mode === 'slider' && variable)
        ? json.mode
        : 'default',
    visible: json.visible ?? false,
    x: json.x ?? undefined,
    y: json.y ?? undefined,
    width: clamp(json.width || 100, 60, 480),
    height: clamp(json.height || 200, 60, 360),
    scroll: 0,
    min: Math.min(min, max),
    max: Math.max(min, max),
    step: json.isDiscrete === false ? 0.01 : 1,
    source,
    read: () => runtime.visit(sprite.original, () => list?.items ?? cell.read(thread)),
    write(value) {
      const stepped = Math.round(clamp(value, this.min, this.max) / this.step) * this.step;
      if (variable)
        runtime.visit(sprite.original, () => (variable.cell.value = +stepped.toFixed(2)));
    },
  };
}

/** The monitor of a variable or list. One is made, hidden, if the project saved none. */
export function monitorOf(source: Variable | List, compiler: Compiler): Monitor {
  const { runtime, sprite } = compiler;
  let monitor = runtime.monitors.find((each) => each.source === source);
  if (!monitor) {
    const [opcode, field] =
      'items' in source ? ['data_listcontents', 'LIST'] : ['data_variable', 'VARIABLE'];
    const params = { [field]: source.name };
    monitor = createMonitor({ id: source.id, mode: 'default', opcode, params }, compiler)!;
    if (![...sprite.variables, ...sprite.lists].includes(source)) monitor.label = source.name;
    runtime.monitors.push(monitor);
  }
  return monitor;
}
