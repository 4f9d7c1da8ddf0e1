import { parseProse, type Part } from '#lesson/prose';
import type { Lesson } from 'blockwright/lesson';
import { html, noChange } from 'lit';
import { directive, Directive, type ChildPart } from 'lit/directive.js';
import { keyed } from 'lit/directives/keyed.js';
import { languageOf, localize, messagesVersion } from '../../shared/messages.js';
import { worded } from '../language.js';
import { renderParts } from './boxes.js';
import { messages } from './messages.js';

/** Each text is parsed once, so that its tasks are still ticked when the learner comes back. */
const parsed = new WeakMap<Lesson, Map<string, Part[]>>();

function partsOf(text: string, lesson: Lesson): Part[] {
  const texts = parsed.get(lesson) ?? new Map<string, Part[]>();
  if (!texts.has(text)) parsed.set(lesson, texts.set(text, parseProse(text).parts));
  return texts.get(text)!;
}

class Prose extends Directive {
  #host!: Element;
  #drawnFrom: unknown[] = [];

  override update({ options }: ChildPart, args: Parameters<Prose['render']>) {
    this.#host = options!.host as Element;
    return this.render(...args);
  }

  render(text: string, lesson: Lesson, folder = ''): unknown {
    const host = this.#host;
    const parts = partsOf(text, lesson);
    const inputs = [parts, folder, languageOf(host), messagesVersion()];
    if (inputs.every((each, at) => each === this.#drawnFrom[at])) return noChange;
    this.#drawnFrom = inputs;
    const setting = { host, t: localize(host, messages), lesson, folder };
    return keyed(
      parts,
      html`<div class="prose" ${worded(lesson, text)}>${renderParts(parts, setting)}</div>`,
    );
  }
}

/** Draws the Markdown of a step or a hint. The paths of its pictures start at `folder`. */
export const prose = directive(Prose);
