import { readdir, stat } from 'node:fs/promises';
import { basename, join, parse, resolve } from 'node:path';
import { MessageError, toMessage, type Diagnostic } from '#base';
import { MANIFEST_FILE, outlineOf, textIn } from '#sb3/editing';
import { readBytes } from '#work/node';
import {
  ARCHIVE_LIMITS,
  decompile,
  starterProject,
  type BlockSource,
  type Files,
} from 'blockwright/sb3';
import { compileProject } from 'blockwright/sb3/node';
import { loadProject, ProjectError, type Player } from '../node.js';
import type { ScratchHost, SourceHost } from '../server/host.js';
import { isSourceFile } from '../server/paths.js';
import { Archives } from './archives.js';
import { absolute, ProjectFolder, readInside, saveFiles } from './folder.js';
import { say } from './messages.js';

export interface WorkshopOptions {
  /** Where projects are made and listed. By default, `~/scratch-mcp/projects`. */
  projectsDir?: string;
  /** Makes each load repeatable. */
  seed?: number;
  /** Called when a project has been opened, compiled for loading, or imported. */
  onChange?(): void | Promise<void>;
  afterFrame?: ScratchHost['afterFrame'];
}

export interface Loaded {
  player: Player;
  sb3: Uint8Array;
  /** Its source folder, unless it was imported without one. */
  dir?: string;
  sources?: Map<string, BlockSource>;
}

const factsOf = (path: string) => stat(path).catch(() => undefined);
const isProject = async (dir: string) => (await factsOf(join(dir, MANIFEST_FILE)))?.isFile();

async function saveNew(dir: string, files: Files): Promise<void> {
  const entries = await readdir(dir).catch(() => []);
  if (entries.some((name) => !name.startsWith('.')))
    throw new Error(`${dir} is not empty. Choose a new folder.`);
  await saveFiles(dir, files);
}

/** Project folders on disk, the one that is being worked on, and the player that last loaded. */
export class Workshop implements ScratchHost {
  readonly projectsDir: string;
  /** The folder that the source tools work on. */
  active?: string;
  loaded?: Loaded;
  #open?: ProjectFolder;
  /** The folder whose last reload failed. */
  #broken?: string;
  /** A file that was loaded without source, until a folder is used again. */
  #imported?: { name: string; ext: string; sb3: Uint8Array };
  readonly #archives = new Archives();

  constructor(private readonly options: WorkshopOptions = {}) {
    this.projectsDir = absolute(options.projectsDir || '~/scratch-mcp/projects');
  }

