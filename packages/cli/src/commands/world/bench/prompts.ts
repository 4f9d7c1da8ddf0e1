/* All that a model is told. None of it may depend on what the planner found, or on a name. */
import type { Settings } from './model.js';

const AIM = `You operate a robot arm in a Blocksworld. Reach the goal in as few actions as you can. \
Some goals are impossible. Nobody will answer questions.`;

const ROLES = {
  tools: (steps: number) => `${AIM}

Act by calling the tools. You have ${steps} calls in all, of any kind, and one reply may hold up to \
100. The attempt ends as soon as the goal is met. If no plan can reach the goal, call \
declare_impossible. A reply with no call ends the attempt as a failure.`,

  plan: (steps: number) => `${AIM}

You have one reply. End it with one code block that holds the whole plan, of at most ${steps} \
actions, one to a line and written as in the rules. A plan with an illegal action fails. If no plan \
can reach the goal, the code block holds only the line declare_impossible.`,
};

export const roleFor = (mode: Settings['mode'], steps: number) => ROLES[mode](steps);

export const taskFor = (rules: string, status: string) => `${rules}\n\n# Status\n\n${status}`;
