import { toBase64 } from '#base';
import {
  loadFromLibrary,
  searchLibrary,
  TAGS,
  type LibraryEntry,
  type LibraryFile,
  type LibraryKind,
  type Tag,
} from '#scratch/library';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { ALERT, CLOSE, icon, iconButton, PLAY, SEARCH, STOP } from '../../shared/icons.js';
import { languageFor, languageOf, localize } from '../../shared/messages.js';
import { adoptStyles } from '../../shared/adopt-styles.js';
import type { EditorContext } from '../context.js';
import { decodeClip } from '../sounds/clip.js';
import { SoundPreview } from '../sounds/preview.js';
import { renderWaveform } from '../sounds/waveform.js';
import { libraryLanguage } from './language.js';
import { messages } from './messages.js';
import { styles } from './styles.js';

/** What a tile shows, and for a sound what it plays. */
interface Face {
  picture: TemplateResult;
  clip?: AudioBuffer;
}

async function faceOf(entry: LibraryEntry): Promise<Face> {
  const { bytes } = await loadFromLibrary(entry);
  if (entry.kind === 'sound') {
    const clip = await decodeClip(bytes);
    return { picture: renderWaveform(clip, 20), clip };
  }
  const url = `data:image/svg+xml;base64,${toBase64(bytes)}`;
  return { picture: html`<img alt="" draggable="false" src=${url} />` };
}

/** Where a key leads in a grid that has so many columns. */
const stepFor = (key: string, columns: number, isRtl: boolean): number | undefined =>
  ({
    ArrowLeft: isRtl ? 1 : -1,
    ArrowRight: isRtl ? -1 : 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -Infinity,
    End: Infinity,
  })[key];

class Picker {
  readonly t;
  readonly #preview;
  /** Null for one that could not be loaded. */
  readonly #faces = new Map<string, Face | null>();
  readonly #asked = new Set<string>();
  #observer?: IntersectionObserver;
  #words = '';
  #tag?: Tag;
  /** The tile that the Tab key stops at. */
  #current?: string;

  constructor(
    private readonly context: EditorContext,
    private readonly kind: LibraryKind,
    private readonly close: (entry?: LibraryEntry) => void,
  ) {
    this.t = localize(context.host, messages);
    this.#preview = new SoundPreview(() => context.host.requestUpdate());
  }

  release(): void {
    this.#preview.release();
    this.#observer?.disconnect();
  }

