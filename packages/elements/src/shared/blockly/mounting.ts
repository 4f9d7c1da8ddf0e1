import { toMessage, type Message, type Table } from '#base';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { languageOf, replacements } from '../messages.js';

/** For each language that has been fetched, the way to Blockly's words. English needs none. */
export const fetchedWords = new Map<string, () => Table>();

export interface MountingOptions<Surface> {
  /** Fetches Blockly, and gives what builds the surface. */
  load(): Promise<(container: HTMLElement) => Surface>;
  container(): HTMLElement | null;
  /** The start of the keys of the words on its blocks. */
  texts: string;
  /** Changes whenever the surface would have to be built differently, but for its language. */
  key(): string;
  /** Called after each update of the element. A new surface may replace an `old` one. */
  draw(surface: Surface, isNew: boolean, old?: Surface): void;
  onError(reason: Message): void;
}

/**
 * Owns a canvas's Blockly surface. Blockly is fetched on demand, and built only while the element
 * has a size, since text measured in a hidden element is all zero wide.
 */
export class Mounting<
  Surface extends { resize(): void; dispose(): void },
> implements ReactiveController {
  surface?: Surface;
  #build?: (container: HTMLElement) => Surface;
  #loading?: Promise<void>;
  #key?: string;
  /** The language that was last asked for, and its fetching until that has ended. */
  #words?: { lang: string; fetching?: Promise<unknown> };
  #observer?: ResizeObserver;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly options: MountingOptions<Surface>,
  ) {
    host.addController(this);
  }

  /** Resolves once the project is drawn, or would be if the element could be seen. */
  async drawn(): Promise<void> {
    await this.#loading;
    await this.host.updateComplete;
    await this.#words?.fetching;
    await this.host.updateComplete;
  }

  hostConnected(): void {
    this.#loading ??= this.options.load().then(
      (build) => {
        this.#build = build;
        this.host.requestUpdate();
      },
      (thrown: unknown) => this.options.onError(toMessage(thrown)),
    );
  }

  /** A surface is built once all its words are here. Until then, the last one stays. */
  hostUpdate(): void {
    const lang = languageOf(this.host);
    if (lang === this.#words?.lang) return;
    this.#words = { lang };
    if (/^en\b/.test(lang) || fetchedWords.has(lang)) return;
    const words = this.#words;
    words.fetching = import('./words.js')
      .then(async ({ fetchWords }) =>
        fetchedWords.set(lang, await fetchWords(lang, this.options.texts)),
      )
      .catch(() => {})
      .then(() => ((words.fetching = undefined), this.host.requestUpdate()));
  }

  hostUpdated(): void {
    this.hostUpdate();
    const container = this.options.container();
    if (!container || !this.#build || !this.host.isConnected) return;
    if (!this.#observer) {
      this.#observer = new ResizeObserver(() => {
        this.surface?.resize();
        // A new surface can resize its container, which a browser reports as a loop within a frame.
        if (this.surface) this.hostUpdated();
        else requestAnimationFrame(() => this.#observer && this.hostUpdated());
      });
      this.#observer.observe(container);
    }
    if (container.clientWidth === 0) return;
    const key = String([this.options.key(), this.#words!.lang, replacements()]);
    const isNew = key !== this.#key && !this.#words!.fetching;
    const old = this.surface;
    try {
      if (isNew) {
        old?.dispose();
        this.#key = key;
        this.surface = this.#build(container);
        this.host.requestUpdate();
      }
      if (this.surface) this.options.draw(this.surface, isNew, old);
    } catch (thrown) {
      this.options.onError(toMessage(thrown));
    }
  }

  release(): void {
    this.#observer?.disconnect();
    this.surface?.dispose();
    this.surface = this.#observer = this.#key = undefined;
  }
}