  readonly source: SourceHost = {
    list: async () => (await this.#folder.list()).filter(isSourceFile),
    read: async (file) => textIn(await readInside(this.#active, file), file),
    shown: (file, text) => this.#folder.shown(file, text),
    change: async (change) => {
      await this.#folder.change(change);
      this.#imported = undefined;
    },
    pathOf: (path) => this.#folder.inside(path),
    isBroken: async () => this.#broken !== undefined && this.#broken === this.loaded?.dir,
    compile: () => this.compile(),
    reload: () => this.#reload(this.#active),
  };

  async player(): Promise<Player | undefined> {
    return this.loaded?.player;
  }

  async afterFrame(player: Player): Promise<void> {
    await this.options.afterFrame?.(player);
  }

  locate(diagnostics: Diagnostic[]): Diagnostic[] {
    return diagnostics.map((diagnostic) => {
      const { blockId = '', ...rest } = diagnostic;
      const place = this.loaded?.sources?.get(blockId);
      return place ? { ...rest, file: place.file, line: place.line, col: place.col } : diagnostic;
    });
  }

  get #active(): string {
    if (this.active) return this.active;
    throw new Error('No project is open. Call new_project or open_project first.');
  }

  get #folder(): ProjectFolder {
    if (this.#open?.dir !== this.#active) this.#open = new ProjectFolder(this.#active);
    return this.#open;
  }

  async #activate(dir: string): Promise<void> {
    this.active = dir;
    this.#imported = undefined;
    await this.#folder.seeAll();
  }

  /** The active project's manifest, and the files that it names. */
  async files(): Promise<Files> {
    return this.#folder.read(await this.#folder.named());
  }

  /** Compiles the active project to an `.sb3` in its folder. With any error there is no path. */
  async saveArchive(
    file?: string,
    overwrite = false,
  ): Promise<{ path?: string; diagnostics: Diagnostic[] }> {
    const dir = this.#active;
    const name = this.#folder.inside(file || `${basename(dir)}.sb3`);
    if (!/\.sb3$/i.test(name)) throw new Error('Give a name that ends in .sb3.');
    const { sb3, diagnostics } = await compileProject(dir);
    if (!sb3) return { diagnostics };
    await this.#archives.save(dir, name, sb3, overwrite);
    return { path: join(dir, name), diagnostics };
  }

  /**
   * The project that was last worked on, as it is now. With any error there is no `sb3`.
   *
   * @internal
   */
  async latest(): Promise<{
    name: string;
    ext?: string;
    sb3?: Uint8Array;
    diagnostics: Diagnostic[];
  }> {
    if (this.#imported) return { ...this.#imported, diagnostics: [] };
    const dir = this.#active;
    return { ...(await compileProject(dir)), name: await this.#nameOf(dir) };
  }

  /** The folder that a path means: from the working folder, or else from the projects folder. */
  async #find(path: string | undefined): Promise<string> {
    if (!path) return this.#active;
    const folder = basename(path) === MANIFEST_FILE ? join(path, '..') : path;
    for (const dir of [absolute(folder), resolve(this.projectsDir, folder)]) {
      if (await isProject(dir)) return dir;
    }
    throw new MessageError(say('noManifest', { file: MANIFEST_FILE, folder: absolute(folder) }));
  }

  async #nameOf(dir: string): Promise<string> {
    const files = await readInside(dir, MANIFEST_FILE).catch(() => ({}));
    return outlineOf(files)?.name ?? basename(dir);
  }

  async open(path: string): Promise<{ name: string; path: string }> {
    const dir = await this.#find(path);
    await this.#activate(dir);
    await this.options.onChange?.();
    return { name: await this.#nameOf(dir), path: dir };
  }

  async create(name: string, path?: string): Promise<{ name: string; path: string }> {
    const slug =
      name
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-') ?? 'project';
    const dir = path ? absolute(path) : join(this.projectsDir, slug);
    await saveNew(dir, starterProject(name));
    return this.open(dir);
  }

  async list(path?: string): Promise<{ name: string; path: string }[]> {
    const root = path ? absolute(path) : this.projectsDir;
    if (path && !(await factsOf(root))?.isDirectory()) throw new Error(`${root} is not a folder.`);
    const projects = [];
    for (const entry of (await readdir(root).catch(() => [])).sort()) {
      const dir = join(root, entry);
      if (await isProject(dir)) projects.push({ name: await this.#nameOf(dir), path: dir });
    }
    return projects;
  }

  async compile(path?: string): Promise<Diagnostic[]> {
    const dir = await this.#find(path);
    if (dir === this.active) await this.#activate(dir);
    return (await compileProject(dir)).diagnostics;
  }

  /** A project that loads becomes the active one. */
  async reload(path?: string): Promise<Diagnostic[]> {
    const dir = await this.#find(path);
    if (dir === this.active) await this.#activate(dir);
    return this.#reload(dir);
  }

  async #reload(dir: string): Promise<Diagnostic[]> {
    const { sb3, sources, diagnostics } = await compileProject(dir);
    this.#broken = sb3 ? undefined : dir;
    const more = sb3 ? await this.#load({ sb3, sources, dir }) : [];
    await this.options.onChange?.();
    return [...diagnostics, ...more];
  }

  /** Loads an `.sb3`. With `out`, it is written there as source, and that is what loads. */
  async import(path: string, out?: string): Promise<Diagnostic[]> {
    const file = absolute(path);
    const sb3 = await readBytes(file, { maxBytes: ARCHIVE_LIMITS.bytes, isPlain: true });
    if (!out) {
      const diagnostics = await this.#load({ sb3 });
      if (this.loaded?.sb3 === sb3) this.#imported = { ...parse(file), sb3 };
      await this.options.onChange?.();
      return diagnostics;
    }
    const { files, diagnostics } = await decompile(sb3, { name: parse(file).name });
    if (!files) return diagnostics;
    await saveNew(absolute(out), files);
    await this.#activate(absolute(out));
    return [...diagnostics, ...(await this.reload())];
  }

  async #load(project: Omit<Loaded, 'player'>): Promise<Diagnostic[]> {
    try {
      const player = await loadProject(project.sb3, { seed: this.options.seed });
      this.loaded?.player.dispose();
      this.loaded = { ...project, player };
      if (project.dir && project.dir !== this.active) await this.#activate(project.dir);
      return this.locate(player.diagnostics);
    } catch (thrown) {
      if (thrown instanceof ProjectError) return thrown.diagnostics;
      return [{ severity: 'error', code: 'not-loaded', ...toMessage(thrown) }];
    }
  }
}
