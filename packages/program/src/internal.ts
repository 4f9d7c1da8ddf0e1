/* What sibling packages share, as `#program`. Users cannot import it, so it may change. */
export {
  bodyNames,
  CATALOGUE,
  functionIn,
  specOf,
  variablesIn,
  type TypeOfShape,
} from './blocks/catalogue.js';
export {
  EXTENSIONS,
  type BlockSpec,
  type Category,
  type FieldSpec,
  type Socket,
} from './blocks/spec.js';
export { COLOURS } from './blocks/colours.js';
export { DATE_KEYWORDS } from './blocks/extensions/dates.js';
export { DEFAULT_TIMEOUT } from './blocks/web.js';
export { defaultOf, memberValueOf, toJson } from './boundary.js';
export { roughHeight, toBlock } from './build.js';
export { programKind } from './editor.js';
export {
  addDeclared,
  fitSockets,
  growBlock,
  removeDeclared,
  setLoose,
  shrinkBlock,
} from './edits.js';
export { MAX_BLOCKS, MAX_FILE_BYTES } from './file/cursor.js';
export { LIMITS, VALUE_TYPES } from './model.js';
export { parseLiteral } from './python/convert.js';
export { dumps } from './python/json.js';
export { codeOf, escapeText, floatText, quoteText, repr } from './python/repr.js';
export { Dict } from './python/types/dict.js';
export { PyObject, type Value } from './python/values.js';
export {
  definitionFor,
  isRequired,
  isTypeDefinition,
  RECORD_RULES,
  referencesOf,
  rulesOf,
  type Definitions,
} from './records.js';
export { followRenames, nameNewDefinitions, takenName } from './renames.js';
export { isWrapped, structure, toolResult } from './results.js';
export { CHAIN, DEFAULT_MODEL, MODEL_KEY_NAME } from './run/host.js';
export { shorten } from './run/inspect.js';
export { Interpreter } from './run/interpreter.js';
export { changesSharedState } from './run/plan.js';
export {
  calleesFor,
  definitionsOf,
  functionsOf,
  givenType,
  headingsOf,
  isDefinition,
  kindOf,
  nameOf,
  outputsOf,
  parametersOf,
  reachOf,
  returnsText,
  serverVariablesOf,
  startOf,
  textVariablesOf,
  URI_VARIABLE,
  usesStorage,
  variablesOf,
  variablesSetIn,
} from './scope.js';
export { announcedBy, settingsOf } from './settings.js';
export {
  bodyOf,
  fieldOf,
  findBlock,
  mapBlock,
  mapBlocks,
  operandsOf,
  perBlock,
  plugged,
  topBlocks,
  walk,
  walkEnabled,
} from './tree.js';
export {
  allows,
  alternativesOf,
  isCollection,
  itemTypeOf,
  keyTypeOf,
  limitsFor,
  numbersIn,
  optionsIn,
  typeOf,
  typesIn,
} from './types.js';
