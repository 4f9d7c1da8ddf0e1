export { formatDiagnostic, type Diagnostic } from '#base';
export { ARCHIVE_LIMITS } from './archive/limits.js';
export { check, compile, type CompileOptions, type CompileResult } from './compile/compile.js';
export type { BlockSource } from './compile/emit.js';
export type { Files } from './compile/folder.js';
export { decompile, type DecompileResult } from './decompile/decompile.js';
export { translateProject, type TranslateResult } from './editing/translate.js';
export { SOURCE_LIMITS } from './limits.js';
export { manifestSchema } from './manifest/schema.js';
export { palette, type PaletteBlock, type PaletteCategory, type PaletteSlot } from './palette.js';
export { packSource, unpackSource, type UnpackResult } from './saved-source.js';
export { starterProject } from './starter.js';
export { LANGUAGES, loadLanguage } from './text/language.js';
export type {
  Block,
  Choice,
  Comment,
  CommentBox,
  Literal,
  Point,
  Script,
  Value,
} from './text/model.js';
export { printScripts, type PrintOptions } from './text/print.js';
export { parseScripts, type ParseResult } from './text/source.js';
