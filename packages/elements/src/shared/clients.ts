import { MessageError, toMessage, type Message } from '#base';
import type { Client, ConnectOptions } from 'blockwright/mcp/client';
import { nothing, type ReactiveController } from 'lit';
import { commonMessages as say } from './common-messages.js';
import { reachElement } from './reach.js';
import type { SignIn, SignInHost } from './sign-in/sign-in.js';
import { Targets, wordsOf } from './targets.js';

/** What a server lists. */
export interface Offers {
  tools: Awaited<ReturnType<Client['listTools']>>['tools'];
  resources: Awaited<ReturnType<Client['listResources']>>['resources'];
  templates: Awaited<ReturnType<Client['listResourceTemplates']>>['resourceTemplates'];
  prompts: Awaited<ReturnType<Client['listPrompts']>>['prompts'];
}

/** A panel's connection to one server. With neither `client` nor `error` it is still connecting. */
export interface Link {
  /** An element in the page, or a URL. */
  readonly source: HTMLElement | string;
  client?: Client;
  offers?: Offers;
  error?: Message;
}

export interface ClientsOptions {
  role?(): 'editor' | undefined;
  /** While this gives false, nothing is connected, and so no MCP code loads. */
  enabled?(): boolean;
  /** What to add to the options of a link's connection. */
  connectOptions?(link: Link): ConnectOptions;
  /** Called when a link has its first lists, or has failed. */
  onSettled?(link: Link): void;
  /** Called when a sign-in ends. `isChosen` says that the user pressed Sign out. */
  onSignOut?(isChosen: boolean): void;
}

/** A lesson gives its panels `onSample`, which lends its model to the learner's server. */
type Panel = SignInHost & { for?: string; server?: string } & Pick<ConnectOptions, 'onSample'>;

// By default a sign-in ends on the page where it began, in its popup.
if (globalThis.location?.search.includes('state=bw-sign-in-'))
  void import('./sign-in/popup.js').then(({ reportBack }) => reportBack());

/** The SDK reports a 401 in several shapes, by where in the handshake it came. */
function isDenial(thrown: unknown): boolean {
  const { name, status, data, cause } = Object(thrown) as Record<string, unknown>;
  const statuses = [status, Object(data).status];
  return name === 'UnauthorizedError' || statuses.includes(401) || (!!cause && isDenial(cause));
}

async function listOffers(client: Client): Promise<Offers> {
  const has = client.getServerCapabilities() ?? {};
  // The client keeps this list, and holds each result to its tool's output schema.
  const fresh = { cacheMode: 'refresh' } as const;
  const [tools, resources, templates, prompts] = await Promise.all([
    has.tools && client.listTools(undefined, fresh),
    has.resources && client.listResources(undefined, fresh),
    // A server with only fixed resources may not know this request.
    has.resources && client.listResourceTemplates(undefined, fresh).catch(() => undefined),
    has.prompts && client.listPrompts(undefined, fresh),
  ]);
  return {
    tools: tools?.tools ?? [],
    resources: resources?.resources ?? [],
    templates: templates?.resourceTemplates ?? [],
    prompts: prompts?.prompts ?? [],
  };
}

/** Keeps a panel connected to the servers that its `for` and `server` name, with fresh lists. */
export class Clients implements ReactiveController {
  links: readonly Link[] = [];
  readonly targets: Targets;
  /** For each server that has answered 401. */
  readonly signIns = new Map<Link['source'], SignIn>();
  readonly #endings = new Map<Link, AbortController>();

  constructor(
    private readonly host: Panel,
    readonly options: ClientsOptions = {},
  ) {
    this.targets = new Targets(host);
    host.addController(this);
  }

  hostUpdate(): void {
    const { isConnected, server } = this.host;
    const wanted = isConnected && this.options.enabled?.() !== false;
    const sources = wanted ? [...this.targets.elements, ...new Set(wordsOf(server))] : [];
    for (const link of this.links) if (!sources.includes(link.source)) this.#end(link);
    this.links = sources.map(
      (source) => this.links.find((link) => link.source === source) ?? this.#begin(source),
    );
  }

  hostDisconnected(): void {
    this.host.requestUpdate();
  }

  /** Drops these links, so that they are made again. */
  reconnect(links = this.links): void {
    for (const link of links) this.#end(link);
    this.links = this.links.filter((link) => !links.includes(link));
    this.host.requestUpdate();
  }

  /** A link's notices: of signing in, and of its failure unless that is why. */
  renderNotices(link: Link, renderError: (link: Link) => unknown): unknown {
    const signIn = this.signIns.get(link.source);
    return [signIn?.render(), link.error && !signIn?.account.need ? renderError(link) : nothing];
  }

  #begin(source: Link['source']): Link {
    const link: Link = { source };
    const ending = new AbortController();
    this.#endings.set(link, ending);
    const settle = (outcome: Partial<Link>) => {
      if (ending.signal.aborted) return;
      Object.assign(link, outcome);
      this.host.requestUpdate();
      this.options.onSettled?.(link);
    };
    this.#connect(link, ending.signal).then(
      (client) => {
        client.onclose = () => settle({ client: undefined, error: say('closed') });
        settle({ client });
      },
      (thrown: unknown) => {
        const reason = toMessage(thrown);
        const refusal = this.signIns.get(source)?.account.refusal;
        if (refusal) return settle({ error: refusal });
        const isUrl = typeof source === 'string';
        settle({
          error: isUrl
            ? say(isDenial(thrown) ? 'denied' : 'unreachable', { url: source, reason })
            : reason,
        });
      },
    );
    return link;
  }

  async #reach(source: Link['source']) {
    if (typeof source === 'string') return new URL(source, document.baseURI);
    const target = await reachElement(source, this.options.role?.());
    if (!target) throw new MessageError(say('notAServer', { id: source.id }));
    return target;
  }

  async #fetch(source: string, url: string | URL, init?: RequestInit): Promise<Response> {
    const { signIns } = this;
    if (!signIns.has(source)) {
      const response = await fetch(url, init);
      if (response.status !== 401) return response;
      const { SignIn } = await import('./sign-in/sign-in.js');
      if (!signIns.has(source)) signIns.set(source, new SignIn(this.host, this, source));
    }
    return signIns.get(source)!.account.fetch(url, init);
  }

  async #connect(link: Link, signal: AbortSignal): Promise<Client> {
    const [{ connect }, target] = await Promise.all([
      import('./mcp-client.js'),
      this.#reach(link.source),
    ]);
    let asked = 0;
    const list = async () => {
      const turn = ++asked;
      const offers = await listOffers(client);
      if (turn === asked || !link.offers) link.offers = offers;
      this.host.requestUpdate();
    };
    const client = await connect(target, {
      ...this.options.connectOptions?.(link),
      fetch: (url, init) => this.#fetch(link.source as string, url, init),
      onSample: this.host.onSample,
      onListChanged: () => void list().catch(() => {}),
    });
    if (signal.aborted) await client.close();
    signal.addEventListener('abort', () => void client.close());
    await list();
    return client;
  }

  #end(link: Link): void {
    this.#endings.get(link)?.abort();
    this.#endings.delete(link);
  }
}
