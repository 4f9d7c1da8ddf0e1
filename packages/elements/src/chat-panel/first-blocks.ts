/* Apart from the glossary, so that a chat about anything else loads no catalogue. */
import { CATALOGUE, EXTENSIONS } from '#program';

/** The types in the first toolbox. The extensions' would double the length of a model's instructions. */
export const FIRST_BLOCKS = Object.entries(CATALOGUE).flatMap(([type, { category }]) =>
  EXTENSIONS.some((each) => each === category) ? [] : type,
);
