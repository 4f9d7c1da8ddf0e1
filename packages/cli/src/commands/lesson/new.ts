import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { LESSON_FILE } from '#lesson';
import type { Kind } from 'blockwright/lesson';
import { isOccupied, PACKAGE_ROOT, reasonOf } from '../../files.js';
import { InputError, print, tell } from '../../output.js';

/** A new lesson starts as a copy of the first one of its kind, which works as it stands. */
const MODELS: Record<Kind, string> = {
  program: 'greeter',
  scratch: 'arrow-keys',
  blocksworld: 'first-tower',
};

const SCHEMA = 'lesson.schema.json';

interface Options {
  kind: Kind;
  force?: boolean;
  json?: boolean;
}

export async function create(dir: string, { kind, force, json }: Options) {
  if (!force && (await isOccupied(dir)))
    throw new InputError(`${dir} is not empty. Add --force to write into it.`);
  const model = join(PACKAGE_ROOT, 'stories/lessons', MODELS[kind]);
  const title = JSON.stringify(basename(resolve(dir)).slice(0, 200));
  const manifest = (await readFile(join(model, LESSON_FILE), 'utf8'))
    .replace(/(?<=\$schema=).*/, SCHEMA)
    .replace(/^title: .*/m, () => `title: ${title}`);
  try {
    await cp(model, dir, { recursive: true });
    await cp(join(PACKAGE_ROOT, 'docs', SCHEMA), join(dir, SCHEMA));
    await writeFile(join(dir, LESSON_FILE), manifest);
  } catch (thrown) {
    throw new InputError(`${dir} could not be written. ${reasonOf(thrown)}`);
  }
  const names = [...(await readdir(model, { recursive: true })), SCHEMA];
  const files = names.filter((name) => basename(name).includes('.')).map((name) => join(dir, name));
  print(json ? { ok: true, files: files.sort() } : files.sort().join('\n'));
  if (!json)
    tell(`Edit ${join(dir, LESSON_FILE)}, and watch with: blockwright lesson preview ${dir}`);
}
