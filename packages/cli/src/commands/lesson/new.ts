import { basename, join, resolve } from 'node:path';
import { decodeText } from '#base';
import { LESSON_FILE } from '#lesson';
import { readBytes, writeFiles } from '#work/node';
import type { Kind } from 'blockwright/lesson';
import { copiesOf, isOccupied, PACKAGE_ROOT } from '../../files.js';
import { InputError, print, tell } from '../../output.js';
import { newMessages as say } from './messages.js';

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
  if (!force && (await isOccupied(dir))) throw new InputError(say('occupied', { folder: dir }));
  const model = await copiesOf(join('stories/lessons', MODELS[kind]), dir);
  // Its translations would go on saying what the teacher has rewritten.
  const isOwn = ([path]: [string, unknown]) => !/^lesson\..+\.yaml$/.test(basename(path));
  const copies = Object.fromEntries(Object.entries(model).filter(isOwn));
  const title = JSON.stringify(basename(resolve(dir)).slice(0, 200));
  const manifest = join(dir, LESSON_FILE);
  copies[manifest] = decodeText(copies[manifest]!)
    .replace(/(?<=\$schema=).*/, SCHEMA)
    .replace(/^(language:|# Translators:|translations:).*\n|^synonyms:\n(.+\n)+\n/gm, '')
    .replace(/^title: .*/m, () => `title: ${title}`);
  const schema = join(PACKAGE_ROOT, 'docs', SCHEMA);
  copies[join(dir, SCHEMA)] = await readBytes(schema, { maxBytes: Infinity });
  writeFiles(copies, { force });
  const files = Object.keys(copies);
  print(json ? { ok: true, files: files.sort() } : files.sort().join('\n'));
  if (!json) tell(say('next', { file: manifest, folder: dir }));
}
