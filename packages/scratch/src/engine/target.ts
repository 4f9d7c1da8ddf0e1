import type { RotationStyle, TargetJson } from '#sb3/archive';
import { Body } from '../render/body.js';
import { noEffects, type EffectName } from '../render/effects.js';
import { HEIGHT, WIDTH } from '../render/graphics.js';
import type { PenLayer } from '../render/pen-layer.js';
import type { Skin } from '../render/skin.js';
import type { Clock } from './clock.js';
import { Holder } from './holder.js';
import { bytesOf, spend } from './meter.js';
import { Pen } from './pen.js';
import type { Sound } from './sounds.js';
import { clamp, wrap, type Value } from './values.js';
import type { List, Variable } from './variables.js';

export interface Speech {
  kind: 'say' | 'think';
  text: string;
}

const LONGEST_SPEECH = 330;
/** What a pen line costs Scratch, in blocks. */
const LINE_WORK = 20;

/** Fractions are shown to two places, unless that would show nothing of them. */
function speechText(value: Value): string {
  const rounds = typeof value === 'number' && Math.abs(value) >= 0.01 && value % 1 !== 0;
  const text = rounds ? value.toFixed(2) : String(value);
  // A slice alone would keep the whole of a long text in memory.
  return text.length > LONGEST_SPEECH ? text.slice(0, LONGEST_SPEECH).split('').join('') : text;
}

export interface Costume {
  name: string;
  skin: Skin;
}

/** What a sprite, or the stage, shares with its clones. */
export class Sprite {
  name: string;
  readonly isStage: boolean;
  /** These hold the values of the `resident`, so compiled blocks need not ask whose they are. */
  readonly variables: Variable[];
  readonly lists: List[];
  resident: Target | undefined;
  /** The original, and then its clones from the oldest. */
  readonly instances: Target[] = [];
  /** The names of messages, by id. Scratch reads only the stage's. */
  readonly messages: Record<string, string>;
  /** The most inputs that any of its custom blocks has. */
  mostArguments = 0;
  /** The first costume with each name. */
  readonly costumeNumbers = new Map<string, number>();

  constructor(
    json: TargetJson,
    public costumes: Costume[],
    public sounds: Sound[],
  ) {
    this.name = json.name;
    this.isStage = json.isStage;
    this.messages = json.broadcasts;
    this.variables = Object.entries(json.variables).map(([id, [name, value]]) => ({
      id,
      name,
      cell: new Holder(value),
    }));
    this.lists = Object.entries(json.lists).map(([id, [name, items]]) => ({ id, name, items }));
    this.numberCostumes();
  }

  numberCostumes(): void {
    this.costumeNumbers.clear();
    this.costumes.forEach(({ name }, index) => {
      if (!this.costumeNumbers.has(name)) this.costumeNumbers.set(name, index);
    });
  }

  get original(): Target {
    return this.instances[0]!;
  }
}

/** What a target leaves its marks on. */
export interface Scene {
  readonly clock: Clock;
  readonly penLayer: PenLayer;
  readonly layers: { showBubble(speaker: Target, shown: boolean): boolean };
  revision: number;
  requestRedraw(): void;
}

/** The stage, a sprite or a clone: something that runs scripts. */
export class Target {
  x = 0;
  y = 0;
  direction = 90;
  size = 100;
  visible = true;
  costumeIndex = 0;
  rotationStyle: RotationStyle = 'all around';
  effects = noEffects();
  draggable = false;
  dragging = false;
  /** A new object each time that it speaks. */
  speech: Speech = { kind: 'say', text: '' };
  volume = 100;
  pitch = 0;
  pan = 0;
  instrument = 0;
  pen = new Pen();
  readonly body: Body = new Body(this);

  /** By script: whether its edge-triggered hat was true when last asked. */
  triggered: boolean[] = [];
  /**
   * Its variables and lists, while another instance is the sprite's resident. Having held a text,
   * the array keeps one layout whatever it is given, so the JIT need not start again.
   */
  private values: Value[] = [''];
  private items: Value[][] = [];

  constructor(
    private readonly scene: Scene,
    readonly sprite: Sprite,
  ) {
    sprite.instances.push(this);
    sprite.resident ??= this;
  }

  get isClone(): boolean {
    return this.sprite.original !== this;
  }

  get costume(): Costume {
    return this.sprite.costumes[this.costumeIndex]!;
  }

  /** Puts its own values in the sprite's variables and lists. */
  enter(): void {
    const { sprite } = this;
    const resident = sprite.resident!;
    if (resident === this) return;
    sprite.resident = this;
    const { variables, lists } = sprite;
    spend(5 * (variables.length + lists.length));
    for (let index = 0; index < variables.length; index++) {
      const { cell } = variables[index]!;
      resident.values[index] = cell.value;
      cell.value = this.values[index]!;
    }
    for (let index = 0; index < lists.length; index++) {
      const list = lists[index]!;
      resident.items[index] = list.items;
      list.items = this.items[index]!;
    }
  }

