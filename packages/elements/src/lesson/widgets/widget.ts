import type { Message } from '#base';
import type { Replay } from '#lesson';
import type { CheckResult, Lesson } from 'blockwright/lesson';
import type { Kind } from 'blockwright/work';
import type { TemplateResult } from 'lit';
import type { BlockwrightElement } from '../../shared/element.js';
import type { Text } from '../messages.js';
import type { Models } from '../model.js';

export type Note = 'unusedPlan';

export type PanelId = 'try' | 'python' | 'chat' | 'stage' | 'assistant';

export interface Setting {
  t: Text;
  lesson: Lesson;
  models: Models;
  replay?: Showing;
}

export interface ReplayOptions {
  host: BlockwrightElement;
  t: Text;
  /** The check's result, in the language that is shown now. */
  told(): CheckResult;
  /** Puts that language's words for the lesson's own in a message. */
  quoted(message: Message): Message;
  open(): Promise<Replay | undefined>;
  /** Asks to be closed, with the fault if there was one. */
  end(fault?: unknown): void;
  /** The same, for a learner who goes back to the results. */
  dismiss(): void;
}

/** A failed check that is being played again. */
export interface Showing {
  render(): TemplateResult;
  close(): void;
}

/** The elements of one kind of lesson. */
export interface Widget {
  /** The endings of the files that it opens. */
  accept(lesson: Lesson): string;
  kind: Kind<unknown>;
  /** An element with the id `work`, which has a `document` of that kind. */
  renderWork(setting: Setting): TemplateResult;
  /** Says what that element holds that looks like work, yet is not checked. */
  noteOn?(work: Element): Note | undefined;
  /** Starts to play a failed check. Its panels draw what this gives. */
  replay?(options: ReplayOptions): Showing;
  /** Where the learner tries the work out, in the order of their tabs. */
  renderPanels?(setting: Setting): Partial<Record<PanelId, unknown>>;
}
