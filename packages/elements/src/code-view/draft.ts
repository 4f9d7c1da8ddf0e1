import type { Diagnostic } from '#base';
import type { applyPython } from 'blockwright/codegen/read';
import type { Project, ProjectEditor } from 'blockwright/program';
import type { Lines } from '../shared/code-lines.js';

let runs = 0;

/** Python that the user has typed, from the first key until it is given back to the blocks. */
export class Draft {
  text = '';
  diagnostics: readonly Diagnostic[] = [];
  /** Whether the text that was last read could not become blocks. */
  refused = false;
  /** Missing while the text and the blocks differ. */
  linesOfBlock?: ReadonlyMap<string, Lines>;
  /** Whether the blocks were changed by something else since the typing began. */
  overtaken = false;
  readonly origin: object;
  /** Every reading starts from this, so that text in between costs no block its id. */
  #base: Project;
  /** The project as this draft last left it. */
  #made: Project;
  #read?: string;
  #run = ++runs;

  constructor(private readonly editor: ProjectEditor) {
    this.origin = editor.origin;
    this.#base = this.#made = editor.project;
  }

  /** Whether the blocks say all that the text does. */
  get isApplied(): boolean {
    return this.#read === this.text && !this.refused;
  }

  /** Makes the next edit an undo step of its own. */
  endRun(): void {
    this.#run = ++runs;
  }

  /** Says whether the project has changed other than through this draft, and starts from it if so. */
  rebase(): boolean {
    if (this.editor.project === this.#made) return false;
    this.#base = this.#made = this.editor.project;
    return true;
  }

  apply(read: typeof applyPython, toolbox: readonly string[] | undefined): void {
    if (this.#read === this.text) return;
    const { project, diagnostics, linesOfBlock } = read(this.#base, this.text, { toolbox });
    this.#read = this.text;
    this.refused = !project;
    this.diagnostics = diagnostics.filter(({ line }) => line !== undefined);
    this.linesOfBlock = linesOfBlock;
    if (!project) return;
    this.overtaken = false;
    this.#made = project;
    this.editor.apply(project, { mergeKey: `python ${this.#run}` });
  }

  /** The innermost statement that a line belongs to. */
  blockAt(line: number): string | undefined {
    let found: [string, Lines] | undefined;
    for (const [id, lines] of this.linesOfBlock ?? []) {
      if (lines.first <= line && line <= lines.last && lines.first > (found?.[1].first ?? 0))
        found = [id, lines];
    }
    return found?.[0];
  }
}
