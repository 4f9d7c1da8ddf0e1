/* A unit's folder, where a command takes one in place of a lesson's. */
import { basename, dirname, join } from 'node:path';
import type { Diagnostic } from '#base';
import { isUnitFolder } from '#lesson/marking';
import { auditLesson, type Audit, type Unit } from 'blockwright/lesson';
import { loadUnit } from 'blockwright/lesson/node';
import { InputError, worded } from '../../output.js';
import { requireSound } from './require-sound.js';
import { unitMessages as say } from './unit-messages.js';

export interface OpenedUnit {
  /** Undefined if it cannot be read. One that only fails an audit can still be shown. */
  unit?: Unit;
  /** One for each lesson, if the unit can be read. */
  parts: { path: string; solution?: string | Uint8Array; scores: Omit<Audit, 'diagnostics'> }[];
  diagnostics: Diagnostic[];
  inputs: string[];
}

const isManifest = (path: string) => /^unit\.ya?ml$/i.test(basename(path));

export const isUnit = (path: string) => isManifest(path) || isUnitFolder(path);

const folderOf = (path: string) => (isManifest(path) ? dirname(path) : path);

/** Reads a unit and audits its lessons. The paths that come back lead from the working folder. */
export async function openUnit(path: string): Promise<OpenedUnit> {
  const root = folderOf(path);
  const read = await loadUnit(path);
  const placed = (folder: string, diagnostics: Diagnostic[]) =>
    diagnostics.map((each) => ({ ...each, file: join(root, folder, each.file ?? '') }));
  const diagnostics: Diagnostic[] = placed('', read.diagnostics);
  const parts: OpenedUnit['parts'] = [];
  for (const part of read.parts.filter((each) => each.ok)) {
    const { diagnostics: faults, ...scores } = await auditLesson(part);
    diagnostics.push(...placed(part.folder, faults));
    parts.push({ path: join(root, part.folder), solution: part.solution, scores });
  }
  const inputs = read.inputs.map((input) => join(root, input));
  return { unit: read.unit, parts, diagnostics, inputs };
}

export const requireUnit = ({ unit, diagnostics }: OpenedUnit, json?: boolean): Unit =>
  requireSound(unit, diagnostics, json);

/** Ends a command that is about one lesson, and names those that it could be given. */
export async function refuseUnit(path: string): Promise<never> {
  const { parts } = await loadUnit(path);
  const folders = parts.map(({ folder }) => `\n  ${join(folderOf(path), folder)}`).join('');
  throw new InputError(worded(say('oneLesson', { path })) + folders);
}
