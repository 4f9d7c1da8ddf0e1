import { aquarium } from './examples/aquarium.js';
import type { Example } from './examples/example.js';
import { flower } from './examples/flower.js';
import { quiz } from './examples/quiz.js';
import { starCatcher } from './examples/star-catcher.js';
import { tree } from './examples/tree.js';

export type { Example };

/** Projects to start from, as source. Each compiles without a warning. */
export const EXAMPLES: Readonly<Record<string, Example>> = {
  flower,
  'star-catcher': starCatcher,
  aquarium,
  quiz,
  tree,
};
