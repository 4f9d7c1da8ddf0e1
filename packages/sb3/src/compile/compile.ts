import { isJsonObject, VERSION, type Diagnostic } from '#base';
import type { FontJson, ProjectJson, TargetJson } from '../archive/project-json.js';
import { extensionOf } from '../blocks/dictionary.js';
import { SOURCE_LIMITS } from '../limits.js';
import { lint } from '../lint/lint.js';
import { MANIFEST_FILE, type Manifest } from '../manifest/model.js';
import { readManifest, type ManifestFile } from '../manifest/read.js';
import { Problems, type Place } from '../problems.js';
import type { Grammar } from '../text/grammar.js';
import { grammarFor, loadLanguage } from '../text/language.js';
import { parse } from '../text/parse.js';
import { textOf } from '../text/source.js';
import { Assets } from './assets.js';
import { declare } from './declare.js';
import { Emitter, type BlockSource } from './emit.js';
import { memoryFolder, Reader, type Files, type Folder } from './folder.js';
import { say } from './messages.js';
import { monitorsOf } from './monitors.js';
import { pack } from './pack.js';
import { findDatum, type Project, type Target } from './project.js';
import { Resolver } from './resolve.js';

export interface CompileOptions {
  /** The language of the scripts. It overrides the manifest's. */
  language?: string;
  /** The program that the file names as its maker. `scratch build` replaces only the default's. */
  agent?: string;
}

interface Report {
  diagnostics: Diagnostic[];
  /** The paths that were read or looked for: those to watch for changes. */
  inputs: string[];
}

export type CompileResult = Report &
  (
    | {
        ok: true;
        sb3: Uint8Array;
        /** The manifest's. */
        name?: string;
        /** Where each block in the `.sb3` was written, by its id. */
        sources: Map<string, BlockSource>;
      }
    | { ok: false; sb3?: undefined; name?: undefined; sources?: undefined }
  );

interface Analysis {
  manifest: Manifest;
  project: Project;
  monitors: ProjectJson['monitors'];
  fonts: FontJson[];
  assets: Assets;
}

const START = { file: MANIFEST_FILE, line: 1, col: 1 };
const isScriptFile = (path: string) => path.endsWith('.scratch');

async function readScripts(
  reader: Reader,
  path: string,
  at: Place,
  grammar: Grammar,
  isName?: (name: string) => boolean,
) {
  const { problems } = reader;
  const found = await reader.read(path, SOURCE_LIMITS.scriptBytes, at);
  if (!found) return undefined;
  problems.file = found.path;
  const text = textOf(found.content, SOURCE_LIMITS.scriptBytes, problems) ?? '';
  return { file: found.path, ...parse(text, grammar, problems, isName) };
}

export async function openManifest(reader: Reader): Promise<ManifestFile | undefined> {
  const found = await reader.read(MANIFEST_FILE, SOURCE_LIMITS.manifestBytes, START);
  reader.problems.file = MANIFEST_FILE;
  const text = found && textOf(found.content, SOURCE_LIMITS.manifestBytes, reader.problems);
  return text === undefined ? undefined : readManifest(text, reader.problems);
}

export function warnOfUnusedFiles(listing: string[], used: Set<string>, problems: Problems): void {
  for (const file of problems.errors === 0 ? listing.filter(isScriptFile) : [])
    if (!used.has(file)) problems.warn({ ...START, file }, 'unused-file', say('unusedFile'));
}

