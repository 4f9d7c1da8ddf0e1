export type { Diagnostic } from '#base';
export { grade, type CheckResult, type Grade } from './grade.js';
export type { Attempt, LmsConnection, LmsStatus } from './lms/attempt.js';
export { connectJsInput } from './lms/jsinput.js';
export { connectScorm } from './lms/scorm.js';
export { connectSplice, reportHeight } from './lms/splice.js';
export type {
  Check,
  Kind,
  Lesson,
  Matcher,
  ScratchExpectation,
  ScratchInput,
  Step,
} from './model.js';
export { auditLesson, type Audit } from './source/audit.js';
export { readLesson, type LessonResult, type ReadOptions } from './source/read.js';
export { lessonSchema } from './source/schema.js';
