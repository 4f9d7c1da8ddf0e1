import { languages } from './languages.js';
import { launches } from './launches.js';
import { marks } from './marks.js';
import { model } from './model.js';
import { work } from './work.js';

export { MODEL_FLAGS } from './model.js';

/** What must hold on either database. */
export async function behaviour(t, room) {
  for (const cases of [launches, work, marks, model, languages]) await cases(t, room);
}
