import { defineMessages, type Message } from '#base';

/** Gives a message's English for an answer, and passes the message on to whoever translates. */
export type Tell = (message: Message) => string;

/** What the tools answer. */
export const say = defineMessages('blocksworld.serving', {
  noWorld: 'No world is running. Whoever runs the simulator must start one first.',
  did: 'Did {action}.',
  met: 'The goal is met.',
  legal: 'Every step is legal.',
  reaches: 'Every step is legal, and the plan reaches the goal.',
  carriedOut: 'The plan was carried out.',
  unchanged: 'Nothing was changed.',
  declared: 'You have declared the goal impossible. That is your final answer.',
  noGoal: 'This world has no goal, so there is no hint.',
  hint: 'Do {action}. Actions left: {left}.',
  hintAtMost: 'Do {action}. Actions left: at most {left}.',
  badName: 'Give a block’s name',

  'goal.anywhere': 'Build [{blocks}] anywhere, bottom block first.',
  'goal.onGround': 'Build [{blocks}] on the ground, bottom block first.',
  'goal.at': 'Build [{blocks}] on the ground at position {position}, bottom block first.',
  'goal.clear': 'Leave nothing on {block}.',
  'goal.holding': 'End with {block} in the hand.',
  'goal.handEmpty': 'End with the hand empty.',

  'rules.title': 'Blocksworld rules',
  'rules.about':
    'A robot arm moves blocks, one at a time. A block is on the ground, on one other block, or in the hand. It is clear when it is not in the hand and nothing is on it. Stacks are listed from the bottom block up.',
  'rules.ground': '## Ground',
  'rules.limited': 'The number of ground positions is {positions}. Each holds one stack.',
  'rules.unlimited': 'There is no limit on ground positions.',
  'rules.numbered':
    'They are numbered from 1, left to right, and `put_down` always uses the leftmost empty one.',
  'rules.actions': '## Actions',
  'rules.columns': '| Action | Preconditions | Effects |',
  'rules.pickUp': 'The hand is empty. X is clear and on the ground.',
  'rules.pickedUp': 'X is in the hand. Its position is empty.',
  'rules.putDown': 'X is in the hand.',
  'rules.room': 'A ground position is empty.',
  'rules.putOnGround': 'X is on the ground and clear. The hand is empty.',
  'rules.stack': 'X is in the hand. Y is clear.',
  'rules.fits': 'Y is at least as wide as X.',
  'rules.stacked': 'X is on Y and clear. The hand is empty.',
  'rules.unstack': 'The hand is empty. X is clear and directly on Y.',
  'rules.refusals':
    'An action that is refused changes nothing, and the answer names the precondition that failed.',
  'rules.sizes': '## Block sizes',
  'rules.widths':
    'A block’s width is its `x_size`. It may be stacked only on a block that is at least as wide. The ground takes any block.',
  'rules.hidden': '## Hidden names',
  'rules.sight':
    'Only the top two names of each stack show. The others read `{name}` until the blocks above them are moved. Heights and sizes always show. An action may name only blocks that are in sight.',
  'rules.goal': '## Goal',
  'rules.status': 'The status gives the goal and whether it is met.',
  'rules.exact': 'Each tower must stand on the position that the goal gives.',
  'rules.anywhere': 'Its towers may stand on any position.',
  'rules.rest':
    'Blocks that it leaves out may be anywhere. Fewer actions are better. Some goals cannot be reached: if this is one, say so with `declare_impossible`.',
});
