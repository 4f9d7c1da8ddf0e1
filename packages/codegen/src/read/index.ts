export { applyPython, readPython, type ApplyOptions, type PythonResult } from './read.js';