  variableAt(index: number): Value {
    const { resident, variables } = this.sprite;
    return resident === this ? variables[index]!.cell.value : this.values[index]!;
  }

  listAt(index: number): Value[] {
    const { resident, lists } = this.sprite;
    return resident === this ? lists[index]!.items : this.items[index]!;
  }

  /** What its variables and lists hold. */
  get bytes(): number {
    const { variables, lists } = this.sprite;
    let bytes = 0;
    for (let at = 0; at < variables.length; at++) bytes += bytesOf(this.variableAt(at));
    for (let at = 0; at < lists.length; at++)
      for (const item of this.listAt(at)) bytes += bytesOf(item);
    return bytes;
  }

  clone(): Target {
    const { sprite, x, y, direction, size, visible, costumeIndex, rotationStyle, draggable } = this;
    const clone = new Target(this.scene, sprite);
    Object.assign(clone, {
      x,
      y,
      direction,
      size,
      visible,
      costumeIndex,
      rotationStyle,
      draggable,
    });
    clone.effects = { ...this.effects };
    clone.triggered = [...this.triggered];
    sprite.variables.forEach((_, index) => (clone.values[index] = this.variableAt(index)));
    clone.items = sprite.lists.map((_, index) => this.listAt(index).slice());
    // Scratch takes these from the original, even for the clone of a clone.
    const { pen, pitch, pan, instrument } = sprite.original;
    Object.assign(clone, { pen: Object.assign(new Pen(), pen), pitch, pan, instrument });
    clone.changed();
    return clone;
  }

  /** Call after changing anything that decides where or how it is drawn. */
  changed(): void {
    spend(100);
    this.body.stale = true;
    if (this.visible) this.scene.requestRedraw();
  }

  /** Keeps a little of the sprite on the stage. Only the hand that drags a sprite can move it. */
  moveTo(x: number, y: number, byHand = false): void {
    if (this.sprite.isStage || (this.dragging && !byHand)) return;
    const { x: fromX, y: fromY, body } = this;
    const fencedX = body.fenceX(x);
    this.y = body.fenceY(y);
    this.x = fencedX;
    this.changed();
    if (this.pen.isDown && !byHand) this.drawFrom(fromX, fromY);
  }

  drawFrom(x: number, y: number): void {
    this.scene.penLayer.line(this.pen.ink, this.pen.size, x, y, this.x, this.y);
    this.scene.clock.fuel -= LINE_WORK;
    this.scene.requestRedraw();
  }

  pointIn(direction: number): void {
    if (this.sprite.isStage || !Number.isFinite(direction)) return;
    this.direction = wrap(direction, -179, 360);
    this.changed();
  }

  /** From 5 pixels across to one and a half stages. */
  resize(percent: number): void {
    if (this.sprite.isStage) return;
    const { width, height } = this.costume.skin;
    const least = Math.min(1, Math.max(5 / width, 5 / height));
    const most = Math.min((1.5 * WIDTH) / width, (1.5 * HEIGHT) / height);
    this.size = clamp(percent / 100, least, most) * 100;
    this.changed();
  }

  wear(index: number): void {
    const whole = Number.isFinite(index) ? Math.round(index) : 0;
    const { length } = this.sprite.costumes;
    const before = this.costume;
    this.costumeIndex = clamp(wrap(whole, 0, length), 0, length - 1);
    if (this.costume !== before) this.body.forgetOutline();
    this.changed();
  }

  show(visible: boolean): void {
    if (this.sprite.isStage) return;
    if (visible !== this.visible) this.body.forgetOutline();
    this.visible = visible;
    this.updateBubble();
    // Hiding does not end the frame in Scratch, but it does change the picture.
    this.scene.revision++;
    this.changed();
  }

  setEffect(name: EffectName, amount: number): void {
    if (name === 'ghost') this.effects.ghost = clamp(amount, 0, 100);
    else if (name === 'brightness') this.effects.brightness = clamp(amount, -100, 100);
    else this.effects[name] = amount;
    if (name !== 'ghost' && name !== 'brightness' && name !== 'color') this.body.forgetOutline();
    this.changed();
  }

  clearEffects(): void {
    this.effects = noEffects();
    this.body.forgetOutline();
    this.changed();
  }

  speak(kind: Speech['kind'], value: Value): Speech {
    this.speech = { kind, text: speechText(value) };
    this.updateBubble();
    return this.speech;
  }

  private updateBubble(): void {
    const shown = this.visible && this.speech.text !== '';
    // Scratch finds a sprite's outline to place its bubble, and senses by that from then on.
    if (shown) this.body.findOutline();
    if (this.scene.layers.showBubble(this, shown)) this.scene.requestRedraw();
  }
}
