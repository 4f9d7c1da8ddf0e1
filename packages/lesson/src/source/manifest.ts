/* Reads lesson.yaml against its schema, and words what is wrong for a teacher. */
import {
  isJsonObject,
  nestsDeeperThan,
  own,
  verbatim,
  type JsonObject,
  type Message,
  type Value,
} from '#base';
import { readYaml, type YamlFile, type YamlPath } from '#base/yaml';
import type { Problems } from '#sb3/reading';
import type * as z from 'zod/mini';
import { packInteger } from '../integers.js';
import {
  KINDS,
  LESSON_FORMAT,
  LESSON_VERSION,
  type Check,
  type Kind,
  type Lesson,
  type Step,
  type Synonyms,
} from '../model.js';
import { clip, didYouMean, refuse } from './faults.js';
import { settingMessages as say, sourceMessages } from './messages.js';
import { schemaOf } from './schema.js';

/** lesson.yaml as it is written. */
export interface Manifest extends Partial<Omit<Lesson, 'steps' | 'checks'>> {
  kind: Kind;
  title: string;
  starter: string;
  solution?: string;
  synonyms?: Synonyms;
  steps: (Partial<Step> & { file?: string })[];
  checks: (Omit<Check, 'weight'> & { weight?: number })[];
}

type Issue = z.core.$ZodIssue;

const MAX_DEPTH = 50;

/** The settings of a program's check in which an integer may be of any size. */
const EXACT = ['with', 'returns', 'answer', 'answers', 'sent', 'sequence', 'replies', 'offers'];

const NOUNS: Record<string, Message> = {
  string: say('text'),
  number: say('number'),
  int: say('integer'),
  boolean: say('boolean'),
  array: say('list'),
  object: say('table'),
  record: say('table'),
};

/** The text for each setting that must fit a pattern. */
const PATTERNS = {
  id: 'badId',
  language: 'badLanguage',
  translations: 'badLanguage',
  endpoint: 'badEndpoint',
} as const;

const nounFor = (type: string) => NOUNS[type] ?? type;

/** Each is set apart by “or”, since a choice may itself have a comma in it. */
const anyOf = (choices: readonly Value[]) =>
  choices.reduce((first, second) => say('either', { first, second }));

const valueAt = (root: unknown, path: YamlPath) =>
  path.reduce((value, step) => (value as JsonObject | undefined)?.[step], root);

function setAt(root: unknown, path: YamlPath, value: unknown): void {
  (valueAt(root, path.slice(0, -1)) as JsonObject)[path.at(-1)!] = value;
}

/** Of a union's choices, the one whose type fits is the one that the teacher meant. */
function flatten(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors.find(
    ([first]) => first?.code !== 'invalid_type' || first.path.length > 0,
  );
  const inside = (each: Issue) => flatten({ ...each, path: [...issue.path, ...each.path] });
  return meant?.flatMap(inside) ?? [issue];
}

function complaint(issue: Issue, name: string): Message {
  const what = say(typeof issue.path.at(-1) === 'number' ? 'eachItem' : 'whole', {
    name: clip(name),
  });
  switch (issue.code) {
    case 'invalid_type':
      return say('mustBe', { what, wanted: nounFor(issue.expected) });
    case 'invalid_union': {
      const types = issue.errors.map(([first]) => (first as z.core.$ZodIssueInvalidType).expected);
      return say('mustBe', { what, wanted: anyOf(types.map(nounFor)) });
    }
    case 'invalid_value': {
      const key = typeof issue.values[0] === 'string' ? 'mustBe' : 'mustBeUnquoted';
      return say(key, { what, wanted: anyOf(issue.values.map(String)) });
    }
    case 'too_small': {
      const limit = Number(issue.minimum);
      if (issue.origin === 'number')
        return say(issue.inclusive ? 'atLeast' : 'above', { what, limit });
      return limit === 1 ? say('empty', { what }) : say('tooFew', { what, limit });
    }
    case 'too_big': {
      const key = own({ string: 'tooLong', array: 'tooMany' } as const, issue.origin) ?? 'atMost';
      return say(key, { what, limit: Number(issue.maximum) });
    }
    default: {
      const key = issue.code === 'invalid_format' && own(PATTERNS, name);
      return key ? say(key, { what }) : say('invalid', { what, reason: verbatim(issue.message) });
    }
  }
}

/** The settings that may stand at a path. */
function settingsAt(schema: z.core.$ZodType, path: YamlPath): string[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const [step, ...rest] = path;
  if (def.type === 'optional') return settingsAt(def.innerType, path);
  if (def.type === 'lazy') return settingsAt(def.getter(), path);
  if (def.type === 'union') return def.options.flatMap((each) => settingsAt(each, path));
  if (def.type === 'array') return settingsAt(def.element, rest);
  if (def.type === 'record') return settingsAt(def.valueType, rest);
  if (def.type !== 'object') return [];
  return step === undefined ? Object.keys(def.shape) : settingsAt(def.shape[step]!, rest);
}

