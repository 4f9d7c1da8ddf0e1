// `#sb3/editing`: what an editor of source needs beyond the public entry.
export { BLOCKS, CATEGORIES } from './blocks/dictionary.js';
export type { BlockSpec, Category, Menu, NameKind, Slot } from './blocks/spec.js';
export { insidePath } from './compile/folder.js';
export {
  addAsset,
  appendAsset,
  assetsOf,
  contentOf,
  duplicateAsset,
  freeAssetName,
  moveAsset,
  removeAsset,
  replaceAsset,
  wear,
  withCostumeFile,
} from './editing/assets.js';
export {
  addDatum,
  countUses,
  datumFor,
  removeDatum,
  renameDatum,
  type DatumOutline,
} from './editing/data.js';
export { removeFile, renameFile } from './editing/files.js';
export { setName, setScripts } from './editing/manifest.js';
export { blockMonitorOf, setBlockMonitor, setMonitor } from './editing/monitors.js';
export { placeMonitor } from './editing/place-monitor.js';
export { freeSpriteName } from './editing/names.js';
export {
  addProcedure,
  changeProcedure,
  definitionsIn,
  type Definition,
} from './editing/procedures.js';
export { messagesIn, renameAsset, renameMessage, renameSprite } from './editing/renames.js';
export type { CommentChange, ScriptChange } from './editing/rewrite.js';
export { costumeNames, sameTarget, Scope, soundOutline } from './editing/scope.js';
export { addScript, editSheet, type SheetChange } from './editing/scripts.js';
export { readSheet, type Sheet, type SheetComment, type SheetScript } from './editing/sheet.js';
export {
  addSprite,
  duplicateSprite,
  moveSprite,
  removeSprite,
  setSprite,
  type NewSprite,
} from './editing/sprites.js';
export { mapBlocks } from './editing/uses.js';
export {
  filesNamedIn,
  isSameTarget,
  monitorOf,
  outlineOf,
  textIn,
  type AssetKind,
  type AssetOutline,
  type DataKey,
  type Outline,
  type SpriteStart,
  type TargetOutline,
} from './editing/outline.js';
export { blankDrawing, DEFAULT_BACKDROP, DEFAULT_COSTUME } from './assets/drawings.js';
export { measureSound } from './assets/audio.js';
export { awaitsSomething } from './editing/unfinished.js';
export { measureImage } from './assets/image.js';
export { MANIFEST_FILE, MANIFEST_FORMAT, MANIFEST_VERSION } from './manifest/model.js';
export { valueAt, walk } from './text/model.js';
export { ENGLISH, keyOf, labelOf, spokenWording, wordOf, type Grammar } from './text/grammar.js';
export { loadedGrammar } from './text/language.js';
export { inputCodes, isInputCode } from './text/procedures.js';
export { slotFor, TEXT_SLOT } from './text/slots.js';
export { isCap, isHat, isReporter, specOf } from './text/shapes.js';
