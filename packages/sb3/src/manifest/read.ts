import { isJsonObject, own, type JsonObject } from '#base';
import { readYaml, type YamlFile, type YamlPath } from '#base/yaml';
import { quoted, type Problems } from '../problems.js';
import { MANIFEST_FILE, MANIFEST_VERSION, type Manifest } from './model.js';
import { manifestSchema, type Schema } from './schema.js';

const TYPES = {
  string: { noun: 'text', test: (value: unknown) => typeof value === 'string' },
  number: { noun: 'a number', test: Number.isFinite },
  integer: { noun: 'a whole number', test: Number.isSafeInteger },
  boolean: { noun: 'true or false', test: (value: unknown) => typeof value === 'boolean' },
  array: { noun: 'a list, such as [a, b]', test: Array.isArray },
  object: { noun: 'a table, such as { name: value }', test: isJsonObject },
};

/** Reports all that breaks the schema, and keeps the rest, so that the scripts can be checked too. */
class Checker {
  constructor(
    readonly yaml: YamlFile,
    readonly problems: Problems,
  ) {}

  check(value: unknown, schema: Schema, path: YamlPath): unknown {
    const types = [schema.type!].flat();
    if (!types.some((type) => TYPES[type].test(value))) {
      // `name: 1984` is text to whoever typed it.
      const typed = value !== null && types.includes('string') ? this.yaml.typed(path) : undefined;
      if (typed === undefined)
        return this.#fail(path, `must be ${types.map((type) => TYPES[type].noun).join(' or ')}.`);
      value = typed;
    }
    const { enum: options, minimum = -Infinity, maximum = Infinity, minItems, items } = schema;
    if (options && !options.includes(value as string)) {
      const advice = this.problems.didYouMean(
        String(value),
        options.map(String),
        `Choose from: ${options.join(', ')}.`,
      );
      return this.#fail(path, `cannot be ${quoted(String(value))}. ${advice}`);
    }
    if (typeof value === 'number' && value < minimum)
      return this.#fail(path, `must be at least ${minimum}.`);
    if (typeof value === 'number' && value > maximum)
      return this.#fail(path, `must be at most ${maximum}.`);
    if (Array.isArray(value)) {
      if (minItems && value.length !== minItems)
        return this.#fail(path, `must have ${minItems} items.`);
      return value.map((item, index) => this.check(item, items!, [...path, index]));
    }
    return isJsonObject(value) ? this.#object(value, schema, path) : value;
  }

  #object(
    value: JsonObject,
    { properties = {}, additionalProperties, required = [] }: Schema,
    path: YamlPath,
  ) {
    const kept: JsonObject = Object.create(null);
    for (const [key, member] of Object.entries(value)) {
      const schema = own(properties, key) ?? additionalProperties;
      if (!schema) {
        const known = Object.keys(properties);
        const advice = this.problems.didYouMean(key, known, `Choose from: ${known.join(', ')}.`);
        this.problems.error(
          this.yaml.locate([...path, key], 'key'),
          'unknown-setting',
          `There is no setting ${quoted(key)} here. ${advice}`,
        );
      } else if (member !== null || (schema.type !== 'object' && schema.type !== 'array')) {
        kept[key] = this.check(member, schema, [...path, key]);
      } else if (additionalProperties) kept[key] = undefined;
    }
    const missing = required.find((key) => kept[key] === undefined);
    if (missing && !(missing in kept)) this.#fail(path, `needs a ${quoted(missing)}.`);
    return missing ? undefined : kept;
  }

  #fail(path: YamlPath, complaint: string): undefined {
    const key = path.findLast((step) => typeof step === 'string');
    const what =
      key === undefined
        ? 'This file'
        : typeof path.at(-1) === 'number'
          ? `Each item of ${quoted(key)}`
          : quoted(key);
    return this.problems.error(this.yaml.locate(path), 'bad-setting', `${what} ${complaint}`);
  }
}

export interface ManifestFile {
  /** Undefined if the file cannot be made sense of. */
  manifest?: Manifest;
  yaml: YamlFile;
}

export function readManifest(text: string, problems: Problems): ManifestFile {
  const yaml = readYaml(text, MANIFEST_FILE);
  for (const diagnostic of yaml.diagnostics) problems.add(diagnostic);
  if (yaml.diagnostics.some(({ code }) => code === 'bad-yaml')) return { yaml };
  const version = isJsonObject(yaml.value) && yaml.value.version;
  if (Number.isInteger(version) && Number(version) > MANIFEST_VERSION) {
    problems.error(
      yaml.locate(['version']),
      'newer-version',
      'This project was written for a newer Blockwright. Update Blockwright to open it.',
    );
    return { yaml };
  }
  return {
    yaml,
    manifest: new Checker(yaml, problems).check(yaml.value, manifestSchema, []) as
      Manifest | undefined,
  };
}
