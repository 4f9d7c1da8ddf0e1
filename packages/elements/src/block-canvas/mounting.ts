import { messageOf } from '#base';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Surface, SurfaceOptions } from './blockly/surface.js';

export interface MountingOptions {
  container(): HTMLElement | null;
  /** Changes whenever the surface would have to be built differently. */
  key(): string;
  options(): SurfaceOptions;
  onError(reason: string): void;
}

/**
 * Owns a canvas's Blockly surface. Blockly is fetched on demand, and built only while the element
 * has a size, since text measured in a hidden element is all zero wide.
 */
export class Mounting implements ReactiveController {
  surface?: Surface;
  #Surface?: typeof Surface;
  #loading?: Promise<void>;
  #key?: string;
  #origin?: object;
  #observer?: ResizeObserver;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly options: MountingOptions,
  ) {
    host.addController(this);
  }

  /** Resolves once the project is drawn, or would be if the element could be seen. */
  async drawn(): Promise<void> {
    await this.#loading;
    await this.host.updateComplete;
  }

  hostConnected(): void {
    this.#loading ??= import('./blockly/surface.js').then(
      ({ Surface }) => {
        this.#Surface = Surface;
        this.host.requestUpdate();
      },
      (thrown: unknown) => this.options.onError(messageOf(thrown)),
    );
  }

  hostUpdated(): void {
    const container = this.options.container();
    if (!container || !this.#Surface || !this.host.isConnected) return;
    if (!this.#observer) {
      this.#observer = new ResizeObserver(() => (this.surface?.resize(), this.hostUpdated()));
      this.#observer.observe(container);
    }
    if (container.clientWidth === 0) return;
    const [key, options] = [this.options.key(), this.options.options()];
    try {
      if (key !== this.#key) {
        this.surface?.dispose();
        [this.#key, this.#origin] = [key, undefined];
        this.surface = new this.#Surface(container, options);
        this.host.requestUpdate();
      }
      this.surface?.draw();
      if (this.#origin !== options.editor.origin) this.surface?.frame();
      this.#origin = options.editor.origin;
    } catch (thrown) {
      this.options.onError(messageOf(thrown));
    }
  }

  release(): void {
    this.#observer?.disconnect();
    this.surface?.dispose();
    this.surface = this.#observer = this.#key = undefined;
  }
}
