/* Marking a class, as `#lesson/marking`. */
export {
  fillSheet,
  isScored,
  learnersFor,
  readSheet,
  standingOf,
  type Learner,
} from '../gradebook/learners.js';
export { lettersOf, percent, SheetError, type Marked, type Sheet } from '../gradebook/model.js';
export { writeCsv } from '../gradebook/table.js';
export { statusMessages } from '../report/messages.js';
export { REPORT_MARK, reportOf } from '../report/page.js';
export { renderCheckName, renderLegend, renderSign } from '../report/parts.js';
export { styles as reportStyles } from '../report/styles.js';
export { summaryOf } from '../report/summary.js';
export { isUnitFolder } from './folder.js';
export { MarkingPool } from './marking/pool.js';
export { submissionsAt, type Submission } from './marking/submissions.js';
export { asOneLesson, combineGrades } from '../unit/grade.js';
