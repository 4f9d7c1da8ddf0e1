import type { TargetJson } from '#sb3/archive';
import type { Skin } from '../render/skin.js';
import { Cell } from './cell.js';
import type { Sound } from './sounds.js';
import type { Target } from './target.js';
import type { Step, Thread } from './thread.js';
import type { Value } from './values.js';

export interface Script {
  /** Its number among the sprite's scripts. */
  index: number;
  /** The id of its hat. */
  blockId: string;
  start: Step;
  /** Whether its event starts it again while it runs. */
  restarts: boolean;
  /** The condition of an edge-triggered hat. */
  trigger?: (thread: Thread) => boolean;
}

export interface Costume {
  name: string;
  skin: Skin;
}

export interface Variable {
  id: string;
  name: string;
  cell: Cell;
}

export interface List {
  id: string;
  name: string;
  items: Value[];
}

/** What a sprite, or the stage, shares with its clones. */
export class Sprite {
  readonly name: string;
  readonly isStage: boolean;
  /** These hold the values of the `resident`, so compiled blocks need not ask whose they are. */
  readonly variables: Variable[];
  readonly lists: List[];
  resident: Target | undefined;
  /** The original, and then its clones from the oldest. */
  readonly instances: Target[] = [];
  /** Scripts by their hat's opcode and, after a space, its option in capitals. */
  readonly hats = new Map<string, Script[]>();
  /** The most inputs that any of its custom blocks has. */
  mostArguments = 0;
  /** The first costume with each name. */
  readonly costumeNumbers = new Map<string, number>();

  constructor(
    json: TargetJson,
    readonly costumes: Costume[],
    readonly sounds: Sound[],
  ) {
    this.name = json.name;
    this.isStage = json.isStage;
    this.variables = Object.entries(json.variables).map(([id, [name, value]]) => ({
      id,
      name,
      cell: new Cell(value),
    }));
    this.lists = Object.entries(json.lists).map(([id, [name, items]]) => ({ id, name, items }));
    costumes.forEach(({ name }, index) => {
      if (!this.costumeNumbers.has(name)) this.costumeNumbers.set(name, index);
    });
  }

  get original(): Target {
    return this.instances[0]!;
  }
}

/** Finds a variable or list by id and then by name, a sprite's own before the stage's. */
export function lookUp<T extends Variable | List>(
  own: T[],
  shared: T[],
  id: string | null | undefined,
  name: string,
): T | undefined {
  const hasId = (each: T) => each.id === id;
  const hasName = (each: T) => each.name === name;
  return own.find(hasId) ?? shared.find(hasId) ?? own.find(hasName) ?? shared.find(hasName);
}
