import { isSameTarget, MANIFEST_FILE, outlineOf, textIn, type TargetOutline } from '#sb3/editing';
import { compile, type Files } from 'blockwright/sb3';
import {
  defineScratchServer,
  type SourceChange,
  type SourceHost,
} from 'blockwright/scratch/server';
import type { ScratchStage } from '../scratch-stage/scratch-stage.js';
import { hostOf } from '../scratch-stage/tools.js';
import { download } from '../shared/files.js';
import { translatable } from '../shared/widget-server.js';
import type { Builder } from './builder.js';
import type { OpenProject, Tab } from './open-project.js';

interface Parts {
  project: OpenProject;
  builder: Builder;
  stage?: ScratchStage;
  readonly: boolean;
  /** Resolves once the editor has its project. */
  opened(): Promise<unknown>;
}

/** Shows a target whose scripts change. The one that is showing stays if it can, wherever it moves. */
function tabFor({ files, target, tab }: OpenProject, next: Files): Tab {
  const targets = outlineOf(next)?.targets ?? [];
  const isShowing = (each: TargetOutline) => target !== undefined && isSameTarget(each, target);
  const isChanged = ({ source = '' }: TargetOutline) => next[source] !== files[source];
  const best =
    targets.find((each) => isChanged(each) && isShowing(each)) ??
    targets.find(isChanged) ??
    targets.find(isShowing);
  return best ? targets.indexOf(best) : tab;
}

/** The source tools for an editor, and the tools of its stage if it has one. */
export function serverFor({ project, builder, stage, readonly, opened }: Parts) {
  const ready =
    <Args extends unknown[], Result>(act: (...args: Args) => Result | Promise<Result>) =>
    async (...args: Args) => (await opened(), act(...args));

  /** Each file as a client was last given it. */
  const seen = new Map<string, string | undefined>();
  const isStale = (file: string) =>
    seen.has(file) && seen.get(file) !== textIn(project.files, file);
  const change = ({ apply, overwrites = [] }: SourceChange) => {
    const stale = overwrites.find(isStale);
    if (stale !== undefined) {
      throw new Error(
        `${stale} has been changed since you last saw it, so nothing was saved. Call read_source, and then try again.`,
      );
    }
    const files = apply(project.files);
    if (files === project.files) return;
    for (const file of new Set([...seen.keys(), ...overwrites]))
      if (!isStale(file)) seen.set(file, textIn(files, file));
    project.edit(files, { author: 'tool', tab: tabFor(project, files) });
  };
  const save = async () => {
    // `scratch build` replaces only a file that has the compiler's own name in it.
    const { sb3, name, diagnostics } = await compile(project.files, {
      agent: 'Blockwright editor',
    });
    if (!sb3) return { diagnostics };
    const file = `${name || 'project'}.sb3`;
    download(file, sb3 as BlobPart, 'application/x.scratch.sb3');
    return { diagnostics, file };
  };
  const source: SourceHost = {
    list: ready(() => [
      MANIFEST_FILE,
      ...Object.keys(project.files).filter((file) => /\.(scratch|svg)$/.test(file)),
    ]),
    read: ready((file: string) => textIn(project.files, file)),
    shown: (file, text) => seen.set(file, text),
    change: readonly ? undefined : ready(change),
    isBroken: async () => !(await builder.compile()).ok,
    compile: ready(async () => (await builder.compile()).diagnostics),
    reload: ready(() => builder.build({ afresh: true })),
  };
  const editing = { source, download: readonly ? undefined : ready(save) };
  if (!stage) return translatable('scratch', defineScratchServer(editing));
  const host = hostOf(stage);
  const player = ready(() => builder.settled().then(host.player));
  return translatable('scratch', defineScratchServer({ ...host, ...editing, player }));
}
