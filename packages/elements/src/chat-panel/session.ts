import { uniqueName } from '#base';
import type { Assistant, AssistantServer, ToolUse, Turn } from 'blockwright/assistant';
import type { TurnRecord } from 'blockwright/work';
import type { ReactiveController } from 'lit';
import type { Link } from '../shared/clients.js';
import type { ServerElement } from '../shared/port-server.js';
import type { Panel, SessionOptions } from './starting.js';

/** The least time between two drawings of a stream. */
const FRAME_MS = 30;
/** How long a message waits for a server that is still connecting. */
const CONNECT_MS = 30_000;

export function nameOf({ source }: Link): string {
  if (typeof source !== 'string') return source.id;
  return URL.canParse(source, document.baseURI) ? new URL(source, document.baseURI).host : source;
}

/** A panel's conversation. The agent loop and Markdown load with the first message. */
export class Session implements ReactiveController {
  assistant?: Assistant;
  markdown?: (text: string) => Node[] | undefined;
  /** Answers the call that is waiting for the user's leave. */
  decide: (allowed: boolean) => void = () => {};
  #starting?: AbortController;
  #isDrawDue = false;
  /** For each element, the record of the turn that is starting. */
  #begun = new Map<unknown, Promise<TurnRecord> | undefined>();
  readonly #waiting = new Set<() => void>();

  constructor(
    private readonly host: Panel,
    private readonly options: SessionOptions,
  ) {
    host.addController(this);
  }

  get busy(): boolean {
    return this.#starting !== undefined || this.assistant?.busy === true;
  }

  hostUpdated(): void {
    if (this.#isConnecting) return;
    for (const proceed of this.#waiting) proceed();
  }

  /** Sends a message. Its turn belongs to what is open now, however long the assistant takes to load. */
  send(message: string, onTaken?: () => void): Promise<Turn | undefined> {
    const { elements } = this.options.clients.targets;
    this.#begun = new Map(
      elements.map((element) => [element, this.#edited(element)?.beginTurn?.()]),
    );
    // The turn reports a failure when it comes to use the record.
    for (const record of this.#begun.values()) record?.catch(() => {});
    return this.run((assistant) => (onTaken?.(), assistant.send(message)));
  }

  /** Does some work with the assistant, once that is loaded, unless it is stopped first. */
  async run(work: (assistant: Assistant) => Promise<Turn | undefined>): Promise<Turn | undefined> {
    const { signal } = (this.#starting = new AbortController());
    this.host.requestUpdate();
    try {
      this.assistant ??= await this.#load();
    } finally {
      this.#starting = undefined;
      this.host.requestUpdate();
    }
    const turn = signal.aborted ? undefined : await work(this.assistant);
    this.host.requestUpdate();
    return turn;
  }

  stop(): void {
    this.#starting?.abort();
    this.assistant?.stop();
  }

  /** The `_meta` of the tool that a call was for, while its server is there. */
  metaOf({ server, title }: ToolUse): object | undefined {
    const link = this.options.clients.links.find((each) => nameOf(each) === server);
    return link?.offers?.tools.find((tool) => tool.title === title)?._meta;
  }

  /** The element whose work a turn may change, and take back. */
  #edited(source: Link['source']): ServerElement | undefined {
    return typeof source === 'string' || this.host.asClient ? undefined : (source as ServerElement);
  }

  get #isConnecting(): boolean {
    return this.options.clients.links.some(({ client, error }) => !client && !error);
  }

  async #load(): Promise<Assistant> {
    const { startAssistant, renderMarkdown } = await import('./starting.js');
    this.markdown = renderMarkdown;
    const { host, options } = this;
    const approve = () => new Promise<boolean>((resolve) => (this.decide = resolve));
    const assistant = startAssistant(host, options, () => this.#servers(), approve);
    assistant.subscribe(() => {
      if (this.#isDrawDue) return;
      this.#isDrawDue = true;
      setTimeout(() => ((this.#isDrawDue = false), host.requestUpdate()), FRAME_MS);
    });
    return assistant;
  }

  async #servers(): Promise<AssistantServer[]> {
    await this.host.updateComplete;
    if (this.#isConnecting) {
      await new Promise<void>((resolve) => {
        const proceed = () => (clearTimeout(timer), this.#waiting.delete(proceed), resolve());
        const timer = setTimeout(proceed, CONNECT_MS);
        this.#waiting.add(proceed);
      });
    }
    const names = new Set<string>();
    return this.options.clients.links.flatMap((link) => {
      const { client, source } = link;
      const name = uniqueName(nameOf(link), (each) => names.has(each));
      names.add(name);
      const element = this.#edited(source);
      const checkpoint = element?.checkpoint?.bind(element);
      const beginTurn =
        element?.beginTurn && (() => this.#begun.get(element) ?? element.beginTurn!());
      return client
        ? { name, client, remote: typeof source === 'string', checkpoint, beginTurn }
        : [];
    });
  }
}
