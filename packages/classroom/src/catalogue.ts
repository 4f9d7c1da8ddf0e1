/* The lessons and units that the server offers: the folders of one folder, as they are now. */
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { defineMessages, formatDiagnostic, hashOf, isError, uniqueName } from '#base';
import { isUnitFolder } from '#lesson/marking';
import { LESSON_FILE, UNIT_FILE, withoutHidden } from '#lesson';
import { stampOf } from '#work/node';
import type { Lesson, Unit } from 'blockwright/lesson';
import { loadLesson, loadUnit } from 'blockwright/lesson/node';
import type { Sql } from './database/sql.js';
import { ClassroomError } from './errors.js';

const say = defineMessages('classroom.catalogue', {
  left: '{folder} is not offered until that is mended.',
  kept: '{folder} stays as it was until that is mended.',
  missing: 'There is no folder {folder} that can be read.',
  single: '{folder} is one lesson or unit. Give the folder that holds it.',
  none: '{folder} holds no lesson or unit. Each is a folder in it, as “blockwright lesson new” makes.',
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
  /** For each lesson. */
  solutions: (string | Uint8Array | undefined)[];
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

async function read(folder: string) {
  if (isUnitFolder(folder)) return loadUnit(folder);
  const result = await loadLesson(folder);
  return { ...result, unit: undefined, parts: [{ ...result, folder: '' }] };
}

/** @throws Unless it holds a folder with a lesson or a unit. */
export async function requireLessons(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() =>
    Promise.reject(new ClassroomError(say('missing', { folder }))),
  );
  if (!names.some((name) => hasManifest(join(folder, name))))
    throw new ClassroomError(say(hasManifest(folder) ? 'single' : 'none', { folder }));
}

export class Catalogue {
  #entries = new Map<string, Entry>();
  #scanning?: Promise<void>;

  constructor(
    private readonly folder: string,
    private readonly sql: Sql,
    private readonly log: (line: string) => void,
  ) {}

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
    const { ok, unit, parts, diagnostics, inputs: paths } = await read(folder);
    const inputs = paths.map((path) => join(folder, path));
    const stamp = await stampOf(inputs);
    for (const fault of diagnostics.filter(isError))
      this.log(formatDiagnostic({ ...fault, file: join(folder, fault.file ?? '') }));
    if (!ok) {
      this.log(say(known?.activity ? 'kept' : 'left', { folder }).message);
      return { activity: known?.activity, inputs, stamp };
    }
    const lessons: Lesson[] = [];
    for (const part of parts) {
      const wanted = await this.#firstId(`${name}/${part.folder}`, part.lesson!.id);
      const id = uniqueName(wanted, (each) => lessons.some((other) => other.id === each));
      lessons.push({ ...part.lesson!, id });
    }
    const activity = {
      ...{ name: name.normalize(), title: (unit ?? lessons[0]!).title, lessons },
      ...{ unit: unit && { ...unit, lessons }, solutions: parts.map(({ solution }) => solution) },
    };
    return { activity, inputs, stamp };
  }

  /** Work and scores are kept by id, which would otherwise change with a lesson's title. */
  async #firstId(path: string, id: string): Promise<string> {
    const [first] = await this.sql<{ value: string }>`
      insert into settings values (${`lesson ${path}`}, ${id})
      on conflict (name) do update set value = settings.value returning value`;
    return first!.value;
  }
}
