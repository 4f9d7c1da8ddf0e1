// The numbered tiles of a target's costumes or sounds, and all that can be done to one as a whole.
import { defineMessages } from '#base';
import {
  assetsOf,
  contentOf,
  duplicateAsset,
  moveAsset,
  removeAsset,
  renameAsset,
  wear,
  withCostumeFile,
  type AssetKind,
  type AssetOutline,
  type TargetOutline,
} from '#sb3/editing';
import type { Files } from 'blockwright/sb3';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { keyed } from 'lit/directives/keyed.js';
import { download } from '../shared/files.js';
import { COPY, DOWNLOAD, icon, iconButton, PLUS, TRASH } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { adoptStyles } from '../shared/adopt-styles.js';
import { assetListStyles } from './asset-list-styles.js';
import type { EditorContext } from './context.js';
import { dragTile } from './tile-dragging.js';

export const messages = defineMessages('scratch-assets', {
  costumes: 'Costumes',
  backdrops: 'Backdrops',
  sounds: 'Sounds',
  'name.costumes': 'Costume',
  'name.backdrops': 'Backdrop',
  'name.sounds': 'Sound',
  duplicate: 'Duplicate {name}',
  download: 'Download {name}',
  delete: 'Delete {name}',
  reorder: 'Alt with an arrow key moves it in the list.',
});

/** A way to add one. The first is the main one. */
export interface Adder {
  icon: string;
  label: string;
  /** What it throws is shown. */
  run(): unknown;
}

export interface AssetListOptions {
  /** What a tile shows above the name. It must hold no control. */
  face(asset: AssetOutline): unknown;
  /** A second, quieter line, such as its size or length. */
  detail?(asset: AssetOutline): unknown;
  adders(): Adder[];
}

const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** The selected costume is the one that is worn. The selected sound is the last one to have come. */
export class AssetList {
  readonly #t;
  /** What was chosen, where the project does not record it. */
  #chosen = { owner: '', names: [] as string[], at: -1 };

  constructor(
    private readonly context: EditorContext,
    private readonly kind: AssetKind,
    private readonly options: AssetListOptions,
  ) {
    this.#t = localize(context.host, messages);
    adoptStyles(context.host, assetListStyles);
  }

  get assets(): AssetOutline[] {
    const { target } = this.context.project;
    return target ? assetsOf(target, this.kind) : [];
  }

  get selected(): AssetOutline | undefined {
    const { target, tab, openings } = this.context.project;
    const { assets } = this;
    const names = assets.map(({ name }) => name);
    const owner = `${openings} ${tab}`;
    const was = this.#chosen.owner === owner ? this.#chosen : { names, at: -1 };
    const added = names.findLastIndex((name) => !was.names.includes(name));
    const same = names.indexOf(was.names[was.at]!);
    let at = added >= 0 ? added : same >= 0 ? same : Math.min(was.at, names.length - 1);
    this.#chosen = { owner, names, at };
    if (this.kind === 'costumes' && (at < 0 || !this.context.readonly))
      at = names.indexOf(target?.worn ?? '');
    return assets[Math.max(0, at)];
  }

