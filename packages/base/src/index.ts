export { fromBase64, toBase64 } from './base64.js';
export { formatDiagnostic, isError, messageOf, type Diagnostic } from './diagnostic.js';
export { isJsonObject, nestsDeeperThan, own, sameJson, type JsonObject } from './json.js';
export { seededRandom } from './random.js';
export { readUpTo } from './stream.js';
export { counted, decodeText, fillIn, positionAt, uniqueName } from './text.js';
export { VERSION } from './version.js';
