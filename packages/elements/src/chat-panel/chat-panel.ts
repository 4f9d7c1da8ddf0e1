import { toMessage } from '#base';
import type { Assistant, ChatModel, Turn } from 'blockwright/assistant';
import type { ModelSettings } from 'blockwright/program';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Clients, type Link } from '../shared/clients.js';
import { Dialogs, dialogStyles } from '../shared/dialogs.js';
import { BlockwrightElement } from '../shared/element.js';
import { ALERT, icon, iconButton, PLUS, SETTINGS, STOP } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import {
  askSettings,
  loadSettings,
  saveSettings,
  settingsMessages,
  settingsStyles,
  type Settings,
} from '../shared/settings.js';
import { messages, type Text } from './messages.js';
import { nameOf, Session } from './session.js';
import { styles } from './styles.js';
import { renderTurn } from './transcript.js';

const BUBBLE = 'M4 5h16v11H11l-4.5 4v-4H4zM8.5 10.5h.1M12 10.5h.1M15.5 10.5h.1';
const SEND = 'M12 19V5M6 11l6-6 6 6';
const MAX_MESSAGE_LENGTH = 20_000;
/** A reader who has scrolled further than this from the end is left where they are. */
const FOLLOW_PX = 48;

/**
 * A conversation with a model that can use the tools of any MCP servers.
 *
 * @tagname bw-chat-panel
 * @fires bw-ready - Every server is connected, or there is no model to connect them for.
 * @fires bw-error - The model or a server failed. The conversation stays usable.
 * @slot setup - Shown while there is no model, in place of the button that chooses one.
 * @csspart frame - The box around the element.
 * @csspart sign-in - The notice of a server that asks the user to sign in.
 * @csspart message - Something that the user said.
 * @csspart reply - Something that the model said.
 * @csspart call - The card of a tool call.
 */
export class ChatPanel extends BlockwrightElement {
  static override styles = [BlockwrightElement.styles, dialogStyles, settingsStyles, styles];

  /** The ids of elements that offer a server, with spaces between them. */
  @property() for?: string;

  /** The URLs of MCP servers, with spaces between them. Each call to one needs the user's click. */
  @property() server?: string;

  /** Sent with each request to a `server`, such as an `Authorization` header. */
  @property({ attribute: false }) headers?: Record<string, string>;

  /** This page's id at the sign-in service of a `server`. Without it, the page registers itself. */
  @property({ attribute: 'client-id' }) clientId?: string;

  /** Where that service sends the user back to, at this page's origin. Defaults to this page. */
  @property({ attribute: 'redirect-uri' }) redirectUri?: string;

  /** The base URL of an OpenAI-compatible endpoint that needs no key, such as a school's proxy. */
  @property() endpoint?: string;

  /** The model to ask for at `endpoint`. */
  @property({ attribute: 'model-name' }) modelName?: string;

  /** An endpoint with its key, or a model object. With neither this nor `endpoint`, the user chooses. */
  @property({ attribute: false }) model?: ModelSettings | ChatModel;

  /** The host's own words to the model. */
  @property() instructions?: string;

  /** Keeps the panel in tutor mode. Without it, the user can switch. */
  @property({ type: Boolean, reflect: true }) tutor = false;

  /** Replies of the model for one message. Defaults to 10. */
  @property({ type: Number, attribute: 'max-rounds' }) maxRounds?: number;

  /** Takes only one line until there is a model. */
  @property({ type: Boolean }) compact = false;

  /**
   * Has the model use the elements' own servers, and not edit them. It holds the texts that then differ.
   * @internal
   */
  @state() asClient?: Partial<Record<Parameters<Text>[0], string>>;

  /**
   * What the user has chosen. A `settings` event tells of each change.
   * @internal
   */
  @state() settings?: Settings;

  @state() private wantsTutor = false;

