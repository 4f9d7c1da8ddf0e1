// `#work/node`: how every command and tool reads, writes and watches a user's files.
export { FileError } from './node/errors.js';
export { lockFile } from './node/lock.js';
export { readBytes, readText } from './node/read.js';
export { stampOf, watchFiles } from './node/watch.js';
export { checkWritable, writeFiles, type Contents, type WriteOptions } from './node/write.js';
