import { directionOf, toMessage, type Diagnostic, type Message } from '#base';
import { html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { commonMessages } from './common-messages.js';
import { controls } from './controls.js';
import { ALERT, CLOSE, icon, iconButton } from './icons.js';
import {
  announceLanguage,
  fetchTexts,
  languageAround,
  languageOf,
  localize,
  nearest,
  translate,
  watchMessages,
} from './messages.js';
import { theme } from './theme.js';

/** The `detail` of a `bw-error` event. */
export interface ErrorDetail {
  message: string;
  /** The problems in a user's input, where that was the cause. */
  diagnostics: readonly Diagnostic[];
}

declare global {
  interface GlobalEventHandlersEventMap {
    'bw-ready': CustomEvent<null>;
    'bw-change': CustomEvent<null>;
    'bw-error': CustomEvent<ErrorDetail>;
  }
}

/** An input method's own keys reach nothing. Safari sends them after the composition has ended. */
function keepComposingKeys(event: KeyboardEvent): void {
  if ((event.isComposing || event.keyCode === 229) && /^(Enter|Escape|Arrow)/.test(event.key))
    event.stopPropagation();
}

/** What all elements share: the theme, the frame, the message table, and how a failure is shown. */
export abstract class BlockwrightElement extends LitElement {
  static override styles: CSSResultGroup = [theme, controls];

  /** Forces light or dark. Without it the element follows the user's system. */
  @property({ reflect: true }) theme?: 'light' | 'dark';

  @state() private failure?: () => string;

  /** @internal */
  readonly common = localize(this, commonMessages);
  #stopWatching?: () => void;
  #lang?: string;
  #dir?: string;

  /**
   * What a core said, in this element's language.
   * @internal
   */
  readonly say = (message: Message): string => translate(message, languageOf(this));

  /**
   * A language of the element's own choosing, in place of the one around it.
   * @internal
   */
  get contentLang(): string | undefined {
    return undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // What a host set before the element's code arrived would hide the class's own accessor.
    for (const name of ['library', 'project', 'state', 'value'].filter((each) =>
      Object.hasOwn(this, each),
    )) {
      if (!(name in Object.getPrototypeOf(this))) continue;
      const early: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, early);
    }
    this.addEventListener('keydown', keepComposingKeys, true);
    this.#stopWatching = watchMessages(() => this.requestUpdate());
    // A move in the page may have changed the language.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
    // Moving an element disconnects and connects it in one go, and should cost it nothing.
    queueMicrotask(() => this.isConnected || this.removed());
  }

  /** The first drawing waits for the element's texts, whose keys start with its name. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const keys = ['common.', `${this.localName.slice('bw-'.length)}.`];
    const texts = this.hasUpdated ? undefined : fetchTexts(languageOf(this), keys);
    return texts ? texts.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  /** Called once the element has really left the page. Release here what would outlive it. */
  protected removed(): void {}

  /** What goes inside the frame, which is a flex column. */
  protected abstract renderContent(): unknown;

  protected emit(type: `bw-${string}`, detail: unknown = null): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Shows a failure, or the errors among some diagnostics, and fires `bw-error`. */
  protected fail(cause: unknown): void {
    const diagnostics: readonly Diagnostic[] = Array.isArray(cause) ? cause : [];
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    const line = (each: Diagnostic) => (each.file ? `${each.file}: ` : '') + this.say(each);
    this.failure = () =>
      Array.isArray(cause) ? errors.map(line).join('\n') : this.say(toMessage(cause));
    this.emit('bw-error', { message: this.failure(), diagnostics } satisfies ErrorDetail);
  }

  protected clearFailure(): void {
    this.failure = undefined;
  }

  protected renderLoading(): TemplateResult {
    return html`<div class="empty" role="status">
      <span class="spinner"></span>${this.common('loading')}
    </div>`;
  }

  protected override render(): TemplateResult {
    const notice = html`<div class="notice error" part="error" role="alert">
      ${icon(ALERT)}
      <p tabindex="0" .textContent=${this.failure?.() ?? ''}></p>
      ${iconButton(CLOSE, this.common('dismiss'), () => this.clearFailure())}
    </div>`;
    const own = this.contentLang;
    const lang = own?.toLowerCase() === languageAround(this) ? undefined : own;
    // The language gives the direction, unless a `dir` is as near.
    const isGiven = (lang ? this : nearest(this, '[lang],[dir]'))?.dir !== '';
    // Once set, it is never taken away, as Chromium's `:dir()` would keep the old answer.
    const given = this.#dir && (this.matches(':dir(rtl)') ? 'rtl' : 'ltr');
    const dir = (this.#dir = isGiven ? given : directionOf(languageOf(this))) ?? nothing;
    // The elements inside follow this, and no observer sees into a shadow root.
    if (this.#lang !== lang && this.hasUpdated) queueMicrotask(announceLanguage);
    this.#lang = lang;
    return html`<div class="frame" part="frame" lang=${lang ?? nothing} dir=${dir}>
      ${this.failure ? notice : nothing}${this.renderContent()}
    </div>`;
  }
}

/** Registers an element. It does nothing on a server, or when the tag is already taken. */
export function define(tag: `bw-${string}`, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
