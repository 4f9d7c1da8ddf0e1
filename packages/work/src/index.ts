export {
  WorkDocument,
  type ApplyOptions,
  type Author,
  type Draft,
  type Snapshot,
  type Step,
  type Transaction,
} from './document.js';
export { Keeper, type KeeperOptions, type KeeperStatus, type Unreadable } from './keeper.js';
export type { Kind, Merged, Reading } from './kind.js';
export type {
  Caveat,
  Entry,
  HeldError,
  Library,
  Listener,
  NewWork,
  StoredData,
  StoredWork,
  Version,
  Work,
} from './library.js';
export { memoryLibrary } from './memory.js';
export { textKind } from './text.js';
export { Turns, type TurnRecord } from './turns.js';
