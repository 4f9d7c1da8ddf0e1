import type { Diagnostic } from '#base';
import { html, nothing, type TemplateResult } from 'lit';
import type { ScriptPlace } from './builder.js';
import { directionOfText, type EditorContext } from './context.js';
import { Part } from './part.js';
import type { Problem } from './problems.js';

export type View = 'blocks' | 'text' | 'both';
export type Section = 'code' | 'costumes' | 'sounds';

interface Client {
  view(): View;
  problems(): readonly Problem[];
  running(): readonly ScriptPlace[];
}

/** What shows of the selected target: its scripts as blocks or text, its costumes, or its sounds. */
export class Panes {
  /** Whether the text alone has its palette beside it. */
  showsPalette = true;
  #section: Section = 'code';
  /** The target to go back to from the manifest. */
  #lastTarget = 1;
  /** The cursor's new line, to be shown on the canvas once that has drawn the same text. */
  #cursor?: number;
  #lit: unknown[] = [];
  readonly #canvas;
  readonly #text;
  readonly #assets;

  constructor(
    private readonly context: EditorContext,
    private readonly client: Client,
  ) {
    context.host.addController({ hostUpdated: () => this.#updated() });
    this.#canvas = new Part(context, async () => {
      const { Canvas } = await import('./canvas/canvas.js');
      const onSelect = (line: number) => void this.#text.loaded?.follow(line);
      return () => Object.assign(new Canvas(context), { onSelect });
    });
    this.#text = new Part(context, async () => {
      // Someone has asked for the text, unless it merely starts out beside the canvas.
      const isWanted = client.view() !== 'both' || this.#canvas.loaded !== undefined;
      const { TextView } = await import('./text/view.js');
      return () => {
        const text = new TextView(context, (line) => this.#followCursor(line));
        if (isWanted) void text.use();
        return text;
      };
    });
    this.#assets = {
      costumes: new Part(context, async () => {
        const { CostumesView } = await import('./costumes/view.js');
        return () => new CostumesView(context);
      }),
      sounds: new Part(context, async () => {
        const { SoundsView } = await import('./sounds/view.js');
        return () => new SoundsView(context);
      }),
    };
  }

  get section(): Section | 'manifest' {
    return this.context.project.target ? this.#section : 'manifest';
  }

  show(section: Section | 'manifest'): void {
    const { project, host } = this.context;
    const last = project.outline.targets.length - 1;
    if (section === 'manifest') project.tab = section;
    else if (!project.target && last >= 0) project.tab = Math.min(this.#lastTarget, last);
    this.#section = section === 'manifest' ? 'code' : section;
    host.requestUpdate();
  }

  /** Goes to where a diagnostic points: in the text if that shows, or else on the canvas. */
  async visit({ file, line = 1, col }: Pick<Diagnostic, 'file' | 'line' | 'col'>): Promise<void> {
    const { project } = this.context;
    const owner = project.outline.targets.findIndex(({ source }) => file && source === file);
    if (owner >= 0) project.tab = owner;
    this.show(owner >= 0 ? 'code' : 'manifest');
    await this.settled();
    if (file === project.file && project.target) this.#canvas.loaded?.reveal(line);
    await this.#text.loaded?.visit(file === project.file ? line : undefined, col);
  }

  /** Resolves once what is to show has loaded and is drawn. */
  async settled(): Promise<void> {
    const { host } = this.context;
    await host.updateComplete;
    await Promise.all(this.#parts.map(({ loading }) => loading));
    await host.updateComplete;
    await Promise.all([this.#canvas.loaded?.settled(), this.#text.loaded?.settled()]);
  }

  stopSound(): void {
    this.#assets.sounds.release();
    this.context.host.requestUpdate();
  }

  release(): void {
    for (const part of this.#parts) part.release();
  }

  get #parts() {
    return [this.#canvas, this.#text, ...Object.values(this.#assets)];
  }

  #followCursor(line: number): void {
    if (!this.#canvas.loaded) return;
    this.#cursor = line;
    this.context.host.requestUpdate();
  }

  #updated(): void {
    const { project, builder } = this.context;
    const [canvas, running] = [this.#canvas.loaded, this.client.running()];
    // Until the next check, the lines of problems and running scripts may be those of an older text.
    const isChecked = builder.checkedFiles === project.files;
    const lines = running.filter(({ file }) => file === project.file).map(({ line }) => line);
    this.#text.loaded?.update(isChecked ? { problems: this.client.problems(), lines } : undefined);
    if (project.tab === 'manifest') return;
    this.#lastTarget = project.tab;
    const lit = [canvas, project.files, project.tab, running];
    const isPlaced = isChecked || builder.draftedFiles === project.files;
    if (isPlaced && lit.some((each, at) => each !== this.#lit[at])) {
      this.#lit = lit;
      canvas?.light(lines);
    }
    if (this.#cursor) canvas?.reveal(this.#cursor);
    this.#cursor = undefined;
  }

  render(loading: unknown): TemplateResult {
    const [{ section }, view] = [this, this.client.view()];
    const isManifest = section === 'manifest';
    const [hasBlocks, hasText] = [view !== 'text', view !== 'blocks' || isManifest];
    const assets =
      section === 'costumes' || section === 'sounds' ? this.#assets[section] : undefined;
    // The scripts stay as they were left while the costumes or sounds show.
    const kept: unknown[] = [assets, hasBlocks && this.#canvas, hasText && this.#text];
    for (const part of this.#parts) if (!kept.includes(part)) part.release();
    const showsBlocks = hasBlocks && !isManifest;
    const blocks =
      showsBlocks || this.#canvas.loaded ? (this.#canvas.render() ?? loading) : nothing;
    const text = hasText ? (this.#text.render() ?? loading) : nothing;
    const dir = isManifest ? 'ltr' : directionOfText(this.context);
    const palette = view === 'text' && this.showsPalette && this.#text.loaded?.renderPalette();
    return html`<div class="scripts" ?hidden=${assets !== undefined}>
        ${palette || nothing}
        <div class="pane canvas-pane" part="blocks" ?hidden=${!showsBlocks}>${blocks}</div>
        <div class="pane text-pane" part="text" dir=${dir} ?hidden=${!hasText}>${text}</div>
      </div>
      ${assets ? html`<div class="pane">${assets.render() ?? loading}</div>` : nothing}`;
  }
}
