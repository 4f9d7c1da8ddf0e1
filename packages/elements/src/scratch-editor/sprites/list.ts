import {
  duplicateSprite,
  freeSpriteName,
  moveSprite,
  removeSprite,
  type TargetOutline,
} from '#sb3/editing';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { COPY, icon, iconButton, PLUS, SEARCH, SETTINGS, TRASH } from '../../shared/icons.js';
import { renderMenu } from '../../shared/menu.js';
import { localize } from '../../shared/messages.js';
import { scrollRow } from '../../shared/tabs.js';
import type { EditorContext } from '../context.js';
import { BRUSH, PICTURE, SMILE, SPARKLE, UPLOAD } from '../icons.js';
import { messages as editorMessages } from '../messages.js';
import { renderThumbnail, wornBy } from '../thumbnail.js';
import { dragTile } from '../tile-dragging.js';
import type { Kind, Way } from './adding.js';
import { SpriteFields } from './fields.js';
import { messages } from './messages.js';
import { freeSpot } from './spots.js';

interface Client {
  badgeFor(file?: string): unknown;
  /** A blank picture has been added, and its owner is selected. */
  paint(): void;
}

const WAYS = { choose: SEARCH, paint: BRUSH, surprise: SPARKLE, upload: UPLOAD };
/** How much of its neighbours shows beside the selected tile. */
const GLIMPSE = 12;

/** A tile for the stage and for each sprite, and all that can be done to a sprite as a whole. */
export class SpriteList {
  readonly #t;
  readonly #editorText;
  readonly #fields: SpriteFields;
  /** In a strip, the fields are asked for. */
  #showsFields = false;
  #revealed = '';

  constructor(
    private readonly context: EditorContext,
    private readonly client: Client,
  ) {
    this.#t = localize(context.host, messages);
    this.#editorText = localize(context.host, editorMessages);
    this.#fields = new SpriteFields(context);
  }

