/* What an administrator's commands need, as `#classroom/admin`. It loads no lesson and no server. */
export { knownOrigin } from './addresses.js';
export { backUp, restore } from './records/backup.js';
export { exportTo } from './records/export.js';
export {
  erase,
  listLearners,
  listPlatforms,
  select,
  tally,
  type Selection,
} from './records/selection.js';
export { openDatabase, type Place } from './database/open.js';
export type { Database } from './database/sql.js';
export { register, type Registration } from './lti/platforms.js';
export { INVITATION_DAYS, invite } from './lti/registration.js';
