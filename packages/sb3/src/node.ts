export { compileProject } from './node/folder.js';
export { writeProject, type WriteResult } from './node/write.js';
