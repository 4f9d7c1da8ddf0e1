import { literal, read } from '../engine/cell.js';
import type { Call, Step, Thread } from '../engine/thread.js';
import type { Value } from '../engine/values.js';
import { LIMITS, Runaway, withCommas } from '../limits.js';
import { cell, statement, type Blocks } from './spec.js';

/** Scratch notices recursion, and yields, only within this many enclosing blocks and calls. */
const LOOK_BACK = 6;

function isRecursive(call: Call, calls: Call[]): boolean {
  let distance = call.depth + 1;
  for (let index = calls.length - 1; index >= 0 && distance <= LOOK_BACK; index--) {
    const outer = calls[index]!;
    if (outer.proccode === call.proccode) return true;
    distance += outer.depth + 1;
  }
  return false;
}

const tooDeep = (proccode: string, blockId: string) =>
  new Runaway(
    'recursion-too-deep',
    `“${proccode.replace(/%[sbn]/g, '( )')}” was used inside itself ${withCommas(LIMITS.callDepth)} times. Give it a way to stop.`,
    blockId,
  );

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

    const enter = (thread: Thread): Step | null => {
      const { calls } = thread;
      const fuel = (clock.fuel -= procedure.work);
      const yields =
        thread.warp !== 0 ? fuel <= 0 && !clock.refuel() : !warp && isRecursive(call, calls);
      const depth = calls.push(call);
      if (depth > LIMITS.callDepth) throw tooDeep(proccode, site.id);
      if (warp && thread.warp === 0) thread.warp = depth;
      return yields ? thread.yieldTo(procedure.start) : procedure.start;
    };

    const call: Call = {
      proccode,
      depth: site.place.depth,
      next,
      registers: registers.slice(0, inputs.length),
    };
    // A call saves the registers that it overwrites, and its end puts them back.
    if (inputs.length === 1) {
      const [input, register] = [inputs[0]!, registers[0]!];
      return (thread) => {
        thread.saved.push(register.value);
        register.value = read(input, thread);
        return enter(thread);
      };
    }
    const values: Value[] = inputs.map(() => '');
    return (thread) => {
      for (let index = 0; index < inputs.length; index++)
        values[index] = read(inputs[index]!, thread);
      for (let index = 0; index < inputs.length; index++) {
        const register = registers[index]!;
        thread.saved.push(register.value);
        register.value = values[index]!;
      }
      return enter(thread);
    };
  }),
  argument_reporter_string_number: argument,
  argument_reporter_boolean: argument,
};
