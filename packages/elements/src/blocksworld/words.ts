// The world in sentences, for the status line and for screen readers.
import { operandsOf, towersOf } from '#blocksworld';
import type { Action, EpisodeEvent, Problem } from 'blockwright/blocksworld';
import type { Translate } from './messages.js';
import type { Piece } from './scene.js';

export function sayAction(t: Translate, action: Action, tense: 'do' | 'did' = 'do'): string {
  const [block, other = ''] = operandsOf(action);
  return t(`${tense}.${action.action}`, { block, other });
}

export function sayEvent(t: Translate, event: EpisodeEvent): string | undefined {
  if (event.type === 'action') return sayAction(t, event, 'did');
  if (event.type === 'refusal') {
    return t('refused', { action: sayAction(t, event), reason: t(`why.${event.precondition}`) });
  }
  return event.type === 'undo' ? t('undone') : event.type === 'reset' ? t('restarted') : undefined;
}

export function sayStack(t: Translate, problem: Problem, stack: Piece[], index: number): string {
  const blocks = stack.map(({ name, width }) => {
    const block = name ?? t('hiddenBlock');
    return problem.constraintSet === 'block_size' ? t('sizedBlock', { block, width }) : block;
  });
  return t(stack.length > 0 ? 'position' : 'emptyPosition', {
    number: index + 1,
    blocks: blocks.join(', '),
  });
}

export function sayTowers(t: Translate, { goal }: Problem): string {
  const sentences = towersOf(goal).map(({ blocks, grounded, position, clear }) => {
    const key = !grounded
      ? 'towerAnywhere'
      : goal.mode === 'exact' && position
        ? 'towerAt'
        : 'towerOnGround';
    const tower = t(key, { number: position ?? 0, blocks: blocks.join(', ') });
    return clear ? `${tower} ${t('towerClear', { block: blocks.at(-1)! })}` : tower;
  });
  return sentences.join(' ');
}

/** What the goal says of the hand, which its picture does not show. */
export function sayEnding(t: Translate, { goal }: Problem): string {
  const last = goal.facts.find(({ fact }) => fact === 'holding' || fact === 'hand_empty');
  return !last ? '' : 'block' in last ? t('endHolding', { block: last.block }) : t('endEmpty');
}
