/* Which of its languages a lesson or a unit is shown in. */
import { directionOf } from '#base';
import { nearestOf } from '#base/tags';
import { languagesOf } from '#lesson';
import type { Lesson, Unit } from 'blockwright/lesson';
import { noChange, type LitElement, type ReactiveController } from 'lit';
import { directive, Directive, type ElementPart } from 'lit/directive.js';
import { announceLanguage, languageOf } from '../shared/messages.js';

/** The nearest `lang`. A page that has none has not asked for English. */
export function askedOf(element: Element): string | undefined {
  const root = element.getRootNode();
  const lang = element.closest('[lang]')?.getAttribute('lang');
  return lang || (root instanceof ShadowRoot ? askedOf(root.host) : undefined);
}

/** Reads it again, with its text in a language. */
export type Refetch<Whole> = (tag: string, signal?: AbortSignal) => Promise<Whole>;

/** Keeps a lesson or a unit in the language that is asked for, if it has that, and else in its own. */
export class Translating<Whole extends Lesson | Unit> implements ReactiveController {
  /** Undefined until there is something to show. */
  shown?: Whole;
  #whole?: Whole;
  #tag?: string;
  #announced?: string;
  /** Of those that came from a `src`, the way to other languages, and the one that they came in. */
  readonly #sources = new WeakMap<Whole, { refetch: Refetch<Whole>; asked: string }>();

  constructor(
    private readonly host: LitElement & { contentLang?: string },
    private readonly translated: (whole: Whole, tag: string | undefined) => Whole,
  ) {
    host.addController(this);
  }

  /** Reads from a `src` with the text that is asked for now, and no other until that changes. */
  async fetch(refetch: Refetch<Whole>, signal: AbortSignal): Promise<Whole> {
    const asked = askedOf(this.host) ?? '';
    const whole = await refetch(asked, signal);
    this.#sources.set(whole, { refetch, asked });
    return whole;
  }

  /** The interface is in the language of a text, unless the element has a `lang` of its own. */
  interfaceFor(language: string | undefined): string | undefined {
    if (this.host.lang || !language) return undefined;
    const asked = askedOf(this.host);
    return asked && nearestOf([language], asked) ? asked : language;
  }

  /** Call it before each drawing. While a language is being fetched, the last one stays. */
  follow(whole: Whole | undefined): void {
    const tagFor = (asked = '') => whole && nearestOf(languagesOf(whole), asked);
    const [tag, source] = [tagFor(askedOf(this.host)), whole && this.#sources.get(whole)];
    if (whole === this.#whole && tag === this.#tag) return;
    const isHeld = !source || !tag || tag === tagFor(source.asked);
    if (isHeld || whole !== this.#whole) this.shown = whole && this.translated(whole, tag);
    [this.#whole, this.#tag] = [whole, tag];
    if (isHeld) return;
    void source
      .refetch(tag)
      .catch(() => whole!)
      .then((fetched) => {
        if (whole !== this.#whole || tag !== this.#tag) return;
        this.shown = this.translated(fetched, tag);
        this.host.requestUpdate();
      });
  }

  /** No observer of the page sees a `lang` change inside a shadow root. */
  hostUpdated(): void {
    const { contentLang } = this.host;
    if (contentLang === this.#announced) return;
    this.#announced = contentLang;
    announceLanguage();
  }
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

class Worded extends Directive {
  declare render: (whole: Pick<Lesson, 'language' | 'untranslated'>, text?: string) => unknown;

  override update({ element, options }: ElementPart, [whole, text]: Parameters<Worded['render']>) {
    const { language, untranslated } = whole;
    const lang = text && untranslated?.texts.includes(text) ? untranslated.language : language;
    const around = languageOf(options!.host as Element);
    const isOther = text && lang && !nearestOf([lang], around);
    // Of a text in no stated language, only its letters are known.
    const isLeftward = text && !lang && directionOf(around) === 'rtl' && !RIGHT_TO_LEFT.test(text);
    const dir = isOther ? directionOf(lang) : isLeftward && 'ltr';
    for (const [name, value] of Object.entries({ lang: isOther && lang, dir })) {
      if (value) element.setAttribute(name, value);
      else element.removeAttribute(name);
    }
    return noChange;
  }
}

/** Gives an element the `lang` and `dir` of a lesson's text, where they are not the interface's. */
export const worded = directive(Worded);
