import type { SavedTest } from 'blockwright/mcp/client';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Clients, type Link } from '../shared/clients.js';
import { BlockwrightElement } from '../shared/element.js';
import { ALERT, icon, PLUG } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { renderTabs, tabStyles } from '../shared/tabs.js';
import { CallView } from './call-view.js';
import { blocksOf, editorOf, entriesOf } from './entries.js';
import { messages } from './messages.js';
import { ProtocolLog } from './protocol-log.js';
import type { Questions } from './questions.js';
import { SavedTests } from './saved-tests.js';
import { styles } from './styles.js';

/**
 * Calls the tools, resources and prompts of any MCP server, through forms made from its schemas.
 *
 * @tagname bw-test-panel
 * @fires bw-ready - Every server is connected and its lists are drawn.
 * @fires bw-change - The user saved, edited or deleted one of the panel's own `tests`.
 * @fires bw-error - A server could not be reached, or closed the connection.
 * @csspart frame - The box around the element.
 * @csspart sign-in - The notice of a server that asks the user to sign in.
 * @csspart result - The outcome of a call.
 * @csspart trace - The steps of a workflow's run.
 * @csspart question - A form that the server wants filled in.
 */
export class TestPanel extends BlockwrightElement {
  static override styles = [BlockwrightElement.styles, tabStyles, styles];

  /** The ids of elements that offer a server, with spaces between them. */
  @property() for?: string;

  /** The URLs of MCP servers, with spaces between them. With neither, the user can type one. */
  @property() server?: string;

  /** Sent with each request to a `server`, such as an `Authorization` header. */
  @property({ attribute: false }) headers?: Record<string, string>;

  /** This page's id at the sign-in service of a `server`. Without it, the page registers itself. */
  @property({ attribute: 'client-id' }) clientId?: string;

  /** Where that service sends the user back to, at this page's origin. Defaults to this page. */
  @property({ attribute: 'redirect-uri' }) redirectUri?: string;

  /** The saved tests of servers other than a block program, whose tests live in its project. */
  @property({ attribute: false }) tests: readonly SavedTest[] = [];

  @state() private view: 'call' | 'tests' | 'protocol' = 'call';
  @state() private typedAddress = '';

  /** What the user typed with an address. It is sent only there, and kept only in memory. */
  #token?: string;
  readonly #t = localize(this, messages);
  readonly #protocol = new ProtocolLog(this, this.#t, (thrown) => this.fail(thrown));
  /** Its code arrives with the first question. */
  #questions?: Questions;
  readonly #clients: Clients = new Clients(this, {
    connectOptions: (link) => ({
      headers:
        this.#token && link.source === this.typedAddress
          ? { ...this.headers, authorization: `Bearer ${this.#token}` }
          : this.headers,
      onAsk: async (question) => {
        const { Questions } = await import('./questions.js');
        if (question.signal.aborted) return { action: 'cancel' };
        return (this.#questions ??= new Questions(this, this.#t)).ask(link, question);
      },
      onMessage: this.#protocol.add,
      onLog: (line) => this.#calls.log(link, line),
    }),
    onSettled: (link) => void this.#settled(link),
    onSignOut: () => (this.#calls.forget(), this.#tests.forget(), this.#protocol.clear()),
  });
  readonly #tests = new SavedTests(
    this,
    this.#t,
    this.#clients,
    (tests) => {
      this.tests = tests;
      this.emit('bw-change');
    },
    (thrown) => this.fail(thrown),
  );
  readonly #calls = new CallView(this, this.#t, this.#tests, () => this.#questions);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('headers')) this.#clients.reconnect();
    this.#calls.follow();
  }

  protected override removed(): void {
    this.#calls.cancel();
    this.#tests.cancel();
    this.#questions?.dismiss();
  }

  async #settled({ error }: Link): Promise<void> {
    if (error) return this.emit('bw-error', { message: this.say(error), diagnostics: [] });
    if (!this.#clients.links.every(({ client }) => client)) return;
    await this.updateComplete;
    this.emit('bw-ready');
  }

  #renderAddress(): TemplateResult {
    const t = this.#t;
    const connect = () => {
      const [address, token] = [...this.renderRoot.querySelectorAll('input')].map(({ value }) =>
        value.trim(),
      );
      this.#token = token;
      this.server = this.typedAddress = address!;
    };
    const onKey = ({ key, target }: KeyboardEvent) =>
      key === 'Enter' && target instanceof HTMLInputElement && connect();
    return html`<div class="empty">
      ${icon(PLUG)}
      <p>${t('noServer')}</p>
      <div class="stack address" @keydown=${onKey}>
        <input
          class="input"
          type="url"
          placeholder="http://127.0.0.1:4000/mcp"
          aria-label=${t('address')}
          .value=${this.typedAddress}
        />
        <input
          class="input"
          type="password"
          autocomplete="off"
          placeholder=${t('token')}
          aria-label=${t('token')}
        />
        <button class="primary" @click=${connect}>${t('connect')}</button>
      </div>
    </div>`;
  }

  #renderCalls(): unknown {
    const { links, signIns, targets } = this.#clients;
    const entries = links.flatMap(entriesOf);
    const empty = (text: string) =>
      html`<div class="empty">
        ${icon(PLUG)}
        <p>${text}</p>
      </div>`;
    if (entries.length > 0) return this.#calls.render(entries);
    if (!this.for && !this.server) return this.#renderAddress();
    if (targets.missing[0]) return empty(this.common('noTarget', { id: targets.missing[0] }));
    if (links.some(({ client }) => client)) {
      const isProgram = links.some((link) => blocksOf(editorOf(link)));
      return empty(this.#t(isProgram ? 'noTools' : 'nothingOffered'));
    }
    if (!links[0] || !links.every(({ error }) => error)) return this.renderLoading();
    return signIns.get(links[0].source)?.renderPlaceholder();
  }

  protected renderContent(): TemplateResult {
    const t = this.#t;
    const count = this.#tests.all.length;
    const badge = count > 0 ? html`<span class="badge">${count}</span>` : nothing;
    const tabs = [
      { id: 'call', label: t('call') },
      { id: 'tests', label: html`${t('tests')}${badge}` },
      { id: 'protocol', label: t('protocol') },
    ] as const;
    const views = {
      call: () => this.#renderCalls(),
      tests: () => this.#tests.render() ?? this.renderLoading(),
      protocol: () => this.#protocol.render() ?? this.renderLoading(),
    };
    const broken = (link: Link) =>
      html`<div class="notice error" role="alert">
        ${icon(ALERT)}
        <p tabindex="0" .textContent=${this.say(link.error!)}></p>
        <button @click=${() => this.#clients.reconnect([link])}>${t('retry')}</button>
      </div>`;
    return html`<div class="bar">
        ${renderTabs(t('views'), tabs, this.view, (view) => (this.view = view))}
        <span class="grow"></span>
        ${
          this.server && this.server === this.typedAddress
            ? html`<button class="quiet" @click=${() => (this.server = undefined)}>
                ${t('disconnect')}
              </button>`
            : nothing
        }
      </div>
      ${this.#clients.links.map((link) => this.#clients.renderNotices(link, broken))}
      <div class="scroll" role="tabpanel" aria-labelledby="tab-${this.view}">
        ${this.view === 'call' ? nothing : this.#questions?.render()} ${views[this.view]()}
      </div>`;
  }
}
