import type { Diagnostic } from '#base';
import type { PlayerEvents, Question } from './engine/events.js';
import { scratchKey } from './engine/keyboard.js';
import type { Runtime } from './engine/runtime.js';
import { toNumber, type Value } from './engine/values.js';
import { HEIGHT, WIDTH, type Context, type Graphics } from './render/graphics.js';
import { MonitorPainter } from './render/monitors.js';
import { drawStage } from './render/stage.js';
import { stateOf, type ProjectState } from './state.js';

export interface RunningScript {
  /** The name of the sprite, or of the stage. A clone's scripts count as its sprite's. */
  sprite: string;
  isStage: boolean;
  /** The id of the script's hat in project.json. */
  blockId: string;
}

export interface Slider {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  set(value: number): void;
}

export interface DrawOptions {
  /** False leaves the monitors out. */
  monitors?: boolean;
}

/**
 * A loaded project. Its time stands still until `step` moves it by frames, or `play` lets it run
 * in real time. Positions are in stage coordinates: x from -240 to 240, and y from -180 up to 180.
 *
 * @example
 * const player = await loadProject(sb3, { seed: 1 });
 * player.greenFlag();
 * player.keyDown('right arrow');
 * player.step(30);
 * console.log(player.readState().sprites[0].x);
 */
export class Player {
  readonly #runtime: Runtime;
  readonly #graphics: Graphics;
  readonly #monitors: MonitorPainter;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #muted = false;
  #pointer: [x: number, y: number] = [0, 0];
  /** Moves the slider or list that the pointer has hold of. */
  #held: ((x: number, y: number) => void) | undefined;

  /** @internal */
  constructor(runtime: Runtime, graphics: Graphics) {
    this.#runtime = runtime;
    this.#graphics = graphics;
    this.#monitors = new MonitorPainter(runtime);
  }

  /** Listens for an event, until the function that it returns is called. */
  on<Name extends keyof PlayerEvents>(
    name: Name,
    listener: (detail: PlayerEvents[Name]) => void,
  ): () => void {
    return this.#runtime.events.on(name, listener);
  }

  /** Stops everything and starts the green flag's scripts. They run from the next frame. */
  greenFlag(): void {
    this.#runtime.sounds.speaker?.unlock();
    this.#runtime.greenFlag();
  }

  /** The stop sign: ends all scripts and sounds, and deletes the clones. */
  stop(): void {
    this.#runtime.stopAll();
    this.#runtime.sounds.speaker?.stopMusic();
    this.#runtime.events.emit('stop', undefined);
  }

  /** Runs frames, each 1/30 s on the project's clock, as fast as the computer can. */
  step(frames = 1): void {
    const { clock, scheduler } = this.#runtime;
    if (scheduler.active) throw new Error('step() cannot be called while a block is running.');
    const wasPlaying = this.playing;
    if (wasPlaying) this.pause();
    clock.wall = undefined;
    for (let frame = 0; frame < frames; frame++) this.#runtime.step();
    if (wasPlaying) this.play();
  }

  /** Runs in real time, at 30 frames a second, until `pause`. */
  play(): void {
    if (this.playing) return;
    const { clock, sounds } = this.#runtime;
    const origin = performance.now() - clock.nextFrameAt;
    const wall = () => performance.now() - origin;
    const tick = () => {
      clock.wall = wall;
      const timer = this.#timer;
      try {
        this.#runtime.step();
      } finally {
        // A listener may have paused it, or paused it and played it again.
        if (this.#timer === timer) this.#timer = setTimeout(tick, clock.nextFrameAt - wall());
      }
    };
    this.#timer = setTimeout(tick);
    sounds.speaker?.setPaused(false);
  }

  /** Holds the scripts, the timer and the sounds where they are. */
  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#runtime.sounds.speaker?.setPaused(true);
  }

