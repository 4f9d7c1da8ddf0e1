// `#sb3/reading`: how a source folder is read and its faults reported, for folders of other kinds.
export { insidePath, Reader, type Folder } from './compile/folder.js';
export { Problems, quoted, type Place } from './problems.js';
