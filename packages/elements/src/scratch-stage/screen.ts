import type { Player } from 'blockwright/scratch';
import { latinKey } from '../shared/keys.js';

const WIDEST = 2880;

/** Shows a player on a canvas, as sharp as the display, and gives it the pointer and the keys. */
export class Screen {
  readonly #context: CanvasRenderingContext2D;
  readonly #resizes: ResizeObserver;
  readonly #listening = new AbortController();
  /** By physical key, since Shift can change a key's name between its press and its release. */
  readonly #held = new Map<string, string>();
  #width = 0;
  #drawn = '';
  #request?: number;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly player: Player,
  ) {
    this.#context = canvas.getContext('2d', { alpha: false })!;
    this.#width = canvas.clientWidth;
    this.#resizes = new ResizeObserver(([entry]) => {
      this.#width = entry!.contentRect.width;
      this.draw();
    });
    this.#resizes.observe(canvas);
    const stopDrawing = player.on('frame', () => this.invalidate());
    this.#listening.signal.addEventListener('abort', stopDrawing);
    this.#listen();
    this.draw();
  }

  /** Draws before the next paint, however many frames run until then. */
  invalidate(): void {
    this.#request ??= requestAnimationFrame(() => {
      this.#request = undefined;
      this.draw();
    });
  }

  draw(): void {
    const { canvas, player } = this;
    const quarter = Math.round(Math.min((this.#width || 480) * devicePixelRatio, WIDEST) / 4) || 1;
    const version = `${quarter} ${player.pictureVersion}`;
    if (version === this.#drawn) return;
    this.#drawn = version;
    if (canvas.width !== 4 * quarter || canvas.height !== 3 * quarter)
      [canvas.width, canvas.height] = [4 * quarter, 3 * quarter];
    player.draw(this.#context);
  }

  dispose(): void {
    this.#listening.abort();
    this.#resizes.disconnect();
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
  }

  #point({ clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    this.player.mouseMove(
      480 * ((clientX - left) / width - 0.5),
      360 * (0.5 - (clientY - top) / height),
    );
  }

  #listen(): void {
    const { canvas, player } = this;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ) =>
      canvas.addEventListener(type, listener, { signal: this.#listening.signal, passive: false });
    const hasFocus = () => canvas.parentElement!.matches(':focus');

    on('pointermove', (event) => event.isPrimary && this.#point(event));
    on('pointerdown', (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
      canvas.parentElement!.focus({ preventScroll: true });
      this.#point(event);
      player.mouseDown();
    });
    on('pointerup', (event) => event.isPrimary && player.mouseUp());
    on('pointercancel', () => player.mouseUp());
    on('wheel', (event) => {
      if (!hasFocus() || event.ctrlKey) return;
      this.#point(event);
      if (player.mouseWheel(Math.sign(event.deltaY))) event.preventDefault();
    });

    const surface = canvas.parentElement!;
    const options = { signal: this.#listening.signal };
    surface.addEventListener('keydown', (event) => this.#keyDown(event), options);
    surface.addEventListener('keyup', (event) => this.#keyUp(event), options);
    surface.addEventListener('blur', () => (this.#held.clear(), player.keyUp()), options);
  }

  /** Tab and the browser's shortcuts are left alone, so the stage is never a trap. */
  #keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isNamed = this.player.keys.includes(event.key.toUpperCase());
    const key = this.#held.get(event.code) ?? (isNamed ? event.key : latinKey(event));
    if (!this.player.keyDown(key)) return;
    if (event.code) this.#held.set(event.code, key);
    event.preventDefault();
    event.stopPropagation();
  }

  #keyUp({ code, key }: KeyboardEvent): void {
    this.player.keyUp(this.#held.get(code) ?? key);
    this.#held.delete(code);
  }
}