  /** Whether it is running in real time. */
  get playing(): boolean {
    return this.#timer !== undefined;
  }

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    this.#runtime.sounds.speaker?.setMuted(muted);
  }

  /** The number of frames that have run. */
  get frame(): number {
    return this.#runtime.frame;
  }

  /** The seconds that have passed on the project's clock since it was loaded. */
  get time(): number {
    return this.#runtime.clock.frameTime / 1000;
  }

  /** True when no script is running. One that waits, even for an answer, is running. */
  get idle(): boolean {
    return this.threadCount === 0;
  }

  /** How many scripts are running, counting each clone's. */
  get threadCount(): number {
    return this.#runtime.scheduler.threads.filter(({ status }) => status !== 'done').length;
  }

  /** The scripts that Scratch would light up: those running, and those that ended in the last frame. */
  get runningScripts(): RunningScript[] {
    const { threads, ended } = this.#runtime.scheduler;
    const lit = [...threads, ...ended].filter(({ killed }) => !killed);
    const sprites = new Map(lit.map(({ script, target }) => [script, target.sprite]));
    return [...sprites].map(([{ blockId }, { name, isStage }]) => ({
      sprite: name,
      isStage,
      blockId,
    }));
  }

  /** All warnings and errors so far, those from loading included. */
  get diagnostics(): Diagnostic[] {
    return [...this.#runtime.diagnostics];
  }

  readState(): ProjectState {
    return stateOf(this.#runtime);
  }

  /**
   * Holds a key down until `keyUp`. Calling it again is the key's auto-repeat. A key has its name
   * in Scratch (`a`, `space`, `left arrow`) or in a browser (`ArrowLeft`). Returns false for a key
   * that Scratch does not see, such as Shift.
   */
  keyDown(key: string): boolean {
    const name = scratchKey(key);
    this.#runtime.sounds.speaker?.unlock();
    if (name) this.#runtime.keyboard.press(name);
    return name !== undefined;
  }

  /** The keys that the project’s blocks name, with letters in capitals. */
  get keys(): string[] {
    return [...this.#runtime.keyboard.used];
  }

  /** Lets a key go, or every key. */
  keyUp(key?: string): void {
    this.#runtime.keyboard.release(key === undefined ? key : (scratchKey(key) ?? ''));
  }

  /** With the button down, this drags a sprite that is draggable, or a slider. */
  mouseMove(x: number, y: number): void {
    this.#pointer = [toNumber(x), toNumber(y)];
    this.#held?.(...this.#pointer);
    this.#runtime.mouse.move(...this.#pointer);
  }

  /** Presses the button where the mouse is, which clicks the sprite or stage there. */
  mouseDown(): void {
    this.#held = this.#monitors.grab(...this.#pointer);
    if (this.#held) this.#held(...this.#pointer);
    else this.#runtime.mouse.press();
  }

  mouseUp(): void {
    this.#runtime.sounds.speaker?.unlock();
    this.#held = undefined;
    this.#runtime.mouse.release();
  }

  /**
   * Turns the wheel, down if positive. That scrolls a list under the mouse, or else starts the
   * scripts of the down or up arrow key. Returns whether it did either.
   */
  mouseWheel(notches: number): boolean {
    if (!notches) return false;
    if (this.#monitors.scroll(...this.#pointer, Math.round(notches))) return true;
    const key = notches < 0 ? 'up arrow' : 'down arrow';
    return this.#runtime.scheduler.startHats('event_whenkeypressed', key).length > 0;
  }

  /** The question that waits for an answer. */
  get question(): Question | null {
    return this.#runtime.questions.current;
  }

  /** Answers the question. Returns false, and does nothing, if none is being asked. */
  answer(text: string): boolean {
    return this.#runtime.questions.reply(String(text));
  }

  /** Sends a message, as the broadcast block does. */
  broadcast(message: string): void {
    this.#runtime.scheduler.startHats('event_whenbroadcastreceived', message);
  }

  /**
   * Sets a global variable, or one of a sprite's. An array sets a list. Returns false if there is
   * no such variable or list.
   */
  setVariable(name: string, value: Value | Value[], sprite?: string): boolean {
    const { stage, sprites } = this.#runtime;
    const owner = sprite === undefined ? stage.sprite : sprites.get(sprite);
    const isList = Array.isArray(value);
    const datum = owner?.[isList ? 'lists' : 'variables'].find((each) => each.name === name);
    if (!datum) return false;
    this.#runtime.visit(owner!.original, () =>
      'cell' in datum
        ? (datum.cell.value = value as Value)
        : (datum.items = [...(value as Value[])]),
    );
    return true;
  }

  /** The sliders that are showing, so that a page can offer them to a keyboard. */
  get sliders(): Slider[] {
    const shown = this.#runtime.monitors.filter((each) => each.visible && each.mode === 'slider');
    return shown.map((monitor) => {
      const { label, min, max, step } = monitor;
      const value = toNumber(monitor.read() as Value);
      return { label, value, min, max, step, set: (to) => monitor.write(to) };
    });
  }

  /** @internal */
  reword(reword: Runtime['reword']): void {
    this.#runtime.reword = reword;
    this.#runtime.revision++;
  }

  /** Differs whenever the picture may, so that a page need not draw a stage that is at rest. */
  get pictureVersion(): string {
    return `${this.#runtime.revision} ${this.#monitors.signature}`;
  }

  /** Draws the stage to fill a canvas of any size in the proportion 4:3. */
  draw(context: Context, { monitors = true }: DrawOptions = {}): void {
    drawStage(context, this.#runtime, monitors ? this.#monitors : undefined);
  }

  /** The stage as a PNG: 480 × 360, times `scale`, which may be up to 8. */
  async snapshot(options: DrawOptions & { scale?: number } = {}): Promise<Uint8Array> {
    const { scale = 1 } = options;
    if (!(scale >= 0.05 && scale <= 8)) throw new RangeError('The scale must be from 0.05 to 8.');
    const size = [Math.round(WIDTH * scale), Math.round(HEIGHT * scale)] as const;
    const context = this.#graphics.createContext(...size);
    this.draw(context, options);
    return this.#graphics.encodePng(context);
  }

  /** Stops it for good, and gives up its audio device. */
  dispose(): void {
    const { sounds } = this.#runtime;
    this.pause();
    this.#runtime.stopAll();
    sounds.speaker?.close();
    sounds.speaker = undefined;
  }
}
