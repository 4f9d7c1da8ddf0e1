// Adds a sprite, costume, backdrop or sound to a project that may be half written.
import { MessageError } from '#base';
import {
  addAsset,
  addSprite,
  appendAsset,
  DEFAULT_COSTUME,
  filesNamedIn,
  freeAssetName,
  freeSpriteName,
  measureImage,
  renameAsset,
  renameFile,
  replaceAsset,
  sameTarget,
  soundOutline,
  type AssetKind,
  type TargetOutline,
} from '#sb3/editing';
import type { Files } from 'blockwright/sb3';
import { say } from './messages.js';
import { targetNamed } from './parts.js';
import { endingOf, isProjectFile, isSourceFile } from './paths.js';
import { noSuch } from './reports.js';

/** A picture or a sound: new content, or a file of the project's. */
export interface Origin {
  /** The name that it came with, if any. */
  name: string;
  content?: Files[string];
  file?: string;
}

export interface Addition {
  kind: 'sprite' | 'costume' | 'backdrop' | 'sound';
  name?: string;
  sprite?: string;
  origin?: Origin;
}

const targetsOf = (files: Files) => soundOutline(files).targets;
const again = (files: Files, target: TargetOutline) => sameTarget(soundOutline(files), target)!;

/** A script file that was written ahead of its sprite, under the usual name, becomes the sprite's. */
function withSprite(files: Files, name: string): Files {
  const named = filesNamedIn(soundOutline(files));
  const isWaiting = (file: string) =>
    file.endsWith('.sprite.scratch') && file === file.toLowerCase() && !named.has(file);
  const some = (waiting: boolean) =>
    Object.fromEntries(Object.entries(files).filter(([file]) => isWaiting(file) === waiting));
  return { ...addSprite(some(false), name), ...some(true) };
}

/** The name of the sprite that gets it, or undefined for the stage. */
function ownerName(files: Files, { kind, name, sprite, origin }: Addition): string | undefined {
  if (kind === 'backdrop') return undefined;
  const targets = targetsOf(files);
  const sprites = targets.slice(1);
  // A slip of capitals is not to make a second sprite.
  const spelt = (given: string) => {
    const alike = sprites.filter((each) => each.name.toLowerCase() === given.toLowerCase());
    return alike.length === 1 ? alike[0]!.name : given;
  };
  if (kind === 'sprite') {
    const chosen = name ?? sprite ?? origin?.name;
    const costumes = targetNamed(targets, spelt(chosen ?? ''))?.costumes ?? [];
    const isDressed = costumes.some(({ file }) => Object.hasOwn(files, file));
    // The same picture again is another sprite, unless the model names the one that it means.
    if (chosen && isDressed && !name && !sprite) return freeSpriteName(soundOutline(files), chosen);
    if (chosen) return spelt(chosen);
    throw new MessageError(say('needsName'));
  }
  if (sprite) return targetNamed(targets, sprite)?.isStage ? undefined : spelt(sprite);
  if (sprites.length === 1) return sprites[0]!.name;
  throw new MessageError(say('whichSprite', { names: targets.map((each) => each.name) }));
}

/** Where an asset goes, and what it is to be called. */
interface Place {
  target: TargetOutline;
  key: AssetKind;
  name: string;
  /** It is the sprite's first look, and takes the place of the ready-made or an awaited one. */
  isFirst: boolean;
}

/** The asset that the manifest names already, and has no file for, is given this content. */
function withContent(files: Files, { target, key, name, isFirst }: Place, content: Files[string]) {
  const awaited = target[key].filter(({ file }) => !Object.hasOwn(files, file));
  const isSame = (each: { name: string }) => each.name.toLowerCase() === name.toLowerCase();
  const waiting = awaited.find(isSame) ?? (isFirst ? awaited[0] : undefined);
  if (waiting) {
    const filled = replaceAsset(files, target, waiting, content, waiting.center);
    const { file } = again(filled, target)[key][target[key].indexOf(waiting)]!;
    // Under the path that was awaited, it also serves the other sprites that name it.
    const fits = endingOf(file) === endingOf(waiting.file);
    return { files: fits ? { ...files, [waiting.file]: content } : filled, name: waiting.name };
  }
  const free = freeAssetName(target, key, name);
  // An asset is named after its file, less what looks like a folder or an ending.
  const added = (isFirst ? appendAsset : addAsset)(
    files,
    target,
    key,
    free.replace(/[./\\]/g, ' '),
    content,
  );
  const owner = again(added, target);
  return { files: renameAsset(added, owner, key, owner[key].at(-1)!, free), name: free };
}

/** The file stays where it is, so that a later change to it shows. A drawing may be yet to come. */
function withFile(files: Files, place: Place, file: string) {
  const { target, key } = place;
  const { [file]: content, ...others } = files;
  const present = target[key].find((each) => each.file === file);
  if (present) return { files, name: present.name };
  if (content === undefined && (key === 'sounds' || !isSourceFile(file)))
    throw noSuch('file', file, Object.keys(files).filter(isProjectFile));
  const { files: added, name } = withContent(others, place, content ?? DEFAULT_COSTUME);
  const copy = again(added, target)[key].find((each) => each.name === name)!.file;
  const moved = { ...renameFile(added, copy, file) };
  if (content === undefined) delete moved[file];
  return { files: moved, name };
}

function sizeOf(content: Files[string] = ''): string {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const { size, resolution = 1 } = measureImage(bytes) ?? {};
  return size ? `, ${size.map((each) => Math.round(each / resolution)).join(' by ')}` : '';
}

/** Gives the files, and what was done in words. A sprite that is not there yet is made. */
export function add(files: Files, addition: Addition): { files: Files; done: string } {
  const { kind, origin } = addition;
  const sprite = ownerName(files, addition);
  const find = () =>
    targetsOf(files).find((each) => (each.isStage ? undefined : each.name) === sprite);
  const isNew = !find();
  if (isNew) files = withSprite(files, sprite!);
  const target = find()!;
  const made = `Added the sprite “${sprite}”, whose scripts are in ${target.source}.`;
  if (!origin) return { files, done: isNew ? made : `The sprite “${sprite}” is there already.` };

  const key = kind === 'sound' ? 'sounds' : 'costumes';
  const name = (kind === 'sprite' ? origin.name || sprite : (addition.name ?? origin.name)) || kind;
  const place: Place = { target, key, name, isFirst: isNew || kind === 'sprite' };
  const added = origin.file
    ? withFile(files, place, origin.file)
    : withContent(files, place, origin.content!);
  files = added.files;
  const owner = again(files, target);
  const noun = kind === 'sound' ? kind : target.isStage ? 'backdrop' : 'costume';
  const { file } = owner[key].find(({ name }) => name === added.name)!;
  const names = owner[key].map(({ name }) => name).join(', ');
  const done = `Gave ${owner.name} the ${noun} “${added.name}” (${file}${sizeOf(files[file])}). Its ${noun}s: ${names}.`;
  return { files, done: isNew ? `${made} ${done}` : done };
}
