/* Finds the answer in a reply that should hold a whole plan. It never looks at the problem. */
import { parsePlan } from 'blockwright/blocksworld';
import type { Reply } from './model.js';

const FENCE = /^[ \t]*```[^`\n]*\n([^]*?)^[ \t]*```/gm;
const DECLARATION = /^[^\w\n]*(declare[_ ])?impossible(\(.*\))?[^\w\n?]*$/im;
/** An action written as a call, in PDDL or in JSON. */
const ACTION =
  /\b(pick_?up|put_?down|stack|unstack)\(|[("](pick[-_]?up|put[-_]?down|stack|unstack)\b/i;

/** Whether a text holds a plan, if only a faulty one. */
export function hasPlan(text: string): boolean {
  const { plan, diagnostics } = parsePlan(text);
  // The reader takes prose with no steps in it for a plan whose first step is malformed.
  return plan ? plan.length > 0 : ACTION.test(text) || Number(diagnostics[0]?.values?.step) > 1;
}

/**
 * The plan's text, or null for a declaration that there is none. Drafts may come first, so the last
 * code block with an answer in it is the one. Without such a block, the whole reply is read.
 */
export function answerIn({ text, calls }: Reply): string | null {
  // Some endpoints turn what looks like a call into one, even if no tool was offered.
  if (calls.some(({ name }) => name === 'declare_impossible')) return null;
  const said = text.split('</think>').at(-1)!;
  const block = [...said.matchAll(FENCE)].findLast(
    ([, code]) => DECLARATION.test(code!) || hasPlan(code!),
  );
  const plan = block?.[1] ?? said;
  const isDeclared =
    DECLARATION.test(said.slice(block?.index)) ||
    (plan.includes('declare_impossible') && !hasPlan(plan));
  return isDeclared ? null : plan;
}
