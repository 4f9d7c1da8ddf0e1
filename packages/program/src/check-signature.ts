import { withoutMarks } from '#base';
import type { Message } from '#base';
import { defaultOf } from './boundary.js';
import { say } from './check-messages.js';
import { checkTypes, type Fault } from './check-types.js';
import { wantedBy } from './fit.js';
import type { Block, Output, Parameter } from './model.js';
import { codeOf } from './python/repr.js';
import type { Definitions } from './records.js';
import { kindOf, nameOf, outputsOf, parametersOf, URI_VARIABLE } from './scope.js';
import { fieldOf } from './tree.js';
import { alternativesOf, isCollection, typeOf, typesIn } from './types.js';

export type Report = (block: Block, code: string, message: Message, severity?: 'warning') => void;

/** What the MCP specification allows in a tool's name. */
const TOOL_NAME = /^[\w.-]{1,128}$/;
const FIXED_URI = /^[a-z][a-z\d+.-]*:[\w.~:/@%=,;!&?#+*$'()-]+$/;
/** The Python SDK reads a template as a regular expression, so those signs are left out. */
const TEMPLATE_URI = /^[a-z][a-z\d.-]*:[\w.~:/@%=,;!&-]+$/;
/** The Python SDK cannot build a result with these as keys. */
const RESERVED_OUTPUT = /^(_|model_(config|dump|validate|fields|post_init))/;

function toolNameAdvice(name: string): Message {
  const words = withoutMarks(name).match(/[\w.-]+/g);
  const better = words?.join('_').slice(0, 128) ?? 'my_tool';
  const stray = /[^\w.-]/u.exec(name)?.[0];
  if (!stray) return say('toolNameLong', { better });
  if (/\s/.test(stray)) return say('toolNameSpace', { better });
  if (!/[\p{C}\p{M}]/u.test(stray)) return say('toolNameSign', { sign: stray, better });
  return say('toolNameInvisible', { code: codeOf(stray), better });
}

function checkUri(uri: string, fault: Fault): void {
  const filled = uri.replace(URI_VARIABLE, 'x');
  if (!(filled === uri ? FIXED_URI : TEMPLATE_URI).test(filled) || !URL.canParse(filled)) {
    fault('bad-uri', say('badUri', { uri, example: 'notes://topics/{topic}' }));
  }
  for (const [variable, name] of uri.matchAll(URI_VARIABLE)) {
    if (!/^[a-z]\w*$/i.test(name!)) {
      fault('bad-uri', say('badUriVariable', { variable }));
    }
  }
}

export function hasValidUri(resource: Block): boolean {
  let valid = true;
  checkUri(fieldOf(resource, 'uri'), () => (valid = false));
  return valid;
}

function checkDeclared(list: readonly Output[], role: 'input' | 'output', fault: Fault): void {
  const names = new Set<string>();
  for (const declared of list) {
    const { name } = declared;
    if (name.trim() === '') fault('bad-name', say(`${role}Unnamed`));
    else if (names.has(name)) fault('duplicate-name', say(`${role}Duplicate`, { name }));
    names.add(name);
    if (
      typesIn(typeOf(declared)).some(({ type, choices }) => type === 'choice' && !choices?.length)
    ) {
      fault('no-choices', say('noChoices', { name }));
    }
  }
}

function checkDefault(parameter: Parameter, definition: Block, fault: Fault): void {
  const { name } = parameter;
  const value = defaultOf(parameter, true);
  if (value === undefined) {
    fault('bad-default', say('badDefault', { name, wanted: wantedBy(parameter) }));
  } else if (
    (definition.type === 'function' || fieldOf(definition, 'kind') === 'class') &&
    parameter.type !== 'tuple' &&
    typeof value === 'object' &&
    value !== null
  ) {
    fault('bad-default', say('sharedDefault', { name }));
  }
}

/** Checks what a definition declares: its name, address, inputs and outputs. */
export function checkSignature(definition: Block, definitions: Definitions, report: Report): void {
  const fault: Fault = (code, message) => report(definition, code, message);
  const type = kindOf(definition);
  if (type === 'start') return;
  const parameters = parametersOf(definition);
  const outputs = outputsOf(definition);

  if (nameOf(definition).trim() === '') fault('bad-name', say(`${type}Unnamed`));
  else if (type === 'tool' && !TOOL_NAME.test(nameOf(definition))) {
    fault('bad-name', toolNameAdvice(nameOf(definition)));
  }
  if (type === 'resource') checkUri(fieldOf(definition, 'uri'), fault);
  checkDeclared(parameters, 'input', fault);
  checkDeclared(outputs, 'output', fault);
  checkTypes(definition, definitions, fault);

  for (const parameter of parameters) {
    if (parameter.default !== undefined) checkDefault(parameter, definition, fault);
    const kinds = alternativesOf(parameter).filter((each) => each.type !== 'none');
    if (type === 'prompt' && kinds[0] && kinds.every(isCollection)) {
      const key = kinds[0].type === 'dictionary' ? 'dictionaryInPrompt' : 'listInPrompt';
      fault('bad-type', say(key, { name: parameter.name }));
    }
  }
  const reserved =
    type === 'tool' && outputs.length > 1 && outputs.find(({ name }) => RESERVED_OUTPUT.test(name));
  if (reserved) fault('bad-name', say('reservedOutput', { name: reserved.name }));
}