  readonly #t: Text = (key, values) =>
    this.asClient?.[key] ?? localize(this, messages)(key, values);
  readonly #dialogs = new Dialogs(this);
  readonly #clients: Clients = new Clients(this, {
    role: () => (this.asClient ? undefined : 'editor'),
    enabled: () => this.#model !== undefined,
    connectOptions: (link) => ({
      headers: this.headers,
      onAsk: async (question) => {
        const { askUser } = await import('./question.js');
        if (question.signal.aborted) return { action: 'cancel' };
        return askUser(this.#dialogs, nameOf(link), question);
      },
    }),
    onSettled: (link) => void this.#settled(link),
    onSignOut: (isChosen) => isChosen && this.clear(),
  });
  readonly #session = new Session(this, {
    model: () => this.#model,
    tutor: () => this.#isTutor,
    clients: this.#clients,
  });
  readonly #states = this.attachInternals().states;
  #following = true;
  #scrollTop = 0;
  #resizes?: ResizeObserver;

  /** The conversation so far. */
  get turns(): readonly Turn[] {
    return this.#session.assistant?.turns ?? [];
  }

  /** Sends a message as the user. Resolves to its turn once that ends, unless one was under way. */
  send(message: string): Promise<Turn | undefined> {
    return this.#run((session) => session.send(message));
  }

  /** Ends the reply and the call that are under way. */
  stop(): void {
    this.#session.stop();
  }

  /** Starts a new conversation. */
  clear(): void {
    this.stop();
    this.#session.assistant?.clear();
  }

  /** @internal */
  get hasModel(): boolean {
    return this.#model !== undefined;
  }

  get #isTutor(): boolean {
    return this.tutor || this.wantsTutor;
  }

  get #userChooses(): boolean {
    return !this.model && !this.endpoint;
  }

  get #model(): ModelSettings | ChatModel | undefined {
    const given = this.#userChooses ? this.settings?.model : this.model;
    if (given && 'stream' in given) return given;
    const address = given?.baseUrl || this.endpoint;
    if (!address && !given?.apiKey) return undefined;
    const isValid = address && URL.canParse(address, document.baseURI);
    const baseUrl = isValid ? new URL(address, document.baseURI).href : address;
    return { ...given, baseUrl, name: given?.name || this.modelName };
  }

  get #input(): HTMLTextAreaElement | null {
    return this.renderRoot.querySelector('.composer textarea');
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('headers')) this.#clients.reconnect();
    if (this.#userChooses) this.settings ??= loadSettings();
    if (this.compact && !this.#model && !this.turns[0]) this.#states.add('one-line');
    else this.#states.delete('one-line');
  }

  protected override firstUpdated(): void {
    if (!this.#model || !(this.for || this.server)) this.emit('bw-ready');
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('settings')) this.dispatchEvent(new Event('settings'));
    this.#follow();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    (this.#resizes ??= new ResizeObserver(this.#follow)).observe(this);
  }

  protected override removed(): void {
    this.#resizes?.disconnect();
    this.stop();
  }

  /** Keeps the end of the conversation in view, unless the reader has scrolled away. */
  readonly #follow = (): void => {
    const log = this.renderRoot.querySelector('.log');
    if (this.#following) log?.scrollTo({ top: log.scrollHeight });
  };

  async #settled({ error }: Link): Promise<void> {
    if (error) return this.emit('bw-error', { message: this.say(error), diagnostics: [] });
    if (!this.#clients.links.every(({ client }) => client)) return;
    await this.updateComplete;
    this.emit('bw-ready');
  }

  async #run(work: (session: Session) => Promise<Turn | undefined>): Promise<Turn | undefined> {
    if (this.#session.busy) return undefined;
    this.clearFailure();
    this.#following = true;
    const turn = await work(this.#session).catch((thrown: unknown) => void this.fail(thrown));
    await this.updateComplete;
    if (turn?.error)
      this.emit('bw-error', { message: this.say(toMessage(turn.error)), diagnostics: [] });
    return turn;
  }

  #submit(): void {
    const input = this.#input!;
    const message = input.value.trim();
    if (!message) return;
    if (message.length > MAX_MESSAGE_LENGTH) {
      return this.fail(messages('longMessage', { count: MAX_MESSAGE_LENGTH }));
    }
    // The text stays in its box until the conversation has it.
    const onTaken = () => (input.value = input.value.replace(message, '').trim());
    void this.#run((session) => session.send(message, onTaken));
  }

  async #chooseModel(): Promise<void> {
    const next = await askSettings(this.#dialogs, localize(this, settingsMessages), this.settings!);
    if (next) saveSettings((this.settings = next));
  }

  #renderBar(): TemplateResult {
    const t = this.#t;
    const mode = (id: 'builder' | 'tutor') =>
      html`<button
        class="quiet"
        title=${t(`${id}Hint`)}
        aria-pressed=${this.#isTutor === (id === 'tutor')}
        @click=${() => (this.wantsTutor = id === 'tutor')}
      >
        ${t(id)}
      </button>`;
    return html`<div class="bar">
      <div class="modes" role="group" aria-label=${t('mode')} ?hidden=${!!this.asClient}>
        ${this.tutor ? nothing : mode('builder')}${mode('tutor')}
      </div>
      <span class="grow"></span>
      ${iconButton(PLUS, t('newChat'), () => (this.clear(), this.#input?.focus()), { disabled: !this.turns[0] })}
      ${this.#userChooses ? iconButton(SETTINGS, t('chooseModel'), () => this.#chooseModel()) : nothing}
    </div>`;
  }

  #renderEmpty(): TemplateResult {
    const t = this.#t;
    const choose = html`<button class="primary" @click=${() => this.#chooseModel()}>
      ${t('chooseModel')}
    </button>`;
    return html`<div class="empty scroll">
      ${icon(BUBBLE)}
      ${
        this.#model
          ? html`<p>${t(this.#isTutor ? 'tutorWelcome' : 'welcome')}</p>`
          : html`<strong>${t('noModelTitle')}</strong>
              <p>${t('noModel')}</p>
              <slot name="setup">${this.#userChooses ? choose : nothing}</slot>`
      }
    </div>`;
  }

  #renderLog(assistant: Assistant): TemplateResult {
    const session = this.#session;
    const { turns, undoable, retryable, busy } = assistant;
    // Each of these buttons goes when it is pressed, and the focus must not go with it.
    const then = (act: () => unknown) => (act(), this.#input?.focus({ preventScroll: true }));
    const render = (turn: Turn) =>
      renderTurn(turn, {
        t: this.#t,
        host: this,
        metaOf: (use) => session.metaOf(use),
        markdown: session.markdown,
        decide: (allowed) => then(() => session.decide(allowed)),
        undo: turn === undoable ? () => then(() => assistant.undo()) : undefined,
        retry:
          turn === retryable ? () => then(() => this.#run(() => assistant.retry())) : undefined,
      });
    const onScroll = ({ currentTarget }: Event) => {
      const { scrollHeight, scrollTop, clientHeight } = currentTarget as HTMLElement;
      const isAtEnd = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
      // New content can push the end away, but only the reader scrolls up.
      if (isAtEnd || scrollTop < this.#scrollTop) this.#following = isAtEnd;
      this.#scrollTop = scrollTop;
    };
    const isAsking = turns
      .at(-1)!
      .rounds.at(-1)
      ?.uses.some((use) => use.state === 'asking');
    return html`<div
      class="log scroll"
      role="log"
      tabindex="0"
      aria-label=${this.#t('conversation')}
      aria-busy=${busy && !isAsking}
      @scroll=${onScroll}
      @load=${{ handleEvent: this.#follow, capture: true }}
    >
      ${repeat(turns, (turn) => turn, render)}
    </div>`;
  }

  #renderComposer(): TemplateResult {
    const t = this.#t;
    const { busy } = this.#session;
    const label = t(busy ? 'stop' : 'send');
    const onKey = (event: KeyboardEvent) => {
      if (event.key === 'Escape') this.stop();
      if (event.key !== 'Enter' || event.shiftKey) return;
      event.preventDefault();
      this.#submit();
    };
    return html`<div class="composer" ?hidden=${!this.#model && !this.turns[0]}>
      <textarea
        class="input"
        rows="1"
        dir="auto"
        enterkeyhint="send"
        aria-label=${t('message')}
        placeholder=${t(this.#isTutor ? 'tutorPlaceholder' : 'placeholder')}
        @keydown=${onKey}
      ></textarea>
      <button
        class=${busy ? '' : 'primary'}
        title=${label}
        aria-label=${label}
        @click=${() => (busy ? this.stop() : this.#submit())}
      >
        ${icon(busy ? STOP : SEND)}
      </button>
    </div>`;
  }

  protected renderContent(): TemplateResult {
    const { links, targets } = this.#clients;
    const { assistant } = this.#session;
    const notice = (text: string, action: unknown = nothing) =>
      html`<div class="notice error" role="alert">
        ${icon(ALERT)}
        <p tabindex="0" .textContent=${text}></p>
        ${action}
      </div>`;
    const reconnect = (link: Link) =>
      html`<button @click=${() => this.#clients.reconnect([link])}>${this.#t('retry')}</button>`;
    return html`${this.#model || this.turns[0] ? this.#renderBar() : nothing}
    ${targets.missing.map((id) => notice(this.common('noTarget', { id })))}
    ${links.map((link) => this.#clients.renderNotices(link, () => notice(this.say(link.error!), reconnect(link))))}
    ${assistant?.turns[0] ? this.#renderLog(assistant) : this.#renderEmpty()}
    ${this.#renderComposer()} ${this.#dialogs.render()}`;
  }
}
