// `#sb3/draft`: compiles a project again and again while it is edited, each time only what changed.
import { own, type Diagnostic } from '#base';
import type { MonitorJson, TargetJson } from '../archive/project-json.js';
import { check, targetJson, warnOfUnusedFiles } from '../compile/compile.js';
import { Emitter, type BlockSource } from '../compile/emit.js';
import { insidePath, type Files } from '../compile/folder.js';
import { namesAt } from '../compile/menus.js';
import { monitorsOf } from '../compile/monitors.js';
import { findDatum, type Project, type Target } from '../compile/project.js';
import { isSameTarget, type Named } from '../editing/outline.js';
import { lintSteps } from '../lint/lint.js';
import { Problems } from '../problems.js';
import { walk, type Block } from '../text/model.js';
import { Declarer, type Declarations } from './declarations.js';
import { apart, dependsOn, readTarget, type Reading } from './reading.js';
import { Repertoire } from './repertoire.js';

/**
 * A project as a player takes it. A target, variable, list or stacked block has the same id in
 * each draft, even if it was renamed or edited. A `json` or its `blocks` is the same object as
 * last time if it has not changed.
 */
export interface Draft {
  targets: { id: string; json: TargetJson }[];
  /** Those of the manifest come first, in its order. */
  monitors: MonitorJson[];
  assets: Map<string, Uint8Array>;
  /** False if a script has an error, and so is left out or is there in an older version. */
  isSound: boolean;
}

interface Part {
  target: Target;
  reading: Reading;
  repertoire: Repertoire;
  json: TargetJson;
}

const withScripts = (target: Target, { scripts, comments, definitions }: Reading): Target => ({
  ...target,
  scripts,
  comments,
  definitions,
});

const missingFrom = (some: Map<string, string>, others: Map<string, string>) =>
  [...some].flatMap(([key, name]) => (others.has(key) ? [] : name));

/** Follows one project. One call of `draft` must end before the next begins. */
export class Drafter {
  #count = 0;
  readonly #newId = () => `d${(++this.#count).toString(36)}`;
  readonly #declarer = new Declarer(this.#newId);
  #declared?: Declarations;
  #parts = new Map<string, Part>();
  #last?: { files: Files; draft: Draft };

  /** There is none while the manifest has an error. */
  async draft(files: Files): Promise<Draft | undefined> {
    if (this.#last?.files === files) return this.#last.draft;
    const declared = await this.#declarer.read(files);
    if (!declared) return undefined;
    const { project, grammar, members, names } = declared;
    const was = this.#declared ?? declared;
    const renamed =
      was === declared ? [] : [...missingFrom(names, was.names), ...missingFrom(was.names, names)];

    const parts = new Map<string, Part>();
    for (const { id, target } of members) {
      const old = this.#parts.get(id);
      const content = contentOf(files, target.file);
      const repertoire = old?.repertoire ?? new Repertoire(this.#newId);
      let reading = grammar === was.grammar ? old?.reading : undefined;
      if (
        reading?.content !== content ||
        reading.file !== target.file ||
        dependsOn(reading, renamed)
      ) {
        reading = readTarget(project, target, content, grammar);
        repertoire.update(project, withScripts(target, reading), reading);
      }
      const isSame = old?.target === target && old.reading === reading;
      const json = isSame
        ? old.json
        : targetJson(target, { blocks: repertoire.blocks, comments: {} });
      parts.set(id, { target, reading, repertoire, json });
    }
    [this.#declared, this.#parts] = [declared, parts];
    const draft = {
      targets: [...parts].map(([id, { json }]) => ({ id, json })),
      monitors: this.#monitors(),
      assets: declared.assets.files,
      isSound: [...parts.values()].every(({ reading }) =>
        reading.diagnostics.every(({ severity }) => severity !== 'error'),
      ),
    };
    this.#last = { files, draft };
    return draft;
  }

  #monitors(): MonitorJson[] {
    const { manifest, project, grammar, yaml, data } = this.#declared!;
    const shown = apart(project);
    shown.targets = [...this.#parts.values()].map(({ target, reading }) => {
      for (const { args } of reading.shows) {
        const datum = data.get(reading.data.get(args[0]!)?.id ?? '');
        if (datum) shown.data.set(args[0]!, datum);
      }
      return { ...target, scripts: [{ blocks: reading.shows }] };
    });
    return monitorsOf(manifest, shown, grammar, yaml, new Problems());
  }

  /**
   * What `check` would give. For the files of the last draft it parses nothing. It awaits `rest`
   * between its steps, and gives up if that resolves to false.
   */
  async check(files: Files, rest: () => Promise<boolean>): Promise<Diagnostic[] | undefined> {
    if (this.#last?.files !== files) return check(files);
    const { project: declared, data, assets } = this.#declared!;
    const [parts, { monitors }] = [[...this.#parts.values()], this.#last.draft];
    const targets = parts.map(({ target, reading }) => withScripts(target, reading));
    const sprites = new Map(targets.slice(1).map((each) => [each.name, each]));
    const project: Project = { ...apart(declared), targets, stage: targets[0]!, sprites };
    const problems = new Problems();
    for (const diagnostic of assets.problems.list) problems.add(diagnostic);
    const listing = Object.keys(files).map((path) => insidePath(path) ?? path);
    const steps = [
      ...parts.map(({ reading }) => () => {
        for (const diagnostic of reading.diagnostics) problems.add(diagnostic);
        for (const [choice, { id }] of reading.data) project.data.set(choice, data.get(id)!);
        for (const [block, cap] of reading.detached) project.detached.set(block, cap);
      }),
      () => warnOfUnusedFiles(listing.sort(), assets.reader.asked, problems),
      ...lintSteps(project, monitors, problems, this.#declared!.grammar),
    ];
    for (const step of steps) {
      if (!(await rest())) return undefined;
      step();
    }
    return problems.sorted();
  }

  #find(named: Named): [string, Part] | [] {
    return [...this.#parts].find(([, part]) => isSameTarget(part.target, named)) ?? [];
  }

  /** The id of a target, and that of the script that starts at a line of its text. */
  idsOf(target: Named, line = 0): { target?: string; script?: string } {
    const [id, part] = this.#find(target);
    return { target: id, script: part?.repertoire.topAt(line) };
  }

  sourceOf(blockId: string): BlockSource | undefined {
    const parts = [...this.#parts.values()];
    return parts
      .find(({ repertoire }) => repertoire.sources.has(blockId))
      ?.repertoire.sources.get(blockId);
  }

  /** Compiles a stack in a sheet's form that is no part of the text. Undefined if it cannot be. */
  stack(owner: Named, blocks: Block[]): TargetJson['blocks'] | undefined {
    const [, part] = this.#find(owner);
    if (!part || blocks.length === 0) return undefined;
    const project = apart(this.#declared!.project);
    let isSound = true;
    walk(blocks, (block) => {
      isSound &&= block.opcode !== 'unknown';
      block.args.forEach((value, index) => {
        const kind = namesAt(block, index);
        if (value.kind !== 'choice' || (kind !== 'variable' && kind !== 'list')) return;
        const datum = findDatum(
          project,
          block.global ? project.stage : part.target,
          kind,
          value.value,
        );
        if (datum) project.data.set(value, datum);
        else isSound = false;
      });
    });
    const target = withScripts(part.target, part.reading);
    return isSound ? new Emitter(project, this.#newId).script(target, blocks) : undefined;
  }
}

function contentOf(files: Files, file: string | undefined): Files[string] {
  if (file === undefined) return '';
  return own(files, file) ?? files[Object.keys(files).find((path) => insidePath(path) === file)!]!;
}