  get #noun() {
    return this.kind === 'costumes' && this.context.project.target?.isStage
      ? 'backdrops'
      : this.kind;
  }

  #edit(change: (files: Files) => Files): void {
    const { project } = this.context;
    this.context.attempt(() => {
      const next = change(project.files);
      if (next !== project.files) project.edit(next);
    });
  }

  #select(at: number): void {
    const { project, readonly, host, builder } = this.context;
    const { name } = this.assets[at]!;
    const isNew = name !== this.selected?.name;
    this.#chosen.at = at;
    if (this.kind === 'costumes' && !readonly) {
      if (isNew) this.#edit((files) => wear(files, project.target!, name));
      void builder.restore(project.target!, ['currentCostume']);
    }
    host.requestUpdate();
  }

  #move(asset: AssetOutline, to: number): void {
    this.#edit((files) => moveAsset(files, this.context.project.target!, asset, to));
  }

  #canDelete(): boolean {
    return !this.context.readonly && (this.kind === 'sounds' || this.assets.length > 1);
  }

  #delete(asset: AssetOutline): void {
    const [target, { assets }] = [this.context.project.target!, this];
    const at = assets.findIndex(({ name }) => name === asset.name);
    const heir = this.kind === 'costumes' && (assets[at + 1] ?? assets[at - 1]);
    this.#edit((files) => {
      const rest = removeAsset(files, target, asset);
      return heir ? wear(rest, target, heir.name) : rest;
    });
    void this.#focus();
  }

  #rename(target: TargetOutline, asset: AssetOutline, name: string): void {
    // A field also reports its change as it is taken away.
    if (name && name !== asset.name && target === this.context.project.target)
      this.#edit((files) => {
        if (asset.path.length > 0) return renameAsset(files, target, this.kind, asset, name);
        const [next, owner] = withCostumeFile(files, target);
        return renameAsset(next, owner, this.kind, owner.costumes[0]!, name);
      });
    this.context.host.requestUpdate();
  }

  #download(asset: AssetOutline): void {
    const { files, target } = this.context.project;
    const content = contentOf(files, target!, asset) ?? '';
    const ending = /\.\w+$/.exec(asset.file)?.[0] ?? '';
    download(asset.name + ending, content as BlobPart, 'application/octet-stream');
  }

  async #focus(): Promise<void> {
    const { host } = this.context;
    await host.updateComplete;
    host.shadowRoot!.querySelector<HTMLElement>('.asset-tile[aria-current=true]')?.focus();
  }

  #onKey(event: KeyboardEvent, asset: AssetOutline, at: number): void {
    const isTurned = /Left|Right/.test(event.key) && (event.target as Element).matches(':dir(rtl)');
    const step = (STEPS[event.key] ?? 0) * (isTurned ? -1 : 1);
    if (step) {
      const to = Math.max(0, Math.min(this.assets.length - 1, at + step));
      if (!event.altKey) this.#select(to);
      else if (!this.context.readonly) this.#move(asset, to);
      void this.#focus();
    } else if (/^(Delete|Backspace)$/.test(event.key) && this.#canDelete()) this.#delete(asset);
    else return;
    event.preventDefault();
  }

  #renderTile(asset: AssetOutline, at: number, isSelected: boolean): TemplateResult {
    const { name } = asset;
    const { readonly } = this.context;
    const remove = () => iconButton(TRASH, this.#t('delete', { name }), () => this.#delete(asset));
    return html`<li>
      <button
        class="asset-tile"
        title=${name}
        aria-current=${isSelected}
        aria-description=${readonly ? nothing : this.#t('reorder')}
        tabindex=${isSelected ? 0 : -1}
        @click=${() => this.#select(at)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, asset, at)}
        @pointerdown=${(event: PointerEvent) =>
          readonly || dragTile(event, (to) => this.#move(asset, to))}
      >
        <span class="asset-number">${at + 1}</span>
        <span class="asset-face">${this.options.face(asset)}</span>
        <span class="asset-name">${name}</span>
        <span class="asset-detail">${this.options.detail?.(asset)}</span>
      </button>
      ${isSelected && this.#canDelete() ? remove() : nothing}
    </li>`;
  }

  /** The name of the selected one and what can be done with it, for the top of its editor. */
  renderHeading(): unknown {
    const { selected: asset, context } = this;
    if (!asset) return nothing;
    const [t, { name }, owner] = [this.#t, asset, context.project.target!];
    const duplicate = () =>
      this.#edit((files) => duplicateAsset(files, context.project.target!, asset));
    // A name that is half typed outlasts other updates, and one that was refused is taken back.
    const field = context.host.shadowRoot!.querySelector<HTMLInputElement>('.asset-heading input');
    const isTyping = field?.matches(':focus') && field.dataset.typing === name;
    return html`<div class="asset-heading">
      <label>
        <span>${t(`name.${this.#noun}`)}</span>
        ${keyed(
          `${context.project.openings} ${context.project.tab}`,
          html`<input
            class="input"
            maxlength="100"
            ?readonly=${context.readonly}
            .value=${live(isTyping ? field!.value : name)}
            ?data-kept=${!isTyping}
            @input=${({ target }: Event) => {
              (target as HTMLElement).dataset.typing = name;
              context.host.requestUpdate();
            }}
            @change=${({ target }: Event) => {
              delete (target as HTMLElement).dataset.typing;
              this.#rename(owner, asset, (target as HTMLInputElement).value.trim());
            }}
          />`,
        )}
      </label>
      ${context.readonly ? nothing : iconButton(COPY, t('duplicate', { name }), duplicate)}
      ${iconButton(DOWNLOAD, t('download', { name }), () => this.#download(asset))}
    </div>`;
  }

  /** The whole view: the list, and beside it the editor of the selected one. */
  render(editor: unknown): TemplateResult {
    const { selected, context } = this;
    const adders = (context.readonly ? [] : this.options.adders()).map(
      ({ icon: path, label, run }, at) =>
        html`<button
          class=${at === 0 ? 'primary' : ''}
          title=${label}
          aria-label=${label}
          @click=${() => context.attempt(run)}
        >
          ${at === 0 ? icon(PLUS) : nothing}${icon(path)}
        </button>`,
    );
    return html`<div class="asset-view" part="assets">
      <div class="asset-panes">
        <div class="asset-list">
          <ol class="asset-${this.#noun}" aria-label=${this.#t(this.#noun)}>
            ${this.assets.map((each, at) => this.#renderTile(each, at, each.name === selected?.name))}
          </ol>
          <div class="asset-adders">${adders}</div>
        </div>
        <div class="asset-editor">${editor}</div>
      </div>
    </div>`;
  }
}
