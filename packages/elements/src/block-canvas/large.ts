import { topBlocks, walk } from '#program';
import type { ReactiveControllerHost } from 'lit';
import type { InView } from './blockly/in-view/in-view.js';
import type { Surface } from './blockly/surface.js';
import type { CanvasHost } from './host.js';

/** A project with more blocks than this is drawn only near the view. */
export const MANY_BLOCKS = 300;

/** Fetches what a canvas needs for a large project, when it first has one. */
export class Large {
  fetching?: Promise<unknown>;
  /** Whether a project that has been opened is waiting to be drawn. */
  isAwaited = false;
  /** Null if it could not be fetched. Then every block is drawn. */
  #InView?: typeof InView | null;

  constructor(private readonly canvas: CanvasHost & ReactiveControllerHost) {}

  /** Returns whether the surface may draw now. */
  prepare(surface: Surface, isOpening: boolean): boolean {
    const { canvas } = this;
    let count = 0;
    if (this.#InView) surface.inView ??= new this.#InView(surface, canvas.editor);
    else walk(topBlocks(canvas.editor.project), () => void count++);
    const isLacking = count > MANY_BLOCKS && this.#InView === undefined;
    if (isLacking) {
      this.fetching ??= import('./blockly/in-view/in-view.js')
        .then(
          ({ InView }) => InView,
          () => null,
        )
        .then((fetched) => ((this.#InView = fetched), canvas.requestUpdate()));
    }
    if (this.isAwaited !== (this.isAwaited = isLacking && isOpening)) canvas.requestUpdate();
    return !this.isAwaited;
  }
}
