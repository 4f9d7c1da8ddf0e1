import { stat } from 'node:fs/promises';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { isError, type Diagnostic } from '#base';
import { openArchive } from '#sb3/archive';
import { diskFolder } from '#sb3/disk';
import { outlineOf } from '#sb3/editing';
import { starterIn } from '#sb3/translate';
import { readBytes, watchFiles } from '#work/node';
import {
  ARCHIVE_LIMITS,
  decompile,
  SOURCE_LIMITS,
  translateProject,
  type Files,
} from 'blockwright/sb3';
import { compileProject, writeProject } from 'blockwright/sb3/node';
import { faultOf, isOccupied, saveOutput, withForceAdvice } from '../files.js';
import { InputError, print, tell, tellAll } from '../output.js';
import { say } from './scratch-messages.js';

interface Options {
  name?: string;
  out?: string;
  language?: string;
  watch?: boolean;
  force?: boolean;
  json?: boolean;
}

const MANIFEST = 'project.yaml';

/** Paths from the working folder are the ones that a terminal can link to. */
const within = (dir: string, diagnostics: Diagnostic[]) =>
  diagnostics.map((each) => (each.file ? { ...each, file: join(dir, each.file) } : each));

function report(files: string[], diagnostics: Diagnostic[], { json, watch }: Options): void {
  const ok = !diagnostics.some(isError);
  process.exitCode = ok ? 0 : 1;
  // While watching, each build is one line.
  if (json)
    return print(watch ? JSON.stringify({ ok, files, diagnostics }) : { ok, files, diagnostics });
  tellAll(diagnostics);
  for (const path of files) print(path);
}

async function save(
  dir: string,
  files: Files,
  earlier: Diagnostic[],
  options: Options & { seen?: Files },
) {
  const { ok, diagnostics } = await writeProject(dir, files, options);
  const advised = diagnostics.map(withForceAdvice);
  const written = ok ? Object.keys(files).map((file) => join(dir, file)) : [];
  report(written, within(dir, [...earlier, ...advised]), options);
}

export async function create(dir: string, options: Options): Promise<void> {
  if (!options.force && (await isOccupied(dir))) {
    const message = say('folderNotEmpty');
    return report([], [{ severity: 'error', code: 'file-exists', ...message, file: dir }], options);
  }
  const { name = basename(resolve(dir)), language = 'en' } = options;
  const { files, diagnostics } = await starterIn(language, name);
  if (files) await save(dir, files, [], options);
  else report([], diagnostics, options);
}

export async function decompileFile(file: string, options: Options): Promise<void> {
  const bytes = await readBytes(file, { maxBytes: ARCHIVE_LIMITS.bytes }).catch(faultOf);
  if (!(bytes instanceof Uint8Array)) return report([], [bytes], options);
  const { name } = parse(file);
  const { files, diagnostics } = await decompile(bytes, { name, language: options.language });
  if (files) await save(options.out ?? name, files, diagnostics, options);
  else
    report(
      [],
      diagnostics.map((each) => ({ ...each, file })),
      options,
    );
}

/** Scratch, TurboWarp and the studio each write a name of their own in what they save. */
async function isBuilt(sb3: Uint8Array): Promise<boolean> {
  const { project } = await openArchive(sb3);
  return /^Blockwright \d/.test(project?.meta?.agent ?? '');
}

/** Builds, and returns the paths that the result depends on. */
async function buildOnce(dir: string, options: Options): Promise<string[]> {
  const out = options.out ?? join(dir, `${basename(resolve(dir))}.sb3`);
  const result = await compileProject(dir, options);
  const inputs = result.inputs.map((path) => resolve(dir, path));
  if (inputs.includes(resolve(out))) throw new InputError(say('outIsSource', { file: out }));
  const diagnostics = [
    ...within(dir, result.diagnostics),
    ...(result.ok ? await saveOutput(out, result.sb3, { ...options, isOwn: isBuilt }) : []),
  ];
  const errors = diagnostics.filter(isError).length;
  report(errors > 0 ? [] : [out], diagnostics, options);
  if (errors > 0 && !options.json) tell(say('nothingWritten', { count: errors }));
  return inputs;
}

/** A project is named by its folder, its manifest or one of its scripts. */
async function folderOf(path: string): Promise<string> {
  const isFile = (file: string) =>
    stat(file).then(
      (facts) => facts.isFile(),
      () => false,
    );
  if (basename(path) === MANIFEST) return dirname(path);
  if (!/\.scratch$/i.test(path) || !(await isFile(path))) return path;
  for (let dir = dirname(path); ; dir = join(dir, '..')) {
    if (await isFile(join(dir, MANIFEST))) return dir;
    if (resolve(dir) === resolve(dir, '..')) return dirname(path);
  }
}

/** The manifest and the scripts that it names, as far as they can be read. */
async function scriptsIn(dir: string): Promise<Files> {
  const files: Files = {};
  const read = async (file: string) => {
    const content = await diskFolder(dir).read(file, SOURCE_LIMITS.scriptBytes);
    if (content instanceof Uint8Array) files[file] = content;
  };
  await read(MANIFEST);
  for (const { source } of outlineOf(files)?.targets ?? []) if (source) await read(source);
  return files;
}

export async function translate(path: string, options: Options & { to: string }): Promise<void> {
  const dir = await folderOf(path);
  const seen = await scriptsIn(dir);
  const { files, diagnostics } = await translateProject(seen, options.to);
  if (files) return save(dir, files, [], { ...options, seen });
  // The compiler says more of a file that is missing or cannot be read.
  const faults = (await compileProject(dir)).diagnostics.filter(isError);
  report([], within(dir, faults.length > 0 ? faults : diagnostics), options);
}

export async function build(path: string, options: Options): Promise<void> {
  const dir = await folderOf(path);
  if ((await stat(dir).catch(() => undefined))?.isFile()) {
    const message = say('notSource', { file: MANIFEST });
    return report(
      [],
      [{ severity: 'error', code: 'unreadable-file', ...message, file: dir }],
      options,
    );
  }
  if (!options.watch) return void (await buildOnce(dir, options));
  const inputs = (await compileProject(dir, options)).inputs.map((path) => resolve(dir, path));
  tell(say('watching', { folder: dir }));
  await watchFiles(inputs, () => buildOnce(dir, options));
}
