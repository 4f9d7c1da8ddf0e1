import { formatAction, type Action } from './action.js';

/** Why each precondition fails, said of `block`. `other` is the block that is in the way. */
const REASONS = {
  exists: (block: string) => `there is no block ${block}`,
  visible: (block: string) => `no block called ${block} is in sight`,
  hand_empty: (block: string) => `the hand must be empty, but it holds ${block}`,
  holding: (block: string, other?: string) =>
    `the robot must be holding ${block}, but ${other === undefined ? 'its hand is empty' : `it holds ${other}`}`,
  clear: (block: string, other = 'a block') =>
    `${block} must be clear, but ${other === block ? 'it is in the hand' : `${other} is on it`}`,
  on_ground: (block: string, other = 'another block') =>
    `${block} must be on the ground, but it is on ${other}. Use unstack`,
  on: (block: string, other?: string) => `${block} must be directly on ${other}, but it is not`,
  free_position: () => 'a ground position must be free, but all are taken',
  fits: (block: string, other?: string) =>
    `${other} must be at least as wide as ${block}, but it is narrower`,
};

export type Precondition = keyof typeof REASONS;

export const PRECONDITIONS = Object.keys(REASONS) as Precondition[];

/** Why an action was not done. */
export interface Refusal {
  precondition: Precondition;
  /** The block of which the precondition is false; for `hand_empty`, the one that is held. */
  block: string;
  /** The second block concerned, if there is one and it may be named. */
  other?: string;
  message: string;
}

export function refuse(
  action: Action,
  precondition: Precondition,
  block: string,
  other?: string,
): Refusal {
  const message = `Cannot ${formatAction(action)}: ${REASONS[precondition](block, other)}.`;
  return { precondition, block, ...(other !== undefined && { other }), message };
}
