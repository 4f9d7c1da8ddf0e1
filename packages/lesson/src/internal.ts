/* What the element and the command line share with this package, as `#lesson`. */
export { outcomeOf, tooLarge, ungraded, type Outcome } from './grade.js';
export { quoting } from './grade-in.js';
export { percent } from './gradebook/model.js';
export { withoutHidden } from './hidden.js';
export { rulesOf } from './kinds/load.js';
export { refusal, type Replay, type Rules } from './kinds/rules.js';
export { languagesOf } from './language.js';
export { LmsLibrary, type Lms } from './lms/library.js';
export { savedLengthOf } from './lms/saved-length.js';
export { scormLanguage, SURE_LENGTHS } from './lms/scorm.js';
export {
  KINDS,
  labelOf,
  LESSON_FILE,
  LESSON_FORMAT,
  LESSON_VERSION,
  MAX_FILE_BYTES,
  textsOf,
} from './model.js';
export {
  libraryNameOf,
  otherLessonOf,
  readProgress,
  WORK_ID,
  writeProgress,
  type Progress,
} from './progress.js';
export { termsOf } from './terms.js';
export { UnitAttempt, type LessonStanding } from './unit/attempt.js';
export { workIdInUnit } from './unit/parts.js';
export { hasPassed, meanOf, UNIT_FILE, UNIT_FORMAT, UNIT_VERSION } from './unit/model.js';
export type { UnitProgress } from './unit/record.js';
export type { Seat, Sitter } from './unit/seat.js';
