import { toMessage, type Message } from '#base';
import { Account } from '#mcp/account';
import { css, html, nothing, type ReactiveController } from 'lit';
import { adoptStyles } from '../adopt-styles.js';
import type { BlockwrightElement } from '../element.js';
import { ALERT, icon, PLUG } from '../icons.js';
import { localize } from '../messages.js';
import { messages } from './messages.js';
import { openPopup, visit } from './popup.js';

const LOCK = 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3';
const PERSON = 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20a8.5 8.5 0 0 1 15 0';

const styles = css`
  [part='sign-in'] {
    flex-wrap: wrap;
    justify-content: end;
    row-gap: 4px;
  }
  [part='sign-in'] > p {
    flex-basis: 10em;
  }
  [part='sign-in'].settled {
    --_tone: var(--_muted);
    background: none;
    color: var(--_muted);
  }
  [part='sign-in'] > span {
    display: flex;
    gap: 6px;
  }
`;

export type SignInHost = BlockwrightElement & { clientId?: string; redirectUri?: string };

/** As much of a panel's `Clients` as signing in needs. */
interface Connections {
  readonly links: readonly { source: HTMLElement | string }[];
  readonly signIns: Map<unknown, SignIn>;
  readonly options: { onSignOut?(isChosen: boolean): void };
  reconnect(links: Connections['links']): void;
}

/** The panels of a page share one sign-in to each server. It ends when the last lets go. */
const shared = new Map<string, { account: Account; users: Set<SignIn> }>();

/** A panel's part in signing in to one server: its notice, and its popup. */
export class SignIn implements ReactiveController {
  readonly account: Account;
  readonly #users: Set<SignIn>;
  readonly #t;
  #wasSignedIn: boolean;
  #attempt?: AbortController;
  #isWaiting = false;
  #fault?: Message;

  constructor(
    private readonly host: SignInHost,
    private readonly clients: Connections,
    private readonly source: string,
  ) {
    const url = new URL(source, document.baseURI);
    if (!shared.has(url.href)) {
      const users = new Set<SignIn>();
      const account = new Account(url, (isChosen) =>
        users.forEach((user) => user.#follow(isChosen)),
      );
      shared.set(url.href, { account, users });
    }
    ({ account: this.account, users: this.#users } = shared.get(url.href)!);
    this.#users.add(this);
    this.#wasSignedIn = this.account.signedIn;
    this.#t = localize(host, messages);
    // The Back button would otherwise bring the page back with its tokens.
    addEventListener('pagehide', this.#leave);
    adoptStyles(host, styles);
    host.addController(this);
    host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.clients.links.some(({ source }) => source === this.source)) return;
    this.#cancel();
    removeEventListener('pagehide', this.#leave);
    this.host.removeController(this);
    this.clients.signIns.delete(this.source);
    this.#users.delete(this);
    if (this.#users.size > 0) return;
    this.#leave();
    shared.delete(this.account.url.href);
  }

  readonly #leave = (): void => {
    this.#cancel();
    if (this.account.signedIn)
      this.account.signOut(messages('left', { server: this.account.url.host }));
  };

  /** What one person was offered is not for the next, so the connection is made afresh. */
  #follow(isChosen = false): void {
    const { signedIn, wanted } = this.account;
    const hasChanged = signedIn !== this.#wasSignedIn;
    this.#wasSignedIn = signedIn;
    if (hasChanged || (signedIn && !wanted)) this.#cancel();
    if (hasChanged && !signedIn) this.clients.options.onSignOut?.(isChosen);
    if (hasChanged)
      this.clients.reconnect(this.clients.links.filter(({ source }) => source === this.source));
    this.host.requestUpdate();
  }

  #show(fault?: Message, isWaiting = false): void {
    this.#fault = fault;
    this.#isWaiting = isWaiting;
    this.host.requestUpdate();
  }

  #cancel(): void {
    this.#attempt?.abort();
    this.#show();
  }

  async #signIn(): Promise<void> {
    this.#cancel();
    const { clientId, redirectUri } = this.host;
    if (!isSecureContext || origin === 'null') return this.#show(messages('insecurePage'));
    const here = location.href.startsWith('http') ? location.href : document.baseURI;
    const given = redirectUri || here.replace(/[?#].*/, '');
    const redirect = URL.canParse(given, document.baseURI) && new URL(given, document.baseURI);
    if (!redirect || redirect.origin !== origin)
      return this.#show(messages('foreignRedirect', { origin }));
    const popup = openPopup(this.#t('opening'));
    if (!popup) return this.#show(messages('blocked'));

    const { signal } = (this.#attempt = new AbortController());
    signal.addEventListener('abort', () => popup.close());
    this.#show(undefined, true);
    try {
      await this.account.signIn({
        clientId,
        redirectUrl: redirect.href,
        signal,
        visit: (page) => visit(popup, page, signal, () => this.#show(messages('unfinished'))),
      });
    } catch (thrown) {
      popup.close();
      if (!signal.aborted) this.#show(toMessage(thrown));
    }
  }

  /** What the notice says, and its button. */
  #offer(): [text: string, label: string, act: () => unknown] {
    const { account, host } = this;
    const { need, wanted, url } = account;
    const t = this.#t;
    const server = url.host;
    if (this.#isWaiting) return [t('waiting'), host.common('cancel'), () => this.#cancel()];
    if (need) return [host.say(need), t('signIn'), () => this.#signIn()];
    if (!wanted) return [t('signedIn', { server }), t('signOut'), () => account.signOut()];
    return [t('wantsMore', { server, scopes: wanted }), t('allow'), () => this.#signIn()];
  }

  /** For where the server's tools will be. */
  renderPlaceholder(): unknown {
    if (!this.account.need) return nothing;
    return html`<div class="empty">
      ${icon(PLUG)}
      <p>${this.#t('placeholder')}</p>
    </div>`;
  }

  render(): unknown {
    const { need, wanted, signedIn } = this.account;
    if (!need && !signedIn) return nothing;
    const [text, label, act] = this.#offer();
    const fault = this.#fault && this.host.say(this.#fault);
    const isAsking = !!(need ?? wanted) && !this.#isWaiting;
    const decline = html`<button class="quiet" @click=${() => this.account.decline()}>
      ${this.#t('notNow')}
    </button>`;
    // One button serves every state, so that it keeps the focus.
    return html`<div
      class="notice ${fault ? 'error' : need || wanted ? '' : 'settled'}"
      part="sign-in"
    >
      ${icon(fault ? ALERT : need || wanted ? LOCK : PERSON)}
      <p role="status" .textContent=${fault ?? text}></p>
      <span
        >${wanted && isAsking ? decline : nothing}
        <button class=${isAsking ? 'primary' : 'quiet'} @click=${act}>${label}</button></span
      >
    </div>`;
  }
}
