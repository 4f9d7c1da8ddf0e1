// What `blockwright/scratch` and `blockwright/scratch/node` both export.
export type { PlayerEvents, Question } from './engine/events.js';
export type { Value } from './engine/values.js';
export { LIMITS } from './limits.js';
export { ProjectError, type LoadOptions } from './load.js';
export type { DrawOptions, Player, RunningScript, Slider } from './player.js';
export type { Data, InstanceState, ProjectState, SpriteState } from './state.js';
