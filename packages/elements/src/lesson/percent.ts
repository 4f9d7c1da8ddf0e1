import { percent } from '#lesson';

/** A score as the values of a message, just as a gradebook has it. */
export const percentOf = (score: number) => ({ percent: percent(score) });
