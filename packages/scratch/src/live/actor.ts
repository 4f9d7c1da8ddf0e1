import type { TargetJson } from '#sb3/archive';
import type { Runtime } from '../engine/runtime.js';
import { Sprite } from '../engine/target.js';
import { finish, Thread } from '../engine/thread.js';
import { toText } from '../engine/values.js';
import { createTarget } from '../load.js';
import { applySettings, changeCostumes, changeData, changedSettings, isSame } from './changes.js';
import type { Media } from './media.js';
import { isAsking, leadThreads } from './threads.js';
import { Tracer } from './tracer.js';

type Blocks = TargetJson['blocks'];

/** A sprite or the stage, with the version of it that is playing. */
export class Actor {
  readonly sprite: Sprite;
  /** The keys that its blocks name. */
  keys: string[] = [];
  #tracer?: Tracer;
  #compiled?: Blocks;
  /** The stacks that were run from outside its scripts, by their top block. */
  readonly #guests = new Map<string, Blocks>();

  constructor(
    private readonly runtime: Runtime,
    public json: TargetJson,
    { costumes, sounds }: Media,
  ) {
    // Scripts change a list in place, and the draft's must stay as it was declared.
    this.sprite = new Sprite({ ...json, lists: structuredClone(json.lists) }, costumes, sounds);
    createTarget(runtime, this.sprite, json);
  }

  get threads(): Thread[] {
    const { threads } = this.runtime.scheduler;
    return threads.filter(
      ({ target, status }) => target.sprite === this.sprite && status !== 'done',
    );
  }

  /** Whether a script that is running, or any custom block, asks where the pointer is or if it is down. */
  get followsPointer(): boolean {
    const tracer = this.#tracer!;
    const running = new Set(this.threads.map(({ script }) => script.blockId));
    if (running.size === 0) return false;
    return Object.keys(this.json.blocks).some((id) => {
      const { opcode, fields, parent } = tracer.block(id)!;
      const isChosen = () =>
        Object.values(tracer.block(parent)!.inputs).some(([, top]) => top === id);
      const isNamed =
        Object.values(fields).some(([value]) => value === '_mouse_') && parent && isChosen();
      if (!isNamed && !opcode.startsWith('sensing_mouse')) return false;
      const top = tracer.topOf(id)!;
      return running.has(top) || tracer.block(top)!.opcode === 'procedures_definition';
    });
  }

  /** Takes all of a new version but its scripts, which may use what other targets declare. */
  change(json: TargetJson, { costumes, sounds }: Media): void {
    const { runtime, sprite, json: before } = this;
    this.json = json;
    sprite.name = json.name;
    changeData(sprite, before, json);
    if (!isSame(before.costumes, json.costumes)) changeCostumes(sprite, costumes);
    for (const sound of sprite.sounds) if (!sounds.includes(sound)) runtime.sounds.stop(sound);
    sprite.sounds = sounds;
    applySettings(runtime, sprite.original, changedSettings(before, json));
  }

  compile(): void {
    const { runtime, sprite, json } = this;
    if (this.#compiled === json.blocks) return;
    const [old, tracer] = [this.#tracer, new Tracer(runtime, sprite, json.blocks)];
    runtime.keyboard.used.clear();
    tracer.compile();
    this.keys = [...runtime.keyboard.used];
    const running = new Set(this.threads.map(({ script }) => script.blockId));
    for (const [top, blocks] of this.#guests) {
      if (running.has(top)) tracer.add(blocks);
      else this.#guests.delete(top);
    }
    if (old) leadThreads(old, tracer);
    [this.#tracer, this.#compiled] = [tracer, json.blocks];
  }

  remove(): void {
    const { runtime, sprite } = this;
    for (const clone of sprite.instances.slice(1)) runtime.deleteClone(clone);
    runtime.stopTarget(sprite.original);
    runtime.layers.remove(sprite.original);
    for (const sound of sprite.sounds) runtime.sounds.stop(sound);
    for (const bySprite of runtime.scheduler.hats.values()) bySprite.delete(sprite);
  }

  /** Runs a stack that is none of its scripts. */
  runOnce(blocks: Blocks): string | undefined {
    const top = Object.keys(blocks)[0]!;
    this.#tracer!.add(blocks);
    this.#guests.set(top, blocks);
    return this.toggle(top);
  }

  /** As a click does in Scratch: stops a script that is running, starts any other, or reads a reporter. */
  toggle(blockId: string): string | undefined {
    const { runtime, sprite } = this;
    const tracer = this.#tracer!;
    if (!tracer.block(blockId)) return undefined;
    const cell = tracer.cellOf(blockId);
    if (cell) {
      const script = { index: -1, blockId, start: finish, restarts: false };
      const thread = new Thread(runtime.clock, sprite.original, script);
      return runtime.visit(sprite.original, () => toText(cell.read(thread)));
    }
    const running = this.threads.filter(({ script }) => script.blockId === blockId);
    for (const thread of running) {
      if (isAsking(tracer, thread)) runtime.questions.cancel(thread.target);
      thread.kill();
    }
    if (running.length > 0) return undefined;
    runtime.sounds.speaker?.unlock();
    runtime.scheduler.start({ ...tracer.script(blockId), trigger: undefined }, sprite.original);
    return undefined;
  }
}
