import type { TargetOutline } from '#sb3/editing';
import type * as Blockly from 'blockly/core';

interface Owner {
  origin: object;
  target: TargetOutline;
}

/** A view is of no use on a workspace that runs the other way. */
const keyOf = (target: TargetOutline, { RTL }: Blockly.Workspace) => `${RTL} ${nameOf(target)}`;
const nameOf = ({ isStage, name }: TargetOutline) => `${isStage} ${name}`;

/** How each target of each project was last scrolled and zoomed. */
class Views {
  readonly #kept = new WeakMap<object, Map<string, { x: number; y: number; scale: number }>>();

  /** A sprite that is renamed keeps its file, and one that gets its first script keeps its name. */
  differ({ origin, target }: Owner, other: Owner): boolean {
    const hasSameFile = target.source !== undefined && target.source === other.target.source;
    return origin !== other.origin || (nameOf(target) !== nameOf(other.target) && !hasSameFile);
  }

  keep({ origin, target }: Owner, workspace: Blockly.WorkspaceSvg): void {
    const { scrollX: x, scrollY: y, scale } = workspace;
    const views = this.#kept.get(origin) ?? new Map();
    this.#kept.set(origin, views.set(keyOf(target, workspace), { x, y, scale }));
  }

  /** Gives whether there was a view to go back to. */
  restore({ origin, target }: Owner, workspace: Blockly.WorkspaceSvg): boolean {
    const view = this.#kept.get(origin)?.get(keyOf(target, workspace));
    if (!view) return false;
    workspace.setScale(view.scale);
    workspace.scroll(view.x, view.y);
    return true;
  }
}

/** One for the page, so that it outlasts a canvas. It forgets a project when that is gone. */
export const views = new Views();