/** Reads and checks everything. It goes on after an error, so that one run finds them all. */
async function analyse(reader: Reader, options: CompileOptions): Promise<Analysis | undefined> {
  const { problems } = reader;
  const { manifest, yaml } = (await openManifest(reader)) ?? {};
  if (!yaml) return undefined;
  const stated =
    isJsonObject(yaml.value) && typeof yaml.value.language === 'string'
      ? yaml.value.language
      : 'en';
  const language = options.language ?? stated;
  await loadLanguage(language);
  const grammar = grammarFor(language, yaml.locate(['language']), problems);
  if (!manifest) {
    // No name can be checked, but the wording of the scripts can.
    const readable = grammar && problems.list.every(({ code }) => code !== 'newer-version');
    for (const path of readable ? reader.listing.filter(isScriptFile) : [])
      await readScripts(reader, path, START, grammar!);
    return undefined;
  }

  const assets = new Assets(reader, yaml, problems);
  const { project, declared } = await declare(manifest, assets);
  const fonts = await assets.fonts(manifest.customFonts);
  if (!grammar) return undefined;
  for (const { target, entry, path } of declared) {
    if (entry.source === undefined) continue;
    const isName = (name: string) =>
      (['variable', 'list'] as const).some((kind) => findDatum(project, target, kind, name));
    Object.assign(
      target,
      await readScripts(reader, entry.source, yaml.locate([...path, 'source']), grammar, isName),
    );
    new Resolver(project, target, grammar, problems).scripts();
  }
  const monitors = monitorsOf(manifest, project, grammar, yaml, problems);
  warnOfUnusedFiles(reader.listing, reader.asked, problems);
  lint(project, monitors, problems, grammar);
  return { manifest, project, monitors, fonts, assets };
}

export function targetJson(
  target: Target,
  scripts: Pick<TargetJson, 'blocks' | 'comments'>,
): TargetJson {
  const { isStage, name, costumes, sounds, settings } = target;
  const table = (kind: 'variable' | 'list') =>
    Object.fromEntries(
      [...target[kind].values()].map(({ id, name, value, cloud }) => [
        id,
        cloud ? [name, value, true] : [name, value],
      ]),
    );
  const data = { variables: table('variable'), lists: table('list') } as Pick<
    TargetJson,
    'variables' | 'lists'
  >;
  return {
    isStage,
    name,
    ...data,
    broadcasts: {},
    ...scripts,
    costumes,
    sounds,
    ...settings,
  };
}

function projectJson(
  { manifest, project, monitors, fonts }: Analysis,
  emitter: Emitter,
  { agent = `Blockwright ${VERSION}` }: CompileOptions,
): ProjectJson {
  const targets = project.targets.map((target) => targetJson(target, emitter.target(target)));
  targets[0]!.broadcasts = Object.fromEntries(
    [...project.messages.ids].map(([name, id]) => [id, name]),
  );
  const extensions = new Set([
    ...emitter.extensions,
    ...monitors.map(({ opcode }) => extensionOf(opcode)),
    ...(manifest.extensions ?? []),
  ]);
  return {
    targets,
    monitors,
    extensions: [...extensions].filter((name) => name !== undefined),
    extensionURLs: manifest.extensionURLs,
    extensionStorage: manifest.extensionStorage,
    customFonts: fonts.length > 0 ? fonts : undefined,
    meta: { semver: '3.0.0', vm: '0.2.0', agent },
  };
}

const readerOf = async (folder: Folder) =>
  new Reader(folder, (await folder.list()).sort(), new Problems());

export async function compileFolder(
  folder: Folder,
  options: CompileOptions,
): Promise<CompileResult> {
  const reader = await readerOf(folder);
  const { problems } = reader;
  const analysis = await analyse(reader, options);
  const report = () => ({ diagnostics: problems.sorted(), inputs: [...reader.asked] });
  if (!analysis || problems.errors > 0) return { ok: false, ...report() };
  const emitter = new Emitter(analysis.project);
  const sb3 = await pack(projectJson(analysis, emitter, options), analysis.assets.files, problems);
  return sb3
    ? { ok: true, sb3, name: analysis.manifest.name, sources: emitter.sources, ...report() }
    : { ok: false, ...report() };
}

/**
 * Compiles a `project.yaml` and the files that it names to an `.sb3`. With any error there is none.
 *
 * @example
 * const { sb3 } = await compile({
 *   'project.yaml': 'sprites: [{ name: Cat, source: cat.sprite.scratch }]',
 *   'cat.sprite.scratch': 'when green flag clicked\nsay [Hello!]',
 * });
 */
export const compile = (files: Files, options: CompileOptions = {}): Promise<CompileResult> =>
  compileFolder(memoryFolder(files), options);

/** The errors and warnings that `compile` would give, without the work of making an `.sb3`. */
export async function check(files: Files, options: CompileOptions = {}): Promise<Diagnostic[]> {
  const reader = await readerOf(memoryFolder(files));
  await analyse(reader, options);
  return reader.problems.sorted();
}