function report(issue: Issue, schema: z.ZodMiniType, yaml: YamlFile, problems: Problems): void {
  const path = issue.path as YamlPath;
  if (issue.code === 'unrecognized_keys') {
    const known = settingsAt(schema, path);
    for (const key of issue.keys) {
      const isOuter = path.length > 2 && settingsAt(schema, path.slice(0, -1)).includes(key);
      const advice = /^\w+:\S/.test(key)
        ? say('needsSpace')
        : isOuter
          ? say('outside', { name: String(path.findLast((step) => typeof step === 'string')) })
          : didYouMean(problems, key, known, say('chooseFrom', { names: known }));
      const message = say('unknown', { name: clip(key), advice });
      refuse(problems, yaml.locate([...path, key], 'key'), 'unknown-setting', message);
    }
    return;
  }
  const name = String(path.findLast((step) => typeof step === 'string'));
  const isAbsent = valueAt(yaml.value, path) === undefined;
  const message = isAbsent ? say('missing', { name: clip(name) }) : complaint(issue, name);
  refuse(problems, yaml.locate(path), 'bad-setting', message);
}

/** `title: 1984` and `answer: 007` are text to whoever typed them. */
function takeAsText(issue: Issue, yaml: YamlFile): void {
  const path = issue.path as YamlPath;
  const wantsText = issue.code === 'invalid_type' && issue.expected === 'string';
  const typed = wantsText && valueAt(yaml.value, path) !== null && yaml.typed(path);
  if (typed) setAt(yaml.value, path, typed);
}

/** Reports each way in which a file does not fit a schema. */
export function checkShape(schema: z.ZodMiniType, yaml: YamlFile, problems: Problems): void {
  const issues = () => schema.safeParse(yaml.value).error?.issues.flatMap(flatten) ?? [];
  for (const issue of issues()) takeAsText(issue, yaml);
  for (const issue of issues()) report(issue, schema, yaml, problems);
}

function* numbersIn(value: unknown, path: YamlPath = []): Generator<[YamlPath, number | bigint]> {
  if (typeof value === 'number' || typeof value === 'bigint') yield [path, value];
  else if (typeof value === 'object' && value !== null)
    for (const [key, item] of Object.entries(value))
      yield* numbersIn(item, [...path, Array.isArray(value) ? Number(key) : key]);
}

/** Puts back what a number would change in a check's inputs and expectations, in a form for JSON. */
function keepExact(path: YamlPath, number: number | bigint, yaml: YamlFile): void {
  const [setting, inner] = [path[2], path.at(-1)];
  const isScratch = ['input', 'expect', 'play', 'scenes'].includes(setting as string);
  const isLarge = typeof number === 'bigint';
  if (typeof valueAt(yaml.value, path) !== 'number') return;
  if (isLarge && EXACT.includes(setting as string)) setAt(yaml.value, path, packInteger(number));
  // Scratch holds what is typed into it as text.
  else if (isLarge && isScratch) setAt(yaml.value, path, String(number));
  else if (isScratch && inner === 'to' && !path.includes('variables')) {
    const typed = yaml.typed(path) ?? String(number);
    if (typed !== String(number)) setAt(yaml.value, path, typed);
  }
}

/** Notes a number of a call whose spelling says that it may be a text. `2.0` is only a decimal. */
function keepSpelling(path: YamlPath, number: number | bigint, yaml: YamlFile): void {
  const depth = path[2] === 'sequence' ? 4 : 2;
  const [setting, ...inside] = path.slice(depth);
  const typed = yaml.typed(path);
  if (path[0] !== 'checks' || (setting !== 'with' && setting !== 'returns')) return;
  if (!typed || [`${number}`, `${number}.0`].includes(typed) || /e/i.test(typed)) return;
  const check = valueAt(yaml.value, path.slice(0, depth)) as Check;
  check.asText = { [setting]: structuredClone(check[setting]), ...check.asText };
  setAt(check.asText, [setting, ...inside], typed);
}

export function readManifest(
  text: string,
  file: string,
  problems: Problems,
): { manifest: Manifest; yaml: YamlFile } | undefined {
  const yaml = readYaml(text, file);
  const { value, locate } = yaml;
  for (const diagnostic of yaml.diagnostics) problems.add(diagnostic);
  if (problems.errors > 0) return undefined;
  if (!isJsonObject(value) || value.format !== LESSON_FORMAT) {
    const message = sourceMessages('foreign', { format: LESSON_FORMAT });
    return refuse(problems, locate(['format']), 'not-a-lesson', message);
  }
  if (typeof value.version === 'number' && value.version > LESSON_VERSION)
    return refuse(problems, locate(['version']), 'newer-version', sourceMessages('newer'));
  if (nestsDeeperThan(value, MAX_DEPTH))
    return refuse(
      problems,
      locate([]),
      'bad-yaml',
      sourceMessages('tooDeep', { limit: MAX_DEPTH }),
    );
  const kind = KINDS.find((each) => each === value.kind);
  if (!kind) {
    const message = say('mustBe', { what: say('whole', { name: 'kind' }), wanted: anyOf(KINDS) });
    return refuse(problems, locate(['kind']), 'bad-setting', message);
  }

  // The schema knows only numbers, so one stands in for each large integer while it is checked.
  const numbers = [...numbersIn(value)];
  for (const [path, number] of numbers)
    if (typeof number === 'bigint') setAt(value, path, number < 0 ? -(2 ** 53) : 2 ** 53);
  checkShape(schemaOf(kind), yaml, problems);
  for (const [path, number] of numbers) keepExact(path, number, yaml);
  if (problems.errors > 0) return undefined;
  for (const [path, number] of numbers) keepSpelling(path, number, yaml);
  return { manifest: value as unknown as Manifest, yaml };
}
