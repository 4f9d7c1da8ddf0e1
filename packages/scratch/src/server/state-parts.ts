// Finds things in a project's state by the names that a model gives.
import { MessageError } from '#base';
import type { Data, InstanceState, ProjectState, SpriteState } from '../state.js';
import { say } from './messages.js';
import { noSuch } from './reports.js';

export type Holder = ProjectState | SpriteState;

export const namesIn = (state: ProjectState, ...keys: (keyof Data)[]) =>
  [state, ...state.sprites].flatMap((each) => keys.flatMap((key) => Object.keys(each[key])));

/**
 * The sprite or the stage that has something. A named sprite also sees what is global. Without a
 * name it is the stage, or else the only sprite that has it.
 */
export function holderIn(
  state: ProjectState,
  sprite: string | undefined,
  has: (holder: Holder) => boolean,
): Holder | undefined {
  const names = (sprites: SpriteState[]) => sprites.map(({ name }) => name);
  const named = state.sprites.find(({ name }) => name === sprite);
  if (named) return [named, state].find(has);
  if (sprite && sprite !== 'Stage') throw noSuch('sprite', sprite, names(state.sprites));
  if (has(state)) return state;
  const owners = sprite ? [] : state.sprites.filter(has);
  if (owners.length > 1) throw new MessageError(say('whichSprite', { names: names(owners) }));
  return owners[0];
}

/** A sprite that is named comes whole. Any other comes only if it has some of the named data. */
export function partOf(state: ProjectState, names: string[]): ProjectState {
  const known = [...state.sprites.map(({ name }) => name), ...namesIn(state, 'variables', 'lists')];
  const unknown = names.find((name) => name !== 'Stage' && !known.includes(name));
  if (unknown !== undefined) throw noSuch('part', unknown, known);
  const pick = <Item>(table: Record<string, Item>) =>
    Object.fromEntries(Object.entries(table).filter(([name]) => names.includes(name)));
  const trim = <Each extends Data>(each: Each): Each => ({
    ...each,
    variables: pick(each.variables),
    lists: pick(each.lists),
  });
  const sprites = state.sprites.flatMap((sprite) => {
    if (names.includes(sprite.name)) return sprite;
    const part = { ...trim(sprite), clones: sprite.clones.map(trim<InstanceState>) };
    return Object.keys({ ...part.variables, ...part.lists }).length > 0 ? part : [];
  });
  return { ...(names.includes('Stage') ? state : trim(state)), sprites };
}
