/* A lesson's own words that its results quote, and that a translation may therefore replace. */
import { stepsIn } from './kinds/scratch/model.js';
import type { Check, Lesson } from './model.js';

function termsOfCheck({ scenes = {}, play = [], input = [], sequence = [] }: Check): string[] {
  const steps = stepsIn([...Object.values(scenes).flat(), ...play, ...input]);
  return [
    ...Object.keys(scenes),
    ...steps.flatMap(({ means }) => means ?? []),
    ...sequence.flatMap(({ keep }) => keep ?? []),
  ];
}

/** The names of roles, scenes and kept answers, and what steps are said to mean. */
export const termsOf = ({ roles = {}, checks }: Pick<Lesson, 'roles' | 'checks'>): Set<string> =>
  new Set([...Object.keys(roles), ...checks.flatMap(termsOfCheck)]);
