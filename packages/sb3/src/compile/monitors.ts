import { toMessage } from '#base';
import type { YamlFile } from '#base/yaml';
import type { MonitorJson } from '../archive/project-json.js';
import { DEFAULTS, type Manifest, type MonitorEntry } from '../manifest/model.js';
import { clipped, Problems, type Place } from '../problems.js';
import { quoted, type Grammar } from '../text/grammar.js';
import { valueAt, walk } from '../text/model.js';
import { parse } from '../text/parse.js';
import { specOf } from '../text/shapes.js';
import { say } from './messages.js';
import { findDatum, type Datum, type Project, type Target } from './project.js';
import { Resolver } from './resolve.js';

type Subject = Pick<MonitorJson, 'id' | 'opcode' | 'params' | 'spriteName' | 'value'>;

const MARGIN = 5;
const ROW = 27;
const LIST = { width: 100, height: 200 };
const COLUMN = 1.5 * LIST.width;
const MOST_TRIES = 50;

const heightOf = ({ height, mode }: MonitorEntry, isList: boolean) =>
  isList ? (height || LIST.height) + MARGIN : mode === 'slider' ? 2 * ROW : ROW;

const datumSubject = ({ id, kind, name, owner, value }: Datum): Subject => ({
  id,
  opcode: kind === 'list' ? 'data_listcontents' : 'data_variable',
  params: { [kind.toUpperCase()]: name },
  spriteName: owner.isStage ? null : owner.name,
  value: kind === 'list' ? [] : value,
});

function blockSubject(
  text: string,
  project: Project,
  target: Target,
  grammar: Grammar,
  at: Place,
  problems: Problems,
): Subject | undefined {
  const own = new Problems();
  const blocks = parse(text, grammar, own).scripts.flatMap((script) => script.blocks);
  const block = blocks[0];
  if (block)
    new Resolver(project, target, grammar, own).block(Object.assign(block, { written: undefined }));
  const fault = own.list.find(({ severity }) => severity === 'error');
  if (fault) return problems.error(at, fault.code, toMessage(fault));
  const spec = block && specOf(block);
  if (!block || blocks.length > 1 || !(block.spelled || spec?.monitor)) {
    const [timer, x] = [quoted(grammar, 'sensing_timer'), quoted(grammar, 'motion_xposition')];
    return problems.error(at, 'bad-monitor', say('cannotMonitor', { timer, x }));
  }
  if (spec?.spriteOnly && target.isStage)
    return problems.error(at, 'bad-monitor', say('monitorNeedsSprite'));
  const names = block.spelled?.names ?? spec!.slots.map(({ name }) => name);
  const values = names.map((_, index) => valueAt(block, index) ?? '');
  // The editor ticks a block in its palette by this id.
  const stem =
    !spec || spec.category === 'music' ? block.opcode : block.opcode.replace(/^[a-z]+_/, '');
  const owned = spec?.monitor !== 'project' && !target.isStage;
  return {
    id: [...(owned ? [target.name] : []), stem, ...values.map((value) => value.toLowerCase())].join(
      '_',
    ),
    opcode: block.opcode,
    params: Object.fromEntries(names.map((name, index) => [name, values[index]!])),
    spriteName: owned ? target.name : null,
    value: '',
  };
}

function subjectOf(
  entry: MonitorEntry,
  project: Project,
  grammar: Grammar,
  at: (key: string) => Place,
  problems: Problems,
): Subject | undefined {
  const [kind, ...more] = (['variable', 'list', 'block'] as const).filter(
    (key) => entry[key] !== undefined,
  );
  if (!kind || more.length > 0)
    return problems.error(at(''), 'bad-monitor', say('monitorNeedsOne'));
  const target = entry.sprite === undefined ? project.stage : project.sprites.get(entry.sprite);
  if (!target) {
    const advice = problems.didYouMean(
      entry.sprite!,
      project.sprites.keys(),
      say('leaveSpriteOut'),
    );
    return problems.error(
      at('sprite'),
      'unknown-sprite',
      say('unknownSprite', { name: clipped(entry.sprite!), advice }),
    );
  }
  const name = entry[kind]!;
  if (kind === 'block') return blockSubject(name, project, target, grammar, at(kind), problems);
  const datum = findDatum(project, target, kind, name);
  if (datum) return datumSubject(datum);
  const advice = problems.didYouMean(
    name,
    [...target[kind].keys(), ...project.stage[kind].keys()],
    say('addSprite'),
  );
  return problems.error(
    at(kind),
    `unknown-${kind}`,
    say(kind === 'list' ? 'unknownList' : 'unknownVariable', { name: clipped(name), advice }),
  );
}

/** The manifest's monitors, and a hidden one for whatever else a script shows: Scratch needs it. */
export function monitorsOf(
  manifest: Manifest,
  project: Project,
  grammar: Grammar,
  yaml: YamlFile,
  problems: Problems,
): MonitorJson[] {
  const monitors = new Map<string, MonitorJson>();
  const free = { x: MARGIN, y: MARGIN };
  const placed = (manifest.monitors ?? []).flatMap((entry) => {
    if (entry?.y === undefined || entry.visible === false) return [];
    const bottom = entry.y + heightOf(entry, entry.list !== undefined);
    return { x: entry.x ?? MARGIN, top: entry.y, bottom };
  });
  const add = (subject: Subject, entry: MonitorEntry) => {
    const given = <K extends keyof typeof DEFAULTS.monitor>(key: K) =>
      entry[key] ?? DEFAULTS.monitor[key];
    const isList = subject.opcode === 'data_listcontents';
    const height = heightOf(entry, isList);
    // Where there is no room left, it has to cover another.
    for (let tries = entry.y === undefined ? 0 : MOST_TRIES; tries < MOST_TRIES; tries++) {
      if (free.y + height > 360) Object.assign(free, { x: (free.x + COLUMN) % 450, y: MARGIN });
      const { x, y } = free;
      const other = placed.find(
        (each) => Math.abs(each.x - x) < COLUMN && each.top < y + height && y < each.bottom,
      );
      if (!other) break;
      free.y = other.bottom;
    }
    monitors.set(subject.id, {
      ...subject,
      mode: isList ? 'list' : given('mode'),
      width: given('width'),
      height: given('height'),
      x: entry.x ?? free.x,
      y: entry.y ?? free.y,
      visible: given('visible'),
      ...(!isList && {
        sliderMin: given('min'),
        sliderMax: given('max'),
        isDiscrete: given('discrete'),
      }),
    });
    if (entry.y === undefined) free.y += height;
  };
  manifest.monitors?.forEach((entry, index) => {
    const at = (key: string) => yaml.locate(['monitors', index, key]);
    const subject = entry && subjectOf(entry, project, grammar, at, problems);
    if (subject && monitors.has(subject.id))
      problems.error(at(''), 'duplicate-name', say('monitorTwice'));
    else if (subject) add(subject, entry);
  });
  for (const { blocks } of project.targets.flatMap(({ scripts }) => scripts)) {
    walk(blocks, ({ opcode, args }) => {
      const datum =
        (opcode === 'data_showvariable' || opcode === 'data_showlist') &&
        project.data.get(args[0]!);
      if (datum && !monitors.has(datum.id)) add(datumSubject(datum), { visible: false });
    });
  }
  return [...monitors.values()];
}
