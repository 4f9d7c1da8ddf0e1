/* What the views share: each is one element, alone in a page that an MCP Apps host shows. */
import { directionOf, toMessage, VERSION, type Message } from '#base';
import { App, applyDocumentTheme, applyHostStyleVariables } from '@modelcontextprotocol/ext-apps';
import type { CallToolResult } from 'blockwright/mcp';
import { html, nothing, type TemplateResult } from 'lit';
import { define, type BlockwrightElement } from '../shared/element.js';
import { ALERT, COLLAPSE, EXPAND, icon, iconButton, INFO } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { messages } from './messages.js';

const SHOWN_KEY = 'blockwright/view';

type State = 'waiting' | 'loading' | 'shown' | 'cancelled' | 'failed' | 'missing' | 'broken';

export const textOf = ({ content }: CallToolResult): string =>
  content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');

/** Makes a view the page. */
export function mount(view: CustomElementConstructor): void {
  define('bw-view', view);
  document.querySelector('main')!.append(new view());
}

/** A view's link to its chat: the result of its own call, and the chat's look, language and room. */
export class Chat<Data> {
  readonly app = new App(
    { name: 'blockwright', version: VERSION },
    { availableDisplayModes: ['inline', 'fullscreen'] },
    { autoResize: true, webMcpBridge: false },
  );
  readonly #t;
  #state: State = 'waiting';
  #details?: Message;

  /** @param take Gets ready to draw what the result holds. What it throws is shown instead. */
  constructor(
    private readonly view: BlockwrightElement,
    private readonly take: (data: Data) => unknown,
  ) {
    const { app } = this;
    this.#t = localize(view, messages);
    app.addEventListener('toolresult', (result) => void this.#receive(result));
    app.addEventListener(
      'toolcancelled',
      () => this.#state === 'waiting' && this.#enter('cancelled'),
    );
    app.addEventListener('hostcontextchanged', () => this.#follow());
    app.onteardown = () => (view.remove(), {});
    view.addController({ hostUpdate: () => view.setAttribute('state', this.#state) });
    app.connect().then(
      () => this.#follow(),
      (thrown: unknown) => this.#enter('broken', toMessage(thrown)),
    );
  }

  /** The view's content, or else why there is none. */
  render(content: () => TemplateResult): TemplateResult {
    const state = this.#state;
    if (state === 'shown') return content();
    const isBusy = state === 'waiting' || state === 'loading';
    const isFault = state === 'failed' || state === 'broken';
    const details = html`<details>
      <summary>${this.#t('details')}</summary>
      <pre tabindex="0">${this.#details && this.view.say(this.#details)}</pre>
    </details>`;
    return html`<div class="absent">
      ${isBusy ? html`<span class="spinner"></span>` : html`<span class="row ${isFault ? 'error' : ''}">${icon(isFault ? ALERT : INFO)}</span>`}
      <p role="status">${state === 'loading' ? this.view.common('loading') : this.#t(state)}</p>
      ${this.#details?.message ? details : nothing}
    </div>`;
  }

  /** The button for the whole window, if the chat can give that. */
  renderExpand(): TemplateResult | undefined {
    const { displayMode, availableDisplayModes } = this.app.getHostContext() ?? {};
    const mode = displayMode === 'fullscreen' ? 'inline' : 'fullscreen';
    if (!availableDisplayModes?.includes(mode)) return undefined;
    const ask = async () => {
      // A chat that refuses leaves the view as it is, and one that agrees need not say so again.
      const given = await this.app.requestDisplayMode({ mode }).catch(() => undefined);
      if (given) Object.assign(this.app.getHostContext()!, { displayMode: given.mode });
      this.#follow();
    };
    return mode === 'inline'
      ? iconButton(COLLAPSE, this.#t('collapse'), ask)
      : iconButton(EXPAND, this.#t('expand'), ask);
  }

  renderBar(title: string): TemplateResult {
    return html`<div class="bar">
      <h1 class="title">${title}</h1>
      ${this.renderExpand()}
    </div>`;
  }

  async #receive(result: CallToolResult): Promise<void> {
    // A chat may say a result again, which must not restart a game.
    if (this.#state === 'loading' || this.#state === 'shown') return;
    const data = result._meta?.[SHOWN_KEY] as Data | undefined;
    if (result.isError) return this.#enter('failed', toMessage(textOf(result)));
    if (!data) return this.#enter('missing');
    this.#enter('loading');
    try {
      await this.take(data);
      this.#enter('shown');
    } catch (thrown) {
      this.#enter('broken', toMessage(thrown));
    }
  }

  #enter(state: State, details?: Message): void {
    [this.#state, this.#details] = [state, details];
    this.view.requestUpdate();
  }

  #follow(): void {
    const { view } = this;
    const context = this.app.getHostContext() ?? {};
    const { theme, styles, locale, displayMode = 'inline', safeAreaInsets: inset } = context;
    const { height, maxHeight } = (context.containerDimensions ?? {}) as Record<string, number>;
    if (theme) applyDocumentTheme((view.theme = theme));
    if (styles?.variables) applyHostStyleVariables(styles.variables);
    if (locale) Object.assign(document.documentElement, { lang: locale, dir: directionOf(locale) });

    const { top = 0, right = 0, bottom = 0, left = 0 } = inset ?? {};
    document.body.style.padding = `${top}px ${right}px ${bottom}px ${left}px`;
    const fills = displayMode === 'fullscreen' || height !== undefined;
    const limit = height ?? maxHeight;
    const room = displayMode === 'fullscreen' ? '100dvh' : limit && `${limit}px`;
    view.style.setProperty('--_most', room ? `calc(${room} - ${top + bottom}px)` : null);
    view.toggleAttribute('fills', fills);
    view.setAttribute('mode', displayMode);
    view.requestUpdate();
  }
}
