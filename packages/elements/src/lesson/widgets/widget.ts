import type { Lesson } from 'blockwright/lesson';
import type { TemplateResult } from 'lit';

/** The elements of one kind of lesson. */
export interface Widget {
  /** The endings of the files that it opens. */
  accept: string;
  /** An `EditingElement` with the id `work`. */
  renderWork(lesson: Lesson): TemplateResult;
  /** Where the learner tries the work out. */
  panel?: { label: 'try' | 'stage'; render(lesson: Lesson): TemplateResult };
}

const WIDGETS = {
  program: () => import('./program.js'),
  scratch: () => import('./scratch.js'),
  blocksworld: () => import('./blocksworld.js'),
};

export async function widgetOf({ kind, assistant }: Lesson): Promise<Widget> {
  const [{ widget }] = await Promise.all([
    WIDGETS[kind](),
    assistant !== 'none' && import('../../chat-panel/index.js'),
  ]);
  return widget;
}
