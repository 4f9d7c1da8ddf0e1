/* The shape of unit.yaml. docs/unit.schema.json is written from it. */
import * as z from 'zod/mini';
import {
  about,
  identifier,
  language,
  list,
  maybe,
  name,
  share,
  translations,
} from '../source/schema/parts.js';
import { MAX_LESSONS, UNIT_FORMAT, UNIT_VERSION } from './model.js';

export const unitShape = () =>
  z.strictObject({
    format: about('What kind of file this is.', z.literal(UNIT_FORMAT)),
    version: about('The version of this format.', z.literal(UNIT_VERSION)),
    title: about('The unit’s name.', name),
    id: maybe('Names its files and saved progress. By default, made from the title.', identifier),
    description: maybe(
      'Plain text, shown above the list of lessons.',
      z.string().check(z.minLength(1), z.maxLength(2000)),
    ),
    language: maybe('The language of its buttons, and of lessons that name none.', language),
    translations: translations('unit'),
    pass: maybe(
      'The least mean of the lessons’ scores that passes. By default, each lesson must be passed.',
      share,
    ),
    lessons: about('The lessons’ folders, inside this one, in order.', list(name, MAX_LESSONS)),
  });

/** The JSON Schema of `unit.yaml`. */
export const unitSchema = (): Record<string, unknown> => ({
  title: 'A Blockwright unit',
  ...z.toJSONSchema(unitShape(), { target: 'draft-7' }),
});
