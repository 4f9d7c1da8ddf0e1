import { sentences, toMessage, type Diagnostic } from '#base';
import { writeYaml } from '#base/yaml';
import { megabytes, Refusal } from '../archive/limits.js';
import { openArchive, type Archive } from '../archive/open.js';
import { extensionOf } from '../blocks/dictionary.js';
import type { Files } from '../compile/folder.js';
import { translateProject } from '../editing/translate.js';
import { SOURCE_LIMITS } from '../limits.js';
import { DEFAULTS, MANIFEST_FILE, MANIFEST_FORMAT, MANIFEST_VERSION } from '../manifest/model.js';
import { manifestSchema } from '../manifest/schema.js';
import { clipped, Problems } from '../problems.js';
import { walk } from '../text/model.js';
import { printScripts } from '../text/print.js';
import { AssetWriter, fileNamer, fileStem } from './assets.js';
import { dropTidyPlaces } from './canvas.js';
import { extrasOf, storageOf, warnOfDropped } from './extras.js';
import { say } from './messages.js';
import { changed, monitorEntries } from './monitors.js';
import { distinct, Names, type Scope } from './names.js';
import { ScriptReader } from './scripts.js';
import { forManifest } from './values.js';

export type DecompileResult =
  | { ok: true; files: Files; diagnostics: Diagnostic[] }
  | { ok: false; files?: undefined; diagnostics: Diagnostic[] };

const unlessEmpty = <T extends unknown[] | Map<string, unknown>>(things: T) =>
  [...things].length > 0 ? things : undefined;

const dataOf = ({ byName }: Scope, kind: 'variable' | 'list') =>
  unlessEmpty(new Map([...byName[kind]].map(([name, { value }]) => [name, forManifest(value)])));

/** Settings that differ from their defaults, without any that Scratch would refuse. */
function settingsOf({ json, stage }: Scope): object {
  const { stage: stageSchema, sprites } = manifestSchema.properties!;
  const schemas = (stage ? sprites!.items! : stageSchema!).properties!;
  const settings = changed(
    json,
    stage ? DEFAULTS.sprite : { ...DEFAULTS.stage, textToSpeechLanguage: null },
  );
  return Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => schemas[key]!.enum?.includes(value) ?? true),
  );
}

/** Source that the compiler would refuse is not given out. */
function checkSize(file: string, content: Files[string]): void {
  const { manifestBytes, scriptBytes, assetBytes } = SOURCE_LIMITS;
  const isText = typeof content === 'string';
  const limit = file === MANIFEST_FILE ? manifestBytes : isText ? scriptBytes : assetBytes;
  if ((isText ? new TextEncoder().encode(content) : content).length > limit)
    throw new Refusal('too-large', say('fileTooLarge', { file, limit: megabytes(limit) }));
}

class Decompiler {
  readonly files: Files = { [MANIFEST_FILE]: '' };
  readonly #names: Names;
  readonly #assets: AssetWriter;
  readonly #stems = fileNamer();
  readonly #extensions = new Set<string | undefined>();

  constructor(
    { project, assets }: Archive,
    readonly problems: Problems,
  ) {
    this.#names = new Names(project, problems);
    this.#assets = new AssetWriter(assets, this.files);
  }

