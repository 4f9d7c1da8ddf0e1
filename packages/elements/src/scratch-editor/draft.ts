import { MANIFEST_FILE, outlineOf, textIn, type Outline } from '#sb3/editing';
import type { Files } from 'blockwright/sb3';

/** `reset` starts a new history. `tool` is a model's edit. */
export type Cause = 'reset' | 'open' | 'edit' | 'tool';

/** The manifest, or a target by its place in the outline, where the stage is 0. */
export type Tab = number | 'manifest';

interface Step {
  files: Files;
  /** The tab on which the change was made. */
  tab: Tab;
  /** Differs between projects that have nothing to do with one another. */
  origin: number;
}

const MAX_STEPS = 200;
const TYPING_PAUSE_MS = 1000;
const NO_OUTLINE: Outline = { targets: [], messages: [] };

/** A project's files while they are edited, with one history for every kind of change. */
export class Draft {
  files: Files = {};
  tab: Tab = 'manifest';
  origin = 0;
  /** The last outline that could be read, so that the tabs outlast a half-typed manifest. */
  outline = NO_OUTLINE;
  #past: Step[] = [];
  #future: Step[] = [];
  #typing?: { tab: Tab; at: number };
  #origins = 0;

  constructor(private readonly onChange: (cause: Cause) => void) {}

  get target() {
    return this.tab === 'manifest' ? undefined : this.outline.targets[this.tab];
  }

  /** The file that is showing. A target without scripts has none. */
  get file(): string | undefined {
    return this.target ? this.target.source : MANIFEST_FILE;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Takes up another project at its first sprite, or another version of this one where it differs. */
  open(files: Files, cause: 'reset' | 'open'): void {
    this.#remember();
    if (cause === 'reset') this.#past = [];
    const { name, targets } = this.outline;
    const changed = targets.findIndex(
      ({ source }) => source && textIn(files, source) !== textIn(this.files, source),
    );
    const isSame = name !== undefined && name === outlineOf(files)?.name;
    const tab = isSame ? (changed < 0 ? this.tab : changed) : 1;
    this.#show({ files, tab, origin: ++this.#origins }, cause);
  }

  /** Keys that are typed without a pause are undone together. */
  edit(files: Files, { cause = 'edit' as Cause, typed = false, tab = this.tab } = {}): void {
    const at = performance.now();
    const goesOn = typed && this.#typing?.tab === tab && at - this.#typing.at < TYPING_PAUSE_MS;
    if (!goesOn) this.#remember();
    this.#typing = typed ? { tab, at } : undefined;
    this.#show({ files, tab, origin: this.origin }, cause);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #remember(): void {
    const { files, tab, origin } = this;
    this.#past = [...this.#past.slice(1 - MAX_STEPS), { files, tab, origin }];
    this.#future = [];
    this.#typing = undefined;
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ files: this.files, tab: step.tab, origin: this.origin });
    this.#typing = undefined;
    this.#show(step, 'edit');
  }

  #show({ files, tab, origin }: Step, cause: Cause): void {
    if (origin !== this.origin) this.outline = outlineOf(files) ?? NO_OUTLINE;
    else if (files[MANIFEST_FILE] !== this.files[MANIFEST_FILE])
      this.outline = outlineOf(files) ?? this.outline;
    const last = this.outline.targets.length - 1;
    [this.files, this.origin] = [files, origin];
    this.tab = tab === 'manifest' || last < 0 ? 'manifest' : Math.min(tab, last);
    this.onChange(cause);
  }
}
