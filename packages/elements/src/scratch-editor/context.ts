import { directionOf, type Message } from '#base';
import type { Dialogs } from '../shared/dialogs.js';
import type { BlockwrightElement } from '../shared/element.js';
import type { Builder } from './builder.js';
import type { OpenProject } from './open-project.js';

/** What the editor gives each of its parts. */
export interface EditorContext {
  /** The element, for `localize` and `requestUpdate`. */
  readonly host: BlockwrightElement;
  readonly project: OpenProject;
  readonly builder: Builder;
  readonly dialogs: Dialogs;
  readonly readonly: boolean;
  /** The only opcodes to offer. If there are none, all are. */
  readonly toolbox: readonly string[];
  say(message: Message): string;
  /** Runs a change, and shows why if it cannot be made. */
  attempt(change: () => unknown): void;
  /** Shows the text of the target that is showing, at a line. */
  showLine(line: number, col?: number): void;
}

/** Scripts are written in the project's language, and run the way that it does. */
export const directionOfText = ({ project }: EditorContext) =>
  directionOf(project.outline.language ?? 'en');
