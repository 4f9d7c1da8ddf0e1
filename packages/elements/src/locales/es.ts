/* Spanish, model-translated. A test keeps its keys and placeholders equal to the English. */
import { blocks } from './es/blocks.js';
import { exercises } from './es/exercises.js';
import { extensions } from './es/extensions/index.js';
import { paint } from './es/paint.js';
import { panels } from './es/panels.js';
import { prose } from './es/prose.js';
import { scratch } from './es/scratch.js';
import { scratchPalette } from './es/scratch-palette.js';
import { scratchLibrary } from './es/scratch-library.js';
import { signIn } from './es/sign-in.js';
import { sprites } from './es/sprites.js';
import { scratchCanvas } from './es/scratch-canvas.js';
import { studio } from './es/studio.js';
import { units } from './es/units.js';
import { views } from './es/views.js';
import { work } from './es/work.js';

export const messages: Readonly<Record<string, string>> = {
  ...blocks,
  ...exercises,
  ...extensions,
  ...paint,
  ...panels,
  ...prose,
  ...scratch,
  ...scratchPalette,
  ...scratchLibrary,
  ...signIn,
  ...sprites,
  ...scratchCanvas,
  ...studio,
  ...units,
  ...views,
  ...work,
};
