export { loadLesson } from './node/folder.js';
export { packLesson, type PackTarget } from './node/pack.js';
