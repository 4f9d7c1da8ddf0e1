/* What the element, lessons and the command line share with this package, as `#blocksworld`. */
export { lift, operandsOf, place } from './action.js';
export { attemptKind, attemptOf, episodeOf, sameMoves, type Attempt } from './attempt.js';
export { DIALECTS } from './formats/dialects.js';
export { toScenario } from './formats/scenario.js';
export { MAX_FILE_BYTES } from './formats/source.js';
export { GOAL_MODES, towersOf, type Tower } from './goal.js';
export { blocksOf, CONSTRAINT_SETS, MAX_BLOCKS, sizeOf } from './problem.js';
export type { Picture } from './serving/picture.js';
export { describeUnmet } from './verify.js';
