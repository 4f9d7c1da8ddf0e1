// Renames and deletes the parts of a project, which a model gives by their names.
import { MessageError } from '#base';
import {
  countUses,
  filesNamedIn,
  messagesIn,
  removeAsset,
  removeDatum,
  removeFile,
  removeSprite,
  renameAsset,
  renameDatum,
  renameFile,
  renameMessage,
  renameSprite,
  soundOutline,
  type TargetOutline,
} from '#sb3/editing';
import type { Files } from 'blockwright/sb3';
import { say } from './messages.js';
import { endingOf, isProjectFile, movablePath } from './paths.js';
import { noSuch } from './reports.js';

export interface PartName {
  kind: 'sprite' | 'costume' | 'backdrop' | 'sound' | 'variable' | 'list' | 'message' | 'file';
  name: string;
  sprite?: string;
}

interface Part {
  rename(to: string): Files;
  /** A message has none: it is there for as long as a block uses it. */
  remove?(): Files;
  /** The number of blocks that go with it. */
  blocks?(): number;
}

const namesOf = (items: readonly { name: string }[]) => items.map(({ name }) => name);

/** A sprite may itself be called Stage. */
export const targetNamed = (targets: TargetOutline[], name: string) =>
  targets.findLast((each) => each.name === name) ??
  (/^(stage|global)$/i.test(name) ? targets[0] : undefined);

/** Unless a sprite is named, it is the stage's, or else that of the only sprite that has it. */
function ownerOf(
  files: Files,
  { kind, name, sprite }: PartName,
  namesIn: (target: TargetOutline) => string[],
): TargetOutline {
  const { targets } = soundOutline(files);
  const [stage, sprites] = [targets[0]!, targets.slice(1)];
  let candidates = kind === 'backdrop' ? [stage] : kind === 'costume' ? sprites : targets;
  const isDatum = kind === 'variable' || kind === 'list';
  if (sprite && kind !== 'backdrop') {
    const named = targetNamed(targets, sprite);
    if (!named) throw noSuch('sprite', sprite, namesOf(sprites));
    candidates = isDatum ? [named, stage] : [named];
  }
  const owners = candidates.filter((each) => namesIn(each).includes(name));
  if (owners.length === 0) throw noSuch(kind, name, candidates.flatMap(namesIn), sprite);
  if (owners.length === 1 || sprite || (isDatum && owners[0]!.isStage)) return owners[0]!;
  throw new MessageError(say('whichSprite', { names: namesOf(owners) }));
}

function filePart(files: Files, name: string): Part {
  const file = movablePath(name);
  const known = [...Object.keys(files), ...filesNamedIn(soundOutline(files))];
  if (!known.includes(file)) throw noSuch('file', name, known.filter(isProjectFile));
  return {
    rename(to) {
      if (endingOf(to) !== endingOf(file))
        throw new MessageError(say('needsEnding', { ending: endingOf(file) }));
      return renameFile(files, file, movablePath(to));
    },
    remove: () => removeFile(files, file),
  };
}

export function findPart(files: Files, given: PartName): Part {
  const { kind, name } = given;
  if (kind === 'file') return filePart(files, name);
  if (kind === 'message') {
    const messages = messagesIn(files);
    if (!messages.some((each) => each.toLowerCase() === name.toLowerCase()))
      throw noSuch(kind, name, messages);
    return { rename: (to) => renameMessage(files, name, to) };
  }
  if (kind === 'sprite') {
    const sprites = soundOutline(files).targets.slice(1);
    const sprite = sprites.find((each) => each.name === name);
    if (!sprite) throw noSuch(kind, name, namesOf(sprites));
    return {
      rename: (to) => renameSprite(files, sprite, to),
      remove: () => removeSprite(files, sprite),
    };
  }
  if (kind === 'variable' || kind === 'list') {
    const key = `${kind}s` as const;
    const datum = { owner: ownerOf(files, given, (each) => each[key]), kind: key, name };
    return {
      rename: (to) => renameDatum(files, datum, to),
      remove: () => removeDatum(files, datum),
      blocks: () => countUses(files, datum),
    };
  }
  const key = kind === 'sound' ? 'sounds' : 'costumes';
  const owner = ownerOf(files, given, (each) => namesOf(each[key]));
  const asset = owner[key].find((each) => each.name === name)!;
  return {
    rename: (to) => renameAsset(files, owner, key, asset, to),
    remove: () => removeAsset(files, owner, asset),
  };
}