  write(name: string | undefined): Files {
    const { scopes, project } = this.#names;
    const [stage, ...sprites] = scopes.map((scope) => this.#target(scope));
    const layers = project.targets.slice(1).map(({ layerOrder }, index) => layerOrder ?? index + 1);
    const inOrder = layers.every((layer, index) => index === 0 || layer >= layers[index - 1]!);
    const global = (kind: 'variable' | 'list') =>
      dataOf(scopes[0]!, kind) && { global: dataOf(scopes[0]!, kind) };
    this.files[MANIFEST_FILE] = writeYaml({
      format: MANIFEST_FORMAT,
      version: MANIFEST_VERSION,
      name,
      stage,
      sprites: sprites.map(({ name, source, ...rest }, index) => ({
        name,
        source,
        layer: inOrder ? undefined : layers[index],
        ...rest,
      })),
      variables: global('variable'),
      lists: global('list'),
      cloud: unlessEmpty(
        [...scopes[0]!.byName.variable.values()]
          .filter(({ cloud }) => cloud)
          .map(({ name }) => name),
      ),
      messages: unlessEmpty(this.#names.messagesToDeclare()),
      extensions: unlessEmpty(
        project.extensions.filter((extension) => !this.#extensions.has(extension)),
      ),
      monitors: unlessEmpty(monitorEntries(this.#names, this.problems)),
      ...extrasOf(project, this.#assets, this.problems),
    });
    warnOfDropped(project, this.problems);
    for (const [file, content] of Object.entries(this.files)) checkSize(file, content);
    return this.files;
  }

  #target(scope: Scope) {
    const { json, stage } = scope;
    const stem = this.#stems.take(fileStem(scope.name.toLowerCase()));
    const source = this.#scripts(scope, stage ? `${stem}.sprite.scratch` : 'stage.scratch');
    const noun = stage ? 'costume' : 'backdrop';
    const named = (kind: 'costumes' | 'sounds') =>
      distinct(
        json[kind].map(({ name }) => name),
        kind,
        this.problems,
        scope.name,
      );
    const costumes = named('costumes');
    const current = Math.min(Math.round(json.currentCostume ?? 0), costumes.length - 1);
    return {
      name: stage && scope.name,
      source,
      ...settingsOf(scope),
      [noun]: current > 0 ? costumes[current] : undefined,
      [`${noun}s`]: unlessEmpty(
        costumes.map((name, index) =>
          this.#assets.costume(
            json.costumes[index]!,
            name,
            stage ? `costumes/${stem}` : 'backdrops',
          ),
        ),
      ),
      sounds: unlessEmpty(
        named('sounds').map((name, index) =>
          this.#assets.sound(json.sounds[index]!, name, 'sounds'),
        ),
      ),
      variables: stage && dataOf(scope, 'variable'),
      lists: stage && dataOf(scope, 'list'),
      extensionStorage: storageOf(json),
    };
  }

  /** Writes a target's scripts, and returns their path if it has any. */
  #scripts(scope: Scope, file: string): string | undefined {
    const reader = new ScriptReader(scope, this.#names);
    const { scripts, comments } = reader.read();
    for (const { blocks } of scripts)
      walk(blocks, ({ opcode }) => this.#extensions.add(extensionOf(opcode)));
    if (reader.spelled.size > 0) {
      const opcodes = [...reader.spelled];
      this.problems.warn({ file }, 'other-blocks', say('otherBlocks', { opcodes }));
    }
    const strays = Object.entries(scope.json.blocks).filter(
      ([id, block]) =>
        !Array.isArray(block) &&
        !block.shadow &&
        !reader.reached.has(id) &&
        !/^(argument|math)_|^text$|menu$|_prototype$/.test(block.opcode),
    );
    if (strays.length > 0) {
      this.problems.warn(
        {},
        'left-out',
        say('strayBlocks', { name: clipped(scope.name), count: strays.length }),
      );
    }
    for (const { length: count } of reader.pieces.values()) {
      const values = { name: clipped(scope.name), limit: SOURCE_LIMITS.commentLength, count };
      if (count > 1) this.problems.warn({ file }, 'comment-split', say('commentSplit', values));
    }
    if (scripts.length + comments.length === 0) return undefined;
    dropTidyPlaces(scripts, comments);
    const isName = (name: string) =>
      (['variable', 'list'] as const).some((kind) => scope.find(kind, undefined, name));
    this.files[file] = printScripts(scripts, { comments, isName });
    return file;
  }
}

/**
 * Turns an `.sb3` or `.sb2` into source that `compile` turns into the same project. Neither holds
 * its project's name, so that can be given. The scripts are in English, or in `language`.
 */
export async function decompile(
  sb3: Uint8Array | ArrayBuffer,
  { name, language = 'en' }: { name?: string; language?: string } = {},
): Promise<DecompileResult> {
  const archive = await openArchive(sb3);
  if (!archive.ok) return archive;
  const problems = new Problems();
  for (const each of archive.diagnostics) {
    const advice = each.code === 'missing-asset' && sentences(toMessage(each), say('placeholder'));
    problems.add({ ...each, ...advice });
  }
  try {
    const files = new Decompiler(archive, problems).write(name);
    if (language === 'en') return { ok: true, files, diagnostics: problems.list };
    const translated = await translateProject(files, language);
    for (const [file, content] of Object.entries(translated.files ?? {})) checkSize(file, content);
    return { ...translated, diagnostics: [...problems.list, ...translated.diagnostics] };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    problems.error({}, thrown.code, toMessage(thrown));
    return { ok: false, diagnostics: problems.list };
  }
}
