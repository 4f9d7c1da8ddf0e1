// The tools touch no other files than these, whatever else a project's folder holds.
import { MessageError } from '#base';
import { insidePath, MANIFEST_FILE } from '#sb3/editing';
import { say } from './messages.js';

/** Those that are read and written as text. */
export const isSourceFile = (file: string) =>
  file === MANIFEST_FILE || /\.(scratch|svg)$/.test(file);

const isAssetFile = (file: string) => /\.(svg|png|jpe?g|gif|bmp|wav|mp3)$/i.test(file);

export const isProjectFile = (file: string) => isSourceFile(file) || isAssetFile(file);

export const endingOf = (file: string) => file.slice(file.lastIndexOf('.')).toLowerCase();

export function sourcePath(file: string): string {
  const path = insidePath(file);
  if (path && isSourceFile(path)) return path;
  throw new MessageError(say('notSource', { file, manifest: MANIFEST_FILE }));
}

/** A file that can be added, renamed or deleted. */
export function movablePath(file: string): string {
  const path = insidePath(file);
  if (path && path !== MANIFEST_FILE && isProjectFile(path)) return path;
  throw new MessageError(say('notMovable', { file }));
}