  /** A tile gets its picture as it nears the view. All at once, they would stall a tablet. */
  readonly #watch = (tile?: Element): void => {
    if (!tile) return;
    // A new tile is not in the page yet.
    queueMicrotask(() => {
      this.#observer ??= new IntersectionObserver(
        (changes) => {
          for (const { isIntersecting, target } of changes)
            if (isIntersecting) void this.#load((target as HTMLElement).dataset.id!);
        },
        { root: tile.closest('.library-results'), rootMargin: '200px' },
      );
      this.#observer.observe(tile);
    });
  };

  async #load(id: string): Promise<void> {
    if (this.#asked.has(id)) return;
    this.#asked.add(id);
    const entry = searchLibrary(this.kind).find((each) => each.id === id)!;
    this.#faces.set(id, await faceOf(entry).catch(() => null));
    this.context.host.requestUpdate();
  }

  #all(selector: string): HTMLElement[] {
    return [...this.context.host.shadowRoot!.querySelectorAll<HTMLElement>(`.library ${selector}`)];
  }

  /** Words and a tag are never both in force, so that neither hides what the other finds. */
  #filter(words: string, tag?: Tag): void {
    [this.#words, this.#tag, this.#current] = [words, tag, undefined];
    this.#preview.stop();
    this.#all('.library-results')[0]!.scrollTop = 0;
    this.context.host.requestUpdate();
  }

  #onSearchKey(event: KeyboardEvent): void {
    if (!/^(Enter|ArrowDown)$/.test(event.key)) return;
    // Enter would otherwise close the dialog.
    event.stopPropagation();
    event.preventDefault();
    this.#all('.library-tile')[0]?.focus();
  }

  #onTileKey(event: KeyboardEvent, at: number): void {
    const tiles = this.#all('.library-tile');
    const { gridTemplateColumns, direction } = getComputedStyle(this.#all('ul')[0]!);
    const step = stepFor(event.key, gridTemplateColumns.split(' ').length, direction === 'rtl');
    if (!step) return;
    event.preventDefault();
    tiles[Math.max(0, Math.min(tiles.length - 1, at + step))]!.focus();
  }

  #renderTile(entry: LibraryEntry, at: number, isCurrent: boolean): TemplateResult {
    const { id, name } = entry;
    const face = this.#faces.get(id);
    const isPlaying = this.#preview.isPlaying(face?.clip);
    const label = this.t(isPlaying ? 'stop' : 'play', { name });
    const tabindex = isCurrent ? 0 : -1;
    const onFocus = () => ((this.#current = id), this.context.host.requestUpdate());
    // The second half of a double click on what opened the dialog chooses nothing.
    const onClick = ({ detail }: MouseEvent) => face === null || detail > 1 || this.close(entry);
    return html`<li
      class=${isPlaying ? 'playing' : ''}
      data-id=${id}
      ${ref(this.#watch)}
      @focusin=${onFocus}
      @keydown=${(event: KeyboardEvent) => this.#onTileKey(event, at)}
    >
      <button
        class="library-tile"
        tabindex=${tabindex}
        aria-disabled=${face === null}
        @click=${onClick}
      >
        <span class="library-face ${face === undefined ? 'waiting' : ''}">
          ${face === null ? icon(ALERT) : face?.picture}
        </span>
        <span class="library-name">${name}</span>
      </button>
      ${
        face?.clip
          ? html`<button
              class="library-listen primary"
              tabindex=${tabindex}
              title=${label}
              aria-label=${label}
              @click=${() => this.#preview.toggle(face.clip!)}
            >
              ${icon(isPlaying ? STOP : PLAY)}
            </button>`
          : nothing
      }
    </li>`;
  }

  #renderResults(entries: LibraryEntry[]): TemplateResult {
    const { t } = this;
    const showAll = () => (this.#filter(''), this.#all('input')[0]!.focus());
    if (entries.length === 0)
      return html`<div class="empty">
        ${icon(SEARCH)}
        <p>${t('none', { words: this.#words.trim() })}</p>
        <button @click=${showAll}>${t('showAll')}</button>
      </div>`;
    const current = this.#current ?? entries[0]!.id;
    return html`<ul>
      ${repeat(
        entries,
        ({ id }) => id,
        (entry, at) => this.#renderTile(entry, at, entry.id === current),
      )}
    </ul>`;
  }

  render(): TemplateResult {
    const { t, kind } = this;
    const { host } = this.context;
    const entries = searchLibrary(kind, this.#words, languageFor(languageOf(host))).filter(
      ({ tags }) => !this.#tag || tags.includes(this.#tag),
    );
    const results = this.#renderResults(entries);
    const faces = entries.map(({ id }) => this.#faces.get(id));
    const credits = [...new Set(searchLibrary(kind).map(({ credit }) => credit))];
    const chip = (tag?: Tag) =>
      html`<button
        aria-pressed=${tag === this.#tag && !this.#words.trim()}
        @click=${() => this.#filter('', tag)}
      >
        ${t(`tag.${tag ?? 'all'}`)}
      </button>`;
    // A keyboard that springs up on a tablet would cover the pictures.
    const isTouch = matchMedia('(pointer: coarse)').matches;
    return html`<div class="library" data-kind=${kind}>
      <div class="library-filters">
        <label class="library-search">
          ${icon(SEARCH)}
          <input
            class="input"
            type="search"
            maxlength="60"
            enterkeyhint="search"
            aria-label=${t('search')}
            placeholder=${t('search')}
            ?autofocus=${!isTouch}
            .value=${live(this.#words)}
            @input=${({ target }: Event) => this.#filter((target as HTMLInputElement).value)}
            @keydown=${(event: KeyboardEvent) => this.#onSearchKey(event)}
          />
        </label>
        <div class="library-tags" role="group" aria-label=${t('tags')}>
          ${chip()}${TAGS[kind].map(chip)}
        </div>
      </div>
      ${
        faces.includes(null)
          ? html`<div class="notice error" role="alert">
              ${icon(ALERT)}
              <p>${t('failed')}</p>
            </div>`
          : nothing
      }
      <div class="library-results" tabindex="-1" ?autofocus=${isTouch}>${results}</div>
      <p class="offscreen" role="status">${t('found', { count: entries.length })}</p>
      <p class="library-credits">
        ${credits.map((credit) => html`<span>${t('credit', { ...credit })}</span>`)}
      </p>
      ${iconButton(CLOSE, host.common('close'), () => this.close())}
    </div>`;
  }
}

const open = new WeakSet<Element>();

/** Lets the user choose from the library. A costume is a sprite's picture, asked for by that name. */
export async function pickFromLibrary(
  context: EditorContext,
  wanted: LibraryKind | 'costume',
): Promise<LibraryFile | undefined> {
  adoptStyles(context.host, styles);
  // A double click must not queue a second dialog behind the first.
  if (open.has(context.host)) return undefined;
  open.add(context.host);
  await libraryLanguage(context.host);
  const closing = new AbortController();
  let chosen: LibraryEntry | undefined;
  const picker = new Picker(context, wanted === 'costume' ? 'sprite' : wanted, (entry) => {
    chosen = entry;
    closing.abort();
  });
  await context.dialogs.ask({
    title: messages(`title.${wanted}`),
    body: () => picker.render(),
    signal: closing.signal,
  });
  picker.release();
  open.delete(context.host);
  return chosen && loadFromLibrary(chosen);
}
