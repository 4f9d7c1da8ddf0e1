import { literal } from '../engine/cell.js';
import { CALL_BYTES } from '../engine/census.js';
import { SHALLOW } from '../engine/compiler.js';
import { Holder } from '../engine/holder.js';
import { bytesOf, reserve } from '../engine/meter.js';
import type { Call, Frame, Step, Thread } from '../engine/thread.js';
import type { Value } from '../engine/values.js';
import { LIMITS, tooDeep } from '../limits.js';
import { cell, statement, type Blocks } from './spec.js';

/** Scratch notices recursion, and yields, only within this many enclosing blocks and calls. */
const LOOK_BACK = 6;

function isRecursive(call: Call, frame: Frame | null): boolean {
  let distance = call.depth + 1;
  for (; frame !== null && distance <= LOOK_BACK; frame = frame.caller) {
    if (frame.call.proccode === call.proccode) return true;
    distance += frame.call.depth + 1;
  }
  return false;
}

const argument = cell((site) => {
  const { names = [], ids = [] } = site.place.procedure ?? {};
  const index = names.slice(0, ids.length).lastIndexOf(site.field('VALUE'));
  return site.runtime.registers[index] ?? literal(0);
});

export const procedures: Blocks = {
  procedures_call: statement((site, next) => {
    const proccode = site.block.mutation?.proccode ?? '';
    const procedure = site.compiler.procedures.get(proccode);
    if (!procedure) return () => next;
    const { clock, registers } = site.runtime;
    const inputs = procedure.ids.map((id, index) => site.input(id, procedure.defaults[index] ?? 0));
    const { warp } = procedure;

    const [input = literal(0), ...otherInputs] = inputs;
    const [register = new Holder(0), ...otherRegisters] = registers.slice(0, inputs.length);
    const { id: blockId, place } = site;
    const { depth } = place;
    const call: Call = { blockId, proccode, depth, register, otherRegisters, next, procedure };
    const bytes = CALL_BYTES + inputs.length * bytesOf(0) + 8 * place.counters;
    const blanks = otherInputs.length > 0 ? otherInputs.map(() => '') : null;

    /** All inputs are read before any register changes, since they may use the caller's arguments. */
    function swapOthers(thread: Thread, values: Value[]): Value[] {
      for (let at = 0; at < values.length; at++) values[at] = otherInputs[at]!.read(thread);
      for (let at = 0; at < values.length; at++) {
        const other = otherRegisters[at]!;
        const old = other.value;
        other.value = values[at]!;
        values[at] = old;
      }
      return values;
    }

    /** What a call does besides, unless it is in warp mode with nothing to look out for. */
    function begin(thread: Thread, { caller, height }: Frame): Step | null {
      if (height > SHALLOW) {
        if (height > LIMITS.callDepth) throw tooDeep(proccode, blockId);
        reserve(bytes);
      }
      if (clock.fuel <= 0 && thread.warp === 0) clock.fill();
      const yields =
        thread.warp !== 0 ? clock.fuel <= 0 && !clock.refuel() : !warp && isRecursive(call, caller);
      if (warp && thread.warp === 0) thread.warp = height;
      return yields ? thread.yieldTo(procedure!.start) : procedure!.start;
    }

    return (thread) => {
      const value = input.read(thread);
      const rest = blanks === null ? null : swapOthers(thread, blanks.slice());
      const caller = thread.frame;
      const height = caller === null ? 1 : caller.height + 1;
      const frame = (thread.frame = { call, caller, height, first: register.value, rest });
      register.value = value;
      const isPlain = (clock.fuel -= procedure.work) > 0 && thread.warp !== 0 && height <= SHALLOW;
      return isPlain ? procedure.start : begin(thread, frame);
    };
  }),
  argument_reporter_string_number: argument,
  argument_reporter_boolean: argument,
};
