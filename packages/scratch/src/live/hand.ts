import type { Monitor } from '../engine/monitor.js';
import { DRAG_DISTANCE } from '../engine/mouse.js';
import type { Runtime } from '../engine/runtime.js';
import type { Target } from '../engine/target.js';
import { clamp } from '../engine/values.js';
import { HEIGHT, WIDTH } from '../render/graphics.js';
import { BAR, MonitorPainter } from '../render/monitors.js';

/** A press on a running game must go further to become a drag, since a hurried click slips. */
const DRAG_DISTANCE_IN_PLAY = 10;

interface Grip {
  thing: Target | Monitor;
  from: [x: number, y: number];
  slack: number;
  /** Given how far the pointer has gone. */
  move(dx: number, dy: number): void;
  isDragging?: boolean;
}

/** The pointer of someone who is arranging the stage. It moves any sprite, and monitors. */
export class Hand {
  readonly #monitors: MonitorPainter;
  #at: [x: number, y: number] = [0, 0];
  #grip?: Grip;

  /** While `isInUse`, scripts are following the pointer, and it is theirs. */
  constructor(
    private readonly runtime: Runtime,
    private readonly isInUse: () => boolean,
  ) {
    this.#monitors = new MonitorPainter(runtime);
  }

  /** Returns true if the project is not to see the press. */
  press(isRunning: boolean): boolean {
    const { runtime } = this;
    const from = this.#at;
    const box = this.#monitors.boxAt(...from);
    this.#grip = undefined;
    if (box) {
      const { monitor, x, y, width, height } = box;
      const isControl = monitor.mode === 'list' || monitor.mode === 'slider';
      if ((isControl && HEIGHT / 2 - from[1] >= y + BAR) || this.isInUse()) return false;
      const move = (dx: number, dy: number) => {
        monitor.x = Math.round(clamp(x + dx, 0, Math.max(0, WIDTH - width)));
        monitor.y = Math.round(clamp(y - dy, 0, Math.max(0, HEIGHT - height)));
        runtime.revision++;
      };
      this.#grip = { thing: monitor, from, slack: DRAG_DISTANCE, move };
      return true;
    }
    const target = runtime.mouse.pick();
    // To drag what a running game has made draggable is to play it.
    if (!target || target.sprite.isStage || (isRunning && target.draggable)) return false;
    const { x, y } = target;
    const move = (dx: number, dy: number) => {
      target.dragging = true;
      target.moveTo(Math.round(x + dx), Math.round(y + dy), true);
    };
    const slack = isRunning ? DRAG_DISTANCE_IN_PLAY : DRAG_DISTANCE;
    this.#grip = { thing: target, from, slack, move };
    return false;
  }

  /** Returns whether that dragged something. */
  move(x: number, y: number): boolean {
    this.#at = [x, y];
    const grip = this.#grip;
    if (!grip) return false;
    const [dx, dy] = [x - grip.from[0], y - grip.from[1]];
    if (!grip.isDragging && Math.hypot(dx, dy) <= grip.slack) return false;
    // The press itself may have started a script that follows the pointer.
    if (!grip.isDragging && this.isInUse()) {
      this.#grip = undefined;
      return false;
    }
    grip.move(dx, dy);
    return (grip.isDragging = true);
  }

  /** Gives what was dragged, if anything was. */
  release(): Target | Monitor | undefined {
    const { thing, isDragging } = this.#grip ?? {};
    this.#grip = undefined;
    if (thing && 'dragging' in thing) thing.dragging = false;
    return isDragging ? thing : undefined;
  }
}
