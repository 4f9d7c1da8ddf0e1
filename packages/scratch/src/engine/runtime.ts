import { toMessage, type Diagnostic, type Message } from '#base';
import { LIMITS, Runaway } from '../limits.js';
import type { Context, Graphics } from '../render/graphics.js';
import { PenLayer } from '../render/pen-layer.js';
import type { Veil } from '../render/touching.js';
import { bytesHeld, THREAD_BYTES } from './census.js';
import { Clock } from './clock.js';
import { Emitter } from './events.js';
import type { Holder } from './holder.js';
import { Keyboard } from './keyboard.js';
import { Layers } from './layers.js';
import { Meter, reserve, spend } from './meter.js';
import type { Monitor } from './monitor.js';
import { Mouse } from './mouse.js';
import { Questions } from './questions.js';
import { Scheduler } from './scheduler.js';
import { Sounds } from './sounds.js';
import type { Sprite, Target } from './target.js';
import type { Thread } from './thread.js';

/** What a project is told about the world outside it. */
export interface Surroundings {
  random(): number;
  /** The moment at a time on the project's clock, and its time zone in minutes behind UTC. */
  date(time: number): { utc: number; zone: number };
  username: string;
  /** Undefined if that is not known. */
  online(): boolean | undefined;
}

/** A running project. */
export class Runtime {
  readonly events = new Emitter();
  readonly #meter: Meter = new Meter(
    () => this.clock.checkCost(),
    () => this.#countBytes(),
  );
  readonly clock: Clock = new Clock(this.#meter);
  readonly scheduler: Scheduler = new Scheduler(this);
  readonly keyboard = new Keyboard(this.scheduler);
  readonly mouse: Mouse = new Mouse(this);
  readonly questions = new Questions(this.events);
  readonly sounds: Sounds = new Sounds(this);

  stage!: Target;
  /** By name, in the project's order, without the stage. */
  readonly sprites = new Map<string, Sprite>();
  readonly layers = new Layers();
  readonly monitors: Monitor[] = [];
  readonly penLayer: PenLayer;
  /** The arguments of the custom block that is running. */
  readonly registers: Holder[] = [];
  readonly diagnostics: Diagnostic[] = [];
  veil?: Veil;

  frame = 0;
  timerStart = 0;
  tempo = 60;
  counter = 0;
  clones = 0;
  /** How many random numbers have been drawn. */
  draws = 0;
  /** Goes up whenever the picture may have changed. */
  revision = 0;
  /** Puts a monitor's English words into the viewer's language. */
  reword: (english: string) => string = String;
  #scrap: Context | undefined;
  #alarms: { at: number; action: () => void }[] = [];
  readonly warned = new Set<string>();

  constructor(
    readonly surroundings: Surroundings,
    private readonly graphics: Graphics,
  ) {
    this.penLayer = new PenLayer(graphics);
  }

  /** A canvas to measure text with. */
  get ruler(): Context {
    return (this.#scrap ??= this.graphics.createContext(1, 1));
  }

  get timer(): number {
    return (this.clock.frameTime - this.timerStart) / 1000;
  }

  random(): number {
    this.draws = (this.draws + 1) | 0;
    return this.surroundings.random();
  }

  requestRedraw(): void {
    this.scheduler.redraw = true;
    this.revision = (this.revision + 1) | 0;
  }

  /** Acts on a target's variables from outside. A listener may do that in another's turn. */
  visit<T>(target: Target, act: () => T): T {
    target.enter();
    const result = act();
    this.scheduler.active?.target.enter();
    return result;
  }

  /** Runs an action between frames, once the time has passed. */
  after(ms: number, action: () => void): void {
    this.#alarms.push({ at: this.clock.roundTime + ms, action });
  }

  #countBytes(): number {
    const { scheduler, questions } = this;
    const { texts } = questions;
    const threads = [...scheduler.threads, ...scheduler.ended];
    const others = [...texts, ...this.registers.map(({ value }) => value)];
    const waiting = this.#alarms.length + texts.length;
    return waiting * THREAD_BYTES + bytesHeld(this.layers.targets, threads, others);
  }

  warn(code: string, message: Message, blockId?: string): void {
    const said = JSON.stringify([message.key, message.values]);
    if (this.warned.has(said)) return;
    this.warned.add(said);
    this.#report({ severity: 'warning', code, ...message, ...(blockId && { blockId }) });
  }

  #report(diagnostic: Diagnostic): void {
    this.diagnostics.push(diagnostic);
    this.events.emit(diagnostic.severity, diagnostic);
  }

  greenFlag(): void {
    this.stopAll();
    this.questions.answer = '';
    this.timerStart = this.clock.frameTime;
    for (const target of this.layers.targets) target.triggered = [];
    this.scheduler.startHats('event_whenflagclicked');
    this.events.emit('start', undefined);
  }

  stopAll(): void {
    this.questions.cancel();
    this.sounds.stopAll();
    for (const target of [...this.layers.targets]) {
      target.speak('say', '');
      target.pitch = target.pan = 0;
      target.clearEffects();
      this.deleteClone(target);
    }
    this.scheduler.stopAll();
  }

  stopTarget(target: Target, except?: Thread): void {
    this.questions.cancel(target);
    this.sounds.stopAwaited(target);
    this.scheduler.stopTarget(target, except);
  }

  createClone(source: Target): void {
    if (source.sprite.isStage || this.clones >= LIMITS.clones) return;
    const bytes = source.bytes;
    spend(20_000 + bytes / 4);
    reserve(bytes);
    this.clones++;
    const clone = source.clone();
    this.layers.add(clone, source);
    this.scheduler.startHats('control_start_as_clone', '', clone);
  }

  deleteClone(target: Target): void {
    const { instances } = target.sprite;
    const index = instances.indexOf(target);
    if (index < 1) return;
    this.clones--;
    this.stopTarget(target);
    instances.splice(index, 1);
    this.layers.remove(target);
    target.changed();
  }

  /** Moves a sprite toward the front by a number of layers. */
  moveLayer(target: Target, forward: number): void {
    spend(200 + 5 * this.layers.drawn.length);
    this.layers.move(target, forward);
    this.revision++;
  }

  step(): void {
    const { clock, scheduler } = this;
    this.#ringAlarms(Math.round(clock.nextFrameAt));
    scheduler.sweep();
    try {
      this.#meter.run(() => {
        // Scratch asks these before it moves its clock on.
        scheduler.startHats('event_whentouchingobject');
        scheduler.startHats('event_whengreaterthan');
        clock.startFrame();
        scheduler.runFrame();
      });
    } catch (thrown) {
      if (!(thrown instanceof Runaway)) throw thrown;
      const { code, blockId = scheduler.active?.script.blockId } = thrown;
      this.stopAll();
      this.#report({ severity: 'error', code, ...toMessage(thrown), ...(blockId && { blockId }) });
      this.events.emit('stop', undefined);
    } finally {
      scheduler.active = undefined;
    }
    for (const target of this.layers.targets)
      if (target.visible) target.costume.skin.seenAt(target.size);
    this.events.emit('frame', ++this.frame);
  }

  #ringAlarms(time: number): void {
    this.sounds.advanceTo(time);
    if (this.#alarms.length === 0) return;
    const due = this.#alarms.filter(({ at }) => at <= time);
    this.#alarms = this.#alarms.filter(({ at }) => at > time);
    for (const { action } of due) action();
  }
}
