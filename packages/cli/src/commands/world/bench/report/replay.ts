/* An attempt as the report's script needs it. The rules are applied here, so that it needs none. */
import { blocksOf, operandsOf, sizeOf } from '#blocksworld';
import {
  describeGoal,
  formatAction,
  verifyPlan,
  World,
  type Action,
} from 'blockwright/blocksworld';
import { answerIn } from '../answer.js';
import { outcomeText } from '../messages.js';
import type { Attempt, Settings } from '../model.js';
import { text } from './messages.js';

const MAX_TEXT_LENGTH = 8000;

export interface Line {
  kind: 'text' | 'reasoning' | 'prompt' | 'step';
  text: string;
  result?: string;
  isError?: boolean;
  /** The position where the arm takes a block or leaves one. */
  column?: number;
}

export interface Replay {
  title: string;
  note: string;
  goal: string;
  stacks: string[][];
  holding: string | null;
  widths: [string, number][];
  hidesNames: boolean;
  lines: Line[];
}

function clipped(whole: string): string {
  const [count, half] = [whole.length - MAX_TEXT_LENGTH, MAX_TEXT_LENGTH / 2];
  if (count <= 0) return whole;
  return [whole.slice(0, half), text('clipped', { count }), whole.slice(-half)].join('\n');
}

/** The sentence in a tool's answer, or all of one that has none. */
function messageIn(result: string): string {
  try {
    return String(JSON.parse(result).message ?? result);
  } catch {
    return result;
  }
}

export function replayOf(each: Attempt, { mode }: Settings, note: string): Replay {
  const { entry, attempt, episode, transcript } = each;
  const { problem, events } = episode;
  const world = new World(problem);
  const columnOf = (block: string) => world.state.stacks.findIndex((it) => it.includes(block));
  const move = (action: Action) => {
    const [block] = operandsOf(action);
    const before = columnOf(block);
    world.apply(action);
    return Math.max(before, columnOf(block));
  };

  const lines: Line[] = [
    { kind: 'prompt', text: clipped(`${transcript.system}\n\n${transcript.task}`) },
  ];
  let seen = 0;
  for (const reply of transcript.replies) {
    if (reply.reasoning) lines.push({ kind: 'reasoning', text: clipped(reply.reasoning) });
    if (reply.text.trim()) lines.push({ kind: 'text', text: clipped(reply.text.trim()) });
    for (const { name, arguments: json, result } of reply.calls) {
      const [event] = events.slice(seen, (seen = result?.events ?? seen));
      const column = event?.type === 'action' ? move(event) : undefined;
      const answer = result ? clipped(messageIn(result.text)) : text('notRun');
      lines.push({
        kind: 'step',
        text: event && 'action' in event ? formatAction(event) : clipped(`${name} ${json}`),
        result: column === undefined ? answer : undefined,
        isError: result?.isError,
        column,
      });
    }
  }
  // An episode has none of a plan that fails, but its legal start is worth watching.
  if (mode === 'plan' && ['solved', 'bad_plan', 'out_of_steps'].includes(attempt.outcome)) {
    const { actions, failure } = verifyPlan(problem, answerIn(transcript.replies[0]!) ?? '');
    for (const action of actions)
      lines.push({ kind: 'step', text: formatAction(action), column: move(action) });
    if (failure?.action) {
      const { action, message: result } = failure;
      lines.push({ kind: 'step', text: formatAction(action), result, isError: true });
    }
  }
  const outcome = outcomeText(attempt.outcome);
  return {
    title: text('attempt', { problem: entry.id, repeat: attempt.repeat, outcome }),
    note: [note, attempt.reason].filter(Boolean).join('\n'),
    goal: describeGoal(problem.goal),
    ...problem.start,
    widths: blocksOf(problem.start).map((block) => [block, sizeOf(problem, block).width]),
    hidesNames: problem.constraintSet === 'partial_observability',
    lines,
  };
}
