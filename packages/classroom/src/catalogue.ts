/* The lessons and units that the server offers: the folders of one folder, as they are now. */
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { defineMessages, formatDiagnostic, hashOf, isError } from '#base';
import { isUnitFolder } from '#lesson/marking';
import { LESSON_FILE, UNIT_FILE, withoutHidden } from '#lesson';
import { FileError, stampOf } from '#work/node';
import type { Lesson, Unit } from 'blockwright/lesson';
import { loadLesson, loadUnit } from 'blockwright/lesson/node';
import { ClassroomError } from './errors.js';

const say = defineMessages('classroom.catalogue', {
  left: '{folder} is not offered until that is mended.',
  kept: '{folder} stays as it was until that is mended.',
  single: '{folder} is one lesson or unit. Give the folder that holds it.',
  none: '{folder} holds no lesson or unit that can be read. Each is a folder in it, as “blockwright lesson new” makes.',
});

/** How long what was read is trusted before the disk is looked at again. */
const FRESH_MS = 1000;

/** A lesson or a unit, whole, with its hidden checks. */
export interface Activity {
  /** Its folder's name. */
  name: string;
  title: string;
  lessons: Lesson[];
  unit?: Unit;
}

interface Entry {
  activity?: Activity;
  inputs: string[];
  stamp: string;
}

const editions = new WeakMap<Lesson, string>();

/** Changes when a page that has the lesson already could no longer have its work checked. */
export function editionOf(lesson: Lesson): string {
  if (!editions.has(lesson))
    editions.set(lesson, hashOf(JSON.stringify([lesson.starter, withoutHidden(lesson).checks])));
  return editions.get(lesson)!;
}

const hasManifest = (folder: string) =>
  [LESSON_FILE, UNIT_FILE].some((file) => existsSync(join(folder, file)));

async function read(folder: string, name: string) {
  if (isUnitFolder(folder)) {
    const { unit, ...rest } = await loadUnit(folder);
    return { ...rest, activity: unit && { name, title: unit.title, lessons: unit.lessons, unit } };
  }
  const { lesson, ...rest } = await loadLesson(folder);
  return { ...rest, activity: lesson && { name, title: lesson.title, lessons: [lesson] } };
}

export class Catalogue {
  #entries = new Map<string, Entry>();
  #scanning?: Promise<void>;

  private constructor(
    private readonly folder: string,
    private readonly log: (line: string) => void,
  ) {}

  /** @throws If there is nothing to offer. */
  static async open(folder: string, log: (line: string) => void): Promise<Catalogue> {
    await readdir(folder).catch((thrown) => Promise.reject(FileError.unreadable(folder, thrown)));
    const catalogue = new Catalogue(folder, log);
    if ((await catalogue.list()).length > 0) return catalogue;
    throw new ClassroomError(say(hasManifest(folder) ? 'single' : 'none', { folder }));
  }

  async list(): Promise<Activity[]> {
    await (this.#scanning ??= this.#scan().finally(() => {
      setTimeout(() => (this.#scanning = undefined), FRESH_MS).unref();
    }));
    return [...this.#entries.values()].flatMap(({ activity }) => activity ?? []);
  }

  /** A name is never made into a path. */
  async find(name: string): Promise<Activity | undefined> {
    return (await this.list()).find((each) => each.name === name.normalize());
  }

  async #scan(): Promise<void> {
    const entries = new Map<string, Entry>();
    for (const name of await readdir(this.folder)) {
      const known = this.#entries.get(name);
      if (known && known.stamp === (await stampOf(known.inputs))) entries.set(name, known);
      else if (!name.startsWith('.') && hasManifest(join(this.folder, name)))
        entries.set(name, await this.#read(name, known));
    }
    this.#entries = entries;
  }

  async #read(name: string, known: Entry | undefined): Promise<Entry> {
    const folder = join(this.folder, name);
    const { activity, diagnostics, ...rest } = await read(folder, name.normalize());
    for (const fault of diagnostics.filter(isError))
      this.log(formatDiagnostic({ ...fault, file: join(folder, fault.file ?? '') }));
    if (!activity) this.log(say(known?.activity ? 'kept' : 'left', { folder }).message);
    const inputs = rest.inputs.map((input) => join(folder, input));
    return { activity: activity ?? known?.activity, inputs, stamp: await stampOf(inputs) };
  }
}
