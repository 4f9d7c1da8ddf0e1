// What differs between two drafts is done to the running project. All else stays as it has come to be.
import type { MonitorJson, TargetJson } from '#sb3/archive';
import { BLOCKS } from '../blocks/catalogue.js';
import { Compiler } from '../engine/compiler.js';
import { createMonitor } from '../engine/create-monitor.js';
import { Holder } from '../engine/holder.js';
import type { Monitor } from '../engine/monitor.js';
import type { Runtime } from '../engine/runtime.js';
import type { Costume, Sprite, Target } from '../engine/target.js';
import { clamp } from '../engine/values.js';

export const isSame = (a: unknown, b: unknown) =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

const SETTINGS = [
  'x',
  'y',
  'size',
  'direction',
  'visible',
  'draggable',
  'rotationStyle',
  'volume',
  'currentCostume',
] as const;

export type Settings = Pick<TargetJson, (typeof SETTINGS)[number]>;

export function changedSettings(before: TargetJson, after: TargetJson): Settings {
  const changed = SETTINGS.filter((key) => before[key] !== after[key]);
  const settings: Settings = Object.fromEntries(changed.map((key) => [key, after[key]]));
  // Whoever works on a sprite's costumes must see the one that it is to wear.
  if (!isSame(before.costumes, after.costumes)) settings.currentCostume = after.currentCostume;
  return settings;
}

export function applySettings(runtime: Runtime, target: Target, settings: Settings): void {
  const { visible, currentCostume, ...plain } = settings;
  Object.assign(target, plain);
  if (currentCostume !== undefined) target.wear(currentCostume);
  if (visible !== undefined) target.show(visible);
  if (plain.volume !== undefined) runtime.sounds.adjust(target);
  target.body.stale = true;
  runtime.revision++;
}

/** Compiled blocks of any sprite hold on to variables and lists, so those that stay are kept. */
export function changeData(sprite: Sprite, before: TargetJson, after: TargetJson): void {
  if (isSame([before.variables, before.lists], [after.variables, after.lists])) return;
  const { variables, lists, instances } = sprite;
  const held = instances.map((target) => ({
    values: new Map(variables.map(({ id }, at) => [id, target.variableAt(at)])),
    items: new Map(lists.map(({ id }, at) => [id, target.listAt(at)])),
  }));
  const [oldVariables, oldLists] = [variables.splice(0), lists.splice(0)];
  for (const [id, [name]] of Object.entries(after.variables)) {
    const kept = oldVariables.find((each) => each.id === id) ?? { id, cell: new Holder(0) };
    variables.push(Object.assign(kept, { name }));
  }
  for (const [id, [name]] of Object.entries(after.lists))
    lists.push(
      Object.assign(oldLists.find((each) => each.id === id) ?? { id, items: [] }, { name }),
    );
  instances.forEach((target, index) => {
    const { values, items } = held[index]!;
    target.enter();
    for (const { id, cell } of variables) {
      const [, first] = after.variables[id]!;
      cell.value = before.variables[id]?.[1] === first ? values.get(id)! : first;
    }
    for (const list of lists) {
      const [, first] = after.lists[list.id]!;
      list.items = isSame(before.lists[list.id]?.[1], first) ? items.get(list.id)! : [...first];
    }
  });
}

/** Each clone keeps its costume, by name or else by place. */
export function changeCostumes(sprite: Sprite, costumes: Costume[]): void {
  const worn = sprite.instances.map(({ costume }) => costume.name);
  sprite.costumes = costumes;
  sprite.numberCostumes();
  sprite.instances.forEach((target, index) => {
    const place = sprite.costumeNumbers.get(worn[index]!) ?? target.costumeIndex;
    target.costumeIndex = clamp(place, 0, costumes.length - 1);
    target.body.forgetOutline();
    target.changed();
  });
}

export interface Watch {
  json: MonitorJson;
  monitor: Monitor;
}

/** Blocks that show or hide a monitor hold on to it, so it lasts as long as its variable does. */
export function changeMonitors(runtime: Runtime, before: Watch[], after: MonitorJson[]): Watch[] {
  const known = new Map(before.map((watch) => [watch.json.id, watch]));
  const watches = after.flatMap((json) => {
    const old = known.get(json.id);
    if (old && isSame({ ...old.json, value: 0 }, { ...json, value: 0 })) return old;
    const sprite = json.spriteName ? runtime.sprites.get(json.spriteName)! : runtime.stage.sprite;
    const made = createMonitor(json, new Compiler(runtime, sprite, {}, BLOCKS))!;
    const kept =
      old?.monitor ?? runtime.monitors.find(({ source }) => source && source === made.source);
    if (!kept) return { json, monitor: made };
    const visible = old?.json.visible === json.visible ? kept.visible : made.visible;
    return { json, monitor: Object.assign(kept, made, { visible, scroll: kept.scroll }) };
  });
  const listed = new Set(watches.map(({ monitor }) => monitor));
  const unlisted = runtime.monitors.filter((each) => each.source && !listed.has(each));
  const exists = ({ source }: Monitor) =>
    [runtime.stage.sprite, ...runtime.sprites.values()].some(({ variables, lists }) =>
      [...variables, ...lists].includes(source!),
    );
  for (const monitor of unlisted) monitor.visible = false;
  runtime.monitors.splice(0, Infinity, ...listed, ...unlisted.filter(exists));
  runtime.revision++;
  return watches;
}
