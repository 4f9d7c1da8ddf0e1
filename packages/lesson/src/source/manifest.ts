/* Reads lesson.yaml against its schema, and words what is wrong for a teacher. */
import { isJsonObject, nestsDeeperThan, type JsonObject } from '#base';
import { readYaml, type YamlFile, type YamlPath } from '#base/yaml';
import { quoted, type Problems } from '#sb3/reading';
import type * as z from 'zod/mini';
import {
  KINDS,
  LESSON_FORMAT,
  LESSON_VERSION,
  type Check,
  type Kind,
  type Lesson,
  type Step,
} from '../model.js';
import { schemaOf } from './schema.js';

/** lesson.yaml as it is written. */
export interface Manifest extends Partial<Omit<Lesson, 'steps' | 'checks'>> {
  kind: Kind;
  title: string;
  starter: string;
  solution?: string;
  steps: (Partial<Step> & { file?: string })[];
  checks: (Omit<Check, 'weight'> & { weight?: number })[];
}

type Issue = z.core.$ZodIssue;

const MAX_DEPTH = 50;

const NOUNS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [a, b]',
  object: 'a table, such as { name: value }',
  record: 'a table, such as { name: value }',
};

const valueAt = (root: unknown, path: YamlPath) =>
  path.reduce((value, step) => (value as JsonObject | undefined)?.[step], root);

/** Of a union's choices, the one whose type fits is the one that the teacher meant. */
function flatten(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors.find(([first]) => first?.code !== 'invalid_type' || first.path[0]);
  const inside = (each: Issue) => flatten({ ...each, path: [...issue.path, ...each.path] });
  return meant?.flatMap(inside) ?? [issue];
}

function complaint(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${NOUNS[issue.expected] ?? issue.expected}.`;
    case 'invalid_union': {
      const types = issue.errors.map(([first]) => (first as z.core.$ZodIssueInvalidType).expected);
      return `must be ${types.map((type) => NOUNS[type]).join(' or ')}.`;
    }
    case 'invalid_value':
      return `must be ${issue.values.join(' or ')}${typeof issue.values[0] === 'string' ? '' : ', with no quotes'}.`;
    case 'too_small':
      if (issue.origin === 'number')
        return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}.`;
      return issue.minimum === 1 ? 'cannot be empty.' : `needs ${issue.minimum} items.`;
    case 'too_big': {
      const unit = { string: ' characters', array: ' items' }[issue.origin as string] ?? '';
      return `can be at most ${issue.maximum}${unit}.`;
    }
    default:
      return issue.message;
  }
}

/** The settings that may stand at a path. */
function settingsAt(schema: z.core.$ZodType, path: YamlPath): string[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const [step, ...rest] = path;
  if (def.type === 'optional') return settingsAt(def.innerType, path);
  if (def.type === 'union') return def.options.flatMap((each) => settingsAt(each, path));
  if (def.type === 'array') return settingsAt(def.element, rest);
  if (def.type === 'record') return settingsAt(def.valueType, rest);
  if (def.type !== 'object') return [];
  return step === undefined ? Object.keys(def.shape) : settingsAt(def.shape[step]!, rest);
}

function report(issue: Issue, kind: Kind, yaml: YamlFile, problems: Problems): void {
  const path = issue.path as YamlPath;
  if (issue.code === 'unrecognized_keys') {
    const known = settingsAt(schemaOf(kind), path);
    for (const key of issue.keys) {
      const advice = problems.didYouMean(key, known, `Choose from: ${known.join(', ')}.`);
      const message = `There is no setting ${quoted(key)} here. ${advice}`;
      problems.error(yaml.locate([...path, key], 'key'), 'unknown-setting', message);
    }
    return;
  }
  const key = quoted(String(path.findLast((step) => typeof step === 'string')));
  const what = typeof path.at(-1) === 'number' ? `Each item of ${key}` : key;
  const isAbsent = valueAt(yaml.value, path) === undefined;
  const message = isAbsent ? `${key} is missing here.` : `${what} ${complaint(issue)}`;
  problems.error(yaml.locate(path), 'bad-setting', message);
}

/** `title: 1984` and `answer: 007` are text to whoever typed them. */
function takeAsText(issue: Issue, yaml: YamlFile): void {
  const path = issue.path as YamlPath;
  const wantsText = issue.code === 'invalid_type' && issue.expected === 'string';
  const typed = wantsText && valueAt(yaml.value, path) !== null && yaml.typed(path);
  if (typed) (valueAt(yaml.value, path.slice(0, -1)) as JsonObject)[path.at(-1)!] = typed;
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
    const message = `This is not a lesson. A lesson starts with “format: ${LESSON_FORMAT}”.`;
    return problems.error(locate(['format']), 'not-a-lesson', message);
  }
  if (typeof value.version === 'number' && value.version > LESSON_VERSION) {
    const message = 'This lesson is for a newer Blockwright. Update Blockwright to open it.';
    return problems.error(locate(['version']), 'newer-version', message);
  }
  if (nestsDeeperThan(value, MAX_DEPTH))
    return problems.error(locate([]), 'bad-yaml', `This is nested over ${MAX_DEPTH} deep.`);
  const kind = KINDS.find((each) => each === value.kind);
  if (!kind)
    return problems.error(locate(['kind']), 'bad-setting', `“kind” must be ${KINDS.join(' or ')}.`);

  const issues = () => schemaOf(kind).safeParse(value).error?.issues.flatMap(flatten) ?? [];
  for (const issue of issues()) takeAsText(issue, yaml);
  for (const issue of issues()) report(issue, kind, yaml, problems);
  return problems.errors > 0 ? undefined : { manifest: value as unknown as Manifest, yaml };
}
