export type { EpisodeHolder } from './serving/controls.js';
export { defineRemoteWorldServer, type RemoteOptions } from './serving/remote.js';
export { createRestHandler, type RestOptions } from './serving/rest.js';
export { Simulator, type Listing } from './serving/simulator.js';
export { defineWorldServer, type OptionalTool, type WorldServerOptions } from './serving/tools.js';
