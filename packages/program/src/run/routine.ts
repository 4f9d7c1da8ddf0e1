/* What the assembler makes and the machine runs. */
import type { Block } from '../model.js';
import type { Dict } from '../python/types/dict.js';
import type { Effects } from './effects.js';
import type { Expression, Slots } from './expression.js';

export interface Label {
  address: number;
}

export interface Loop {
  blockId: string;
  start: Label;
  end: Label;
  /** Holds the step at which the loop was entered. */
  slot: number;
}

export interface Handler {
  start: Label;
  /** Receives the error. */
  slot: number;
}

export interface Callee {
  definition: Block;
  args: readonly Expression[];
  /** Assembled at the first call. */
  routine: Routine | undefined;
}

/** What an instruction can use of the machine. */
export interface Runner {
  readonly effects: Effects;
  readonly shared: Dict;
  /** Begins a call, whose result goes into a slot of the current one. */
  enter(definition: Block, args: Slots, resultSlot: number): void;
}

export type Run = (frame: Frame, machine: Runner) => Promise<void> | void;

/** What an instruction does. The machine does the commonest things itself, and `run` the rest. */
export type Action =
  | { kind: 'do'; value: Expression }
  | { kind: 'store'; value: Expression; slot: number }
  | { kind: 'jump'; label: Label }
  | { kind: 'jumpUnless'; value: Expression; label: Label }
  /** Stores the next item of the cursor in another slot, or jumps if there is none. */
  | { kind: 'next'; cursor: number; slot: number; label: Label }
  /** `slot` receives the result. */
  | { kind: 'call'; callee: Callee; slot: number }
  | { kind: 'return'; value: Expression }
  | { kind: 'noteSteps'; slot: number }
  | { kind: 'run'; run: Run };

interface Place {
  /** What it costs before its blocks count any work of their own. */
  work: number;
  blockId: string;
  /** The statement that starts here, if one does. */
  begins: string | undefined;
  /** The loops around it, outermost first. */
  loops: readonly Loop[];
  handler: Handler | undefined;
}

/** `next` follows it, and `target` is at its label. */
export type Instruction = Action & Place & { next: Instruction; target: Instruction };

export interface Routine {
  code: Instruction[];
  variables: ReadonlyMap<string, number>;
  slotCount: number;
}

/** One call of a routine. */
export interface Frame {
  routine: Routine;
  slots: Slots;
  /** The instruction that it is in the middle of, or has just done. */
  running: Instruction;
  next: Instruction;
  caller: Frame | undefined;
  /** The caller's slot for what this call returns. */
  resultSlot: number;
  depth: number;
}

/** Every instruction has every member, since engines are fastest on objects of one shape. */
export function instruction(action: Action, place: Place): Instruction {
  // prettier-ignore
  const blank: Record<string, unknown> = {
    kind: '', value: null, slot: 0, cursor: 0, label: null, callee: null, run: null,
    work: 0, blockId: '', begins: null, loops: null, handler: null, next: null, target: null,
  };
  return Object.assign(blank, action, place) as unknown as Instruction;
}

/** Joins finished code up. Each way leads past the jumps at which stepping does not stop. */
export function link(code: readonly Instruction[]): void {
  const reached = (address: number): Instruction => {
    let at = code[address];
    while (at?.kind === 'jump' && !at.begins) at = code[at.label.address];
    // The last instruction returns, so nothing needs to follow it.
    return at!;
  };
  code.forEach((each, address) => {
    each.next = reached(address + 1);
    if ('label' in each && each.label) each.target = reached(each.label.address);
  });
}
