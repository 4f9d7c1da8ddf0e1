export { isLoopback, isSecure } from './address.js';
export { fromBase64, toBase64 } from './base64.js';
export { formatDiagnostic, isError, messageOf, type Diagnostic } from './diagnostic.js';
export { plainDigits } from './digits.js';
export { directionOf } from './direction.js';
export { hashOf } from './hash.js';
export { isJsonObject, nestsDeeperThan, own, sameJson, type JsonObject } from './json.js';
export {
  defineMessages,
  ENGLISH,
  fillIn,
  foreign,
  MessageError,
  sentences,
  toMessage,
  translate,
  verbatim,
  type Language,
  type Message,
  type Messages,
  type Table,
  type Value,
  type Values,
} from './messages.js';
export { seededRandom } from './random.js';
export { finderOf, LONGEST_NATIVE_PART } from './search.js';
export { isMessage, messagesIn, TEXTS_KEY } from './sent.js';
export { readUpTo } from './stream.js';
export { nextTask } from './task.js';
export { decodeText, positionAt, uniqueName, withoutMarks } from './text.js';
export { VERSION } from './version.js';
export { textsIn, type Texts } from './wording.js';
export { templateVariablesOf } from './uri-template.js';
