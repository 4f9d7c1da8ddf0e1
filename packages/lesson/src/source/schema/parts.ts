import * as z from 'zod/mini';

/** The longest text that the Markdown renderer takes. */
export const MAX_TEXT_LENGTH = 30_000;

export const about = <T extends z.ZodMiniType>(description: string, schema: T): T =>
  schema.check(z.describe(description));
export const maybe = <T extends z.ZodMiniType>(description: string, schema: T) =>
  about(description, z.optional(schema));
export const list = <T extends z.ZodMiniType>(item: T, most = 200) =>
  z.array(item).check(z.minLength(1), z.maxLength(most));

export const name = z.string().check(z.minLength(1), z.maxLength(200));
export const markdown = z.string().check(z.minLength(1), z.maxLength(MAX_TEXT_LENGTH));
export const identifier = z.string().check(z.regex(/^[\w-]{1,60}$/));
export const language = z.string().check(z.regex(/^[a-z]{2,3}(-\w{2,8})*$/));
export const translations = (noun: string) =>
  maybe(
    `Its other languages. Each has a file beside this one, such as ${noun}.es.yaml.`,
    list(language, 100),
  );
export const share = z.number().check(z.gt(0), z.lte(1));
export const count = z.int().check(z.gte(0));

export const ON_BLOCKS = {
  uses: maybe(
    'Types of block that must all be used. Of an inner list, any one will do.',
    list(z.union([name, list(name)])),
  ),
  avoids: maybe('Types of block that must not be used.', list(name)),
  seed: maybe('Replaces the lesson’s seed for this check.', z.int()),
};
