import { MANIFEST_FILE, textIn } from '#sb3/editing';
import { defineScratchServer, type SourceHost } from 'blockwright/scratch/server';
import type { ScratchStage } from '../scratch-stage/scratch-stage.js';
import { hostOf } from '../scratch-stage/tools.js';
import type { Builder } from './builder.js';
import type { Draft } from './draft.js';

interface Parts {
  draft: Draft;
  builder: Builder;
  stage?: ScratchStage;
  readonly: boolean;
  /** Resolves once the editor has its project. */
  opened(): Promise<unknown>;
}

/** The source tools for an editor, and the tools of its stage if it has one. */
export function serverFor({ draft, builder, stage, readonly, opened }: Parts) {
  const ready =
    <Args extends unknown[], Result>(act: (...args: Args) => Result | Promise<Result>) =>
    async (...args: Args) => (await opened(), act(...args));

  const write = (file: string, text: string) => {
    const owner = draft.outline.targets.findIndex(({ source }) => source === file);
    if (owner >= 0) draft.tab = owner;
    draft.edit({ ...draft.files, [file]: text }, { cause: 'tool' });
  };
  const source: SourceHost = {
    list: ready(() => [
      MANIFEST_FILE,
      ...Object.keys(draft.files).filter((file) => /\.(scratch|svg)$/.test(file)),
    ]),
    read: ready((file: string) => textIn(draft.files, file)),
    write: readonly ? undefined : ready(write),
    compile: ready(async () => (await builder.compile()).diagnostics),
    reload: ready(() => builder.build({ afresh: true })),
  };
  if (!stage) return defineScratchServer({ source });
  const host = hostOf(stage);
  const player = ready(() => builder.settled().then(host.player));
  return defineScratchServer({ ...host, player, source });
}
