/* What a schema cannot say: that each step, check and input asks for one thing that exists. */
import type { YamlFile, YamlPath } from '#base/yaml';
import { quoted, type Problems } from '#sb3/reading';
import { SPRITE_FACTS, type ScratchExpectation, type ScratchInput } from '../model.js';
import type { Manifest } from './manifest.js';

type Complain = (path: YamlPath, message: string) => void;

/** For each kind: the settings that make a check, and those that may go with each. */
const FORMS: Record<Manifest['kind'], Record<string, string[]>> = {
  program: { call: ['with', 'returns', 'contains', 'fails', 'seed'], uses: ['avoids'], avoids: [] },
  scratch: { expect: ['input', 'seconds', 'seed'], uses: ['avoids'], avoids: [] },
  blocksworld: { goal: ['extraMoves', 'maxMoves'], extraMoves: ['maxMoves'], maxMoves: [] },
};

const INPUTS = {
  press: ['seconds'],
  set: ['to'],
  wait: [],
  click: [],
  mouse: [],
  answer: [],
  broadcast: [],
};

const KEY = /^(.|space|enter|(left|right|up|down) arrow)$/i;

function checkForm(
  item: object,
  forms: Record<string, string[]>,
  path: YamlPath,
  complain: Complain,
): void {
  const main = Object.keys(forms).find((key) => key in item);
  if (!main) return complain(path, `This needs one of: ${Object.keys(forms).join(', ')}.`);
  const allowed = [main, ...forms[main]!, 'name', 'weight', 'hint'];
  for (const key of Object.keys(item).filter((each) => !allowed.includes(each)))
    complain([...path, key], `${quoted(key)} cannot go with ${quoted(main)}. Start a new item.`);
}

function checkInput(input: ScratchInput, path: YamlPath, complain: Complain): void {
  checkForm(input, INPUTS, path, complain);
  if (input.set !== undefined && input.to === undefined) complain(path, '“set” needs a “to”.');
  if (input.press !== undefined && !KEY.test(input.press)) {
    const advice = 'Give one letter or digit, space, enter, or an arrow such as left arrow.';
    complain([...path, 'press'], `Scratch has no key ${quoted(input.press)}. ${advice}`);
  }
}

function checkExpectation(expect: ScratchExpectation, path: YamlPath, complain: Complain): void {
  const { sprite, speech, variables, lists, ...matchers } = expect;
  const all = [...Object.values(matchers), ...Object.values(variables ?? {})];
  const isBlank = (each: unknown) => JSON.stringify(each) === '{}';
  if (all.some(isBlank) || (all.length === 0 && !speech && isBlank(lists ?? {})))
    complain(path, 'This expects nothing. Add a value, such as “x: 100” or “said: Hello”.');
  const fact = SPRITE_FACTS.find((each) => each in expect);
  if (fact && sprite === undefined) complain([...path, fact], `${quoted(fact)} needs a “sprite”.`);
}

/** @param types Every type of block that this kind has. */
export function checkSense(
  { kind, steps, checks, toolbox = [] }: Manifest,
  types: readonly string[],
  yaml: YamlFile,
  problems: Problems,
): void {
  const complain: Complain = (path, message) =>
    problems.error(yaml.locate(path), 'bad-setting', message);
  const checkTypes = (written: string[], path: YamlPath) => {
    for (const [index, type] of written.entries()) {
      if (types.includes(type)) continue;
      const page = kind === 'program' ? 'blocks.md' : 'scratch-blocks.md';
      const advice = problems.didYouMean(type, types, `The types are listed in docs/${page}.`);
      const message = `There is no block of type ${quoted(type)}. ${advice}`;
      problems.error(yaml.locate([...path, index]), 'unknown-block', message);
    }
  };

  checkTypes(toolbox, ['toolbox']);
  for (const [index, { text, file }] of steps.entries()) {
    if ((text === undefined) === (file === undefined))
      complain(['steps', index], 'A step needs a “text” or a “file”, and not both.');
  }
  for (const [index, check] of checks.entries()) {
    const path = ['checks', index];
    checkForm(check, FORMS[kind], path, complain);
    checkTypes(check.uses ?? [], [...path, 'uses']);
    checkTypes(check.avoids ?? [], [...path, 'avoids']);
    if (check.fails && 'returns' in check)
      complain([...path, 'returns'], 'A call that fails returns nothing. Remove one of the two.');
    check.input?.forEach((each, at) => checkInput(each, [...path, 'input', at], complain));
    check.expect?.forEach((each, at) => checkExpectation(each, [...path, 'expect', at], complain));
  }
}