  get #selectedTile(): HTMLElement | null {
    return this.context.host.shadowRoot!.querySelector('.sprite-tile[aria-selected=true]');
  }

  /** Scrolls by hand, because `scrollIntoView` moves the host's page too. */
  #reveal(): void {
    const tile = this.#selectedTile;
    if (!tile || getComputedStyle(tile).position === 'absolute') return;
    const list = tile.parentElement!;
    const [inner, outer] = [tile.getBoundingClientRect(), list.getBoundingClientRect()];
    const by = (start: 'left' | 'top', end: 'right' | 'bottom') =>
      Math.min(
        inner[start] - GLIMPSE - outer[start],
        Math.max(0, inner[end] + GLIMPSE - outer[end]),
      );
    list.scrollBy(by('left', 'right'), by('top', 'bottom'));
  }

  async #focus(): Promise<void> {
    await this.context.host.updateComplete;
    this.#selectedTile?.focus({ preventScroll: true });
  }

  #select(index: number): void {
    this.context.project.tab = index;
    this.context.host.requestUpdate();
  }

  #add(kind: Kind, way: Way): void {
    this.context.attempt(async () => {
      const isAdded = await (await import('./adding.js')).add(this.context, kind, way);
      if (isAdded && way === 'paint') this.client.paint();
    });
  }

  #duplicate(sprite: TargetOutline): void {
    const { project, attempt } = this.context;
    const { files, outline } = project;
    const name = freeSpriteName(outline, sprite.name);
    const copy = () => duplicateSprite(files, sprite, name, freeSpot(this.context));
    attempt(() => project.edit(copy(), { tab: outline.targets.length }));
    void this.#focus();
  }

  #remove(sprite: TargetOutline): void {
    const { project, attempt } = this.context;
    attempt(() => project.edit(removeSprite(project.files, sprite)));
    void this.#focus();
  }

  /** `to` counts the stage, as a tab does. */
  #move(sprite: TargetOutline, to: number): void {
    const { project, attempt } = this.context;
    attempt(() => {
      const next = moveSprite(project.files, sprite, to - 1);
      if (next !== project.files) project.edit(next, { tab: to });
    });
    void this.#focus();
  }

  #onKey(event: KeyboardEvent, target: TargetOutline, index: number): void {
    const { project, readonly } = this.context;
    const last = project.outline.targets.length - 1;
    const on = (event.target as Element).matches(':dir(rtl)') ? -1 : 1;
    const steps = {
      ArrowRight: on,
      ArrowLeft: -on,
      ArrowDown: 1,
      ArrowUp: -1,
      Home: -last,
      End: last,
    };
    const step = steps[event.key as keyof typeof steps];
    const mayChange = !readonly && !target.isStage;
    const to = (least: number) => Math.max(least, Math.min(last, index + step));
    if (step === undefined) {
      if (event.key !== 'Delete' || !mayChange) return;
      this.#remove(target);
    } else if (!event.altKey) {
      this.#select(to(0));
      void this.#focus();
    } else if (mayChange) this.#move(target, to(1));
    event.preventDefault();
  }

  #renderTile(target: TargetOutline, index: number): TemplateResult {
    const { project, readonly } = this.context;
    const [{ isStage, source }, worn] = [target, wornBy(target)];
    const name = isStage ? this.#editorText('stage') : target.name;
    const mayMove = !readonly && !isStage;
    const picture = guard([isStage, worn.file, project.files[worn.file]], () =>
      renderThumbnail(project.files, target),
    );
    return html`<button
      role="tab"
      class=${isStage ? 'sprite-tile stage-tile' : 'sprite-tile'}
      data-target=${index}
      ?data-fixed=${isStage}
      title=${name}
      aria-selected=${index === project.tab}
      aria-description=${mayMove ? this.#t('reorder') : nothing}
      tabindex=${index === (project.target ? project.tab : 0) ? 0 : -1}
      @click=${() => this.#select(index)}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event, target, index)}
      @pointerdown=${(event: PointerEvent) =>
        mayMove && dragTile(event, (to) => this.#move(target, to + 1))}
    >
      <span class="sprite-face">${picture}</span
      ><span class="sprite-label">${name}</span>${this.client.badgeFor(source)}
    </button>`;
  }

  #renderAdder(kind: Kind): TemplateResult {
    const items = (Object.keys(WAYS) as Way[]).map((way) => ({
      icon: WAYS[way],
      label: this.#t(way === 'choose' || way === 'upload' ? `${kind}.${way}` : way),
      run: () => this.#add(kind, way),
    }));
    const label = this.#editorText(kind === 'sprite' ? 'addSprite' : 'add.backdrops');
    const face = html`${icon(kind === 'sprite' ? SMILE : PICTURE)}${icon(PLUS)}`;
    return html`<div class="adder add-${kind}">
      ${renderMenu(`add-${kind}`, label, items, { face })}
    </div>`;
  }

  #renderFields(): TemplateResult {
    const { project, readonly } = this.context;
    const sprite = project.target?.start && project.target;
    if (readonly || !sprite) return this.#fields.render(nothing);
    const { name } = sprite;
    return this.#fields.render([
      iconButton(COPY, this.#t('duplicate', { name }), () => this.#duplicate(sprite)),
      iconButton(TRASH, this.#editorText('remove', { name }), () => this.#remove(sprite)),
    ]);
  }

  /** A `turn` to the stage ends a strip. The fields then go with the stage. */
  render(isStrip: boolean, turn?: { button: unknown; isOn: boolean }): TemplateResult {
    const { project, readonly, host } = this.context;
    const { targets } = project.outline;
    const place = `${project.openings} ${project.tab} ${targets.length} ${isStrip}`;
    if (this.#revealed !== place) requestAnimationFrame(() => this.#reveal());
    this.#revealed = place;
    const toggle = html`<button
      class="quiet square"
      title=${this.#t('settings')}
      aria-label=${this.#t('settings')}
      aria-pressed=${this.#showsFields}
      @click=${() => ((this.#showsFields = !this.#showsFields), host.requestUpdate())}
    >
      ${icon(SETTINGS)}
    </button>`;
    const mayAdd = !readonly && targets.length > 0;
    return html`<div class=${isStrip ? 'sprites in-strip' : 'sprites in-grid'} part="sprites">
      <div class="sprite-shelf">
        <div
          role="tablist"
          aria-label=${this.#editorText('targets')}
          @wheel=${isStrip ? scrollRow : nothing}
        >
          ${targets.map((target, index) => this.#renderTile(target, index))}
        </div>
        ${targets.length === 1 && mayAdd && !isStrip ? html`<p class="hint">${this.#t('none')}</p>` : nothing}
        ${mayAdd ? [this.#renderAdder('sprite'), this.#renderAdder('backdrop')] : nothing}
        ${isStrip ? (turn?.button ?? toggle) : nothing}
      </div>
      ${!isStrip || (turn?.isOn ?? this.#showsFields) ? this.#renderFields() : nothing}
    </div>`;
  }
}
