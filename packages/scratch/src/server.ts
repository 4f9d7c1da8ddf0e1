export { defineScratchServer } from './server/definition.js';
export type { ScratchHost, SourceHost } from './server/host.js';
