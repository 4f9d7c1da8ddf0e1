// `#scratch/node`: what the command line shares with the tools.
export { Driver, inputStep, type InputStep } from '../server/driver.js';
export { portableState } from '../server/reports.js';
export { listenTo } from '../server/stage-tools.js';
