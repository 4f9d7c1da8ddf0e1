import { topBlocks, walk } from '#program';
import { MANY_BLOCKS } from './draw.js';
import { Surface } from './surface.js';

/** Null if it could not be fetched. Then every block is drawn. */
let fetched: typeof import('./in-view/in-view.js') | null | undefined;

/** A surface that fetches the means to draw only what is in view, once it has a large project. */
export class RoomySurface extends Surface {
  /** Gives the fetching, for as long as the project needs it and it has not ended. */
  prepare(isOpening: boolean): Promise<unknown> | undefined {
    const { editor } = this.options;
    let count = 0;
    if (fetched) this.inView ??= new fetched.InView(this, editor, isOpening);
    else walk(topBlocks(editor.project), () => void count++);
    if (count <= MANY_BLOCKS || fetched === null) return undefined;
    return import('./in-view/in-view.js').then(
      (module) => (fetched = module),
      () => (fetched = null),
    );
  }
}
