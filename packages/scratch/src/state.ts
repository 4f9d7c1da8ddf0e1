import type { Runtime } from './engine/runtime.js';
import type { Target } from './engine/target.js';
import type { Value } from './engine/values.js';

/** Variables and lists by name. */
export interface Data {
  variables: Record<string, Value>;
  lists: Record<string, Value[]>;
}

/** A sprite or a clone, with the variables and lists that are its alone. */
export interface InstanceState extends Data {
  x: number;
  y: number;
  direction: number;
  visible: boolean;
  size: number;
  /** Counted from 0. */
  costume: number;
  costumeName: string;
  /** What it is saying or thinking, or '' for nothing. */
  says: string;
}

export interface SpriteState extends InstanceState {
  name: string;
  /** From the oldest. */
  clones: InstanceState[];
}

/** A copy of a project's state. Its own variables and lists are the global ones. */
export interface ProjectState extends Data {
  sprites: SpriteState[];
  /** Counted from 0. */
  backdrop: number;
  backdropName: string;
  /** The question that waits for an answer, if one does. */
  question: string | null;
}

function dataOf(target: Target): Data {
  const { variables, lists } = target.sprite;
  return {
    variables: Object.fromEntries(variables.map(({ name }, at) => [name, target.variableAt(at)])),
    lists: Object.fromEntries(lists.map(({ name }, at) => [name, target.listAt(at).slice()])),
  };
}

function instanceOf(target: Target): InstanceState {
  const { x, y, direction, visible, size, costumeIndex, costume, speech } = target;
  const looks = { costume: costumeIndex, costumeName: costume.name, says: speech.text };
  // Adding 0 turns a negative zero into the zero that people expect to compare with.
  return { x: x + 0, y: y + 0, direction, visible, size, ...looks, ...dataOf(target) };
}

export function stateOf({ stage, sprites, questions }: Runtime): ProjectState {
  return {
    ...dataOf(stage),
    sprites: [...sprites.values()].map(({ name, original, instances }) => ({
      name,
      ...instanceOf(original),
      clones: instances.slice(1).map(instanceOf),
    })),
    backdrop: stage.costumeIndex,
    backdropName: stage.costume.name,
    question: questions.current?.text ?? null,
  };
}
