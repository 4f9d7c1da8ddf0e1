import { toMessage, uniqueName, type Message } from '#base';
import { ModelError } from '#program/chat-errors';
import { perform } from 'blockwright/mcp/client';
import { brief, type Briefing } from './briefing.js';
import { Changes } from './changes.js';
import { historyOf } from './history.js';
import type { ChatModel } from './model.js';
import { callMessages, describeTool, isReadOnly, needsLeave, readArguments } from './toolbox.js';
import type { AssistantServer } from './toolbox.js';
import type { Round, ToolUse, Turn } from './turn.js';

/** Each is read when it is needed, so a host may change them at any time. */
export interface AssistantOptions {
  model?: ChatModel;
  /** A function is called before each round. */
  servers?: readonly AssistantServer[] | (() => Promise<readonly AssistantServer[]>);
  /** What the model is told that it is, in place of an assistant in a learning tool. */
  role?: string;
  /** The host's own words to the model, such as the age of its learners. */
  instructions?: string;
  /** The tag of the language to answer in, such as `pt-BR`. Without it, the model goes by the user's words. */
  language?: string;
  /** Lets the model use only tools that are marked as read-only. */
  tutor?: boolean;
  /** Has the model use the servers for a user who is trying them, with their resources and prompts. */
  asClient?: boolean;
  /** Replies of the model for one message. Defaults to 10. */
  maxRounds?: number;
  /** Characters of the conversation that the model is sent. Defaults to 60,000. */
  maxHistory?: number;
  /** Asks the user's leave for a call that needs it. Without this, such calls are declined. */
  approve?(use: ToolUse, signal: AbortSignal): boolean | Promise<boolean>;
}

const MAX_TURNS = 100;
const MAX_CALLS_PER_ROUND = 100;

/** Settles as `work` does, or rejects once the signal aborts, even if `work` takes no notice. */
function unlessStopped<T>(work: T | Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', stop));
  });
}

/**
 * A conversation with a model that can use the tools of any MCP servers.
 *
 * @example
 * const assistant = new Assistant({ model, servers: [{ name: 'shop', client }] });
 * const turn = await assistant.send('What is in stock?');
 * console.log(turn.rounds.at(-1).text);
 */
export class Assistant {
  #turns: readonly Turn[] = [];
  #running?: AbortController;
  readonly #changes = new WeakMap<Turn, Changes>();
  /** Replies that broke off. They are shown, and a retry replaces them. */
  readonly #partial = new WeakSet<Round>();
  readonly #listeners = new Set<() => void>();

  constructor(readonly options: AssistantOptions = {}) {}

  /** The last hundred turns. The latest one changes in place while it runs. */
  get turns(): readonly Turn[] {
    return this.#turns;
  }

  get busy(): boolean {
    return this.#running !== undefined;
  }

  /** The turn that `undo` would take back: the latest whose changes still stand. */
  get undoable(): Turn | undefined {
    return this.busy
      ? undefined
      : this.#turns.findLast((turn) => this.#changes.get(turn)!.canTakeBack);
  }

  /** The turn that `retry` would try again: the latest, while the work that it began on is open. */
  get retryable(): Turn | undefined {
    const turn = this.#turns.at(-1);
    return turn && !this.busy && !this.#changes.get(turn)!.isClosed ? turn : undefined;
  }

  /** Calls the listener after each change, down to each piece of text. Returns how to stop. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Answers a message. A failure does not reject: it is the turn's `state` and `error`. */
  async send(message: string): Promise<Turn> {
    if (this.busy) throw new Error('The assistant is still answering. Wait, or stop it first.');
    const turn: Turn = { message, rounds: [], state: 'running', undone: false };
    this.#turns = [...this.#turns.slice(1 - MAX_TURNS), turn];
    const onClosed = () => (turn.state === 'running' ? this.stop() : this.#changed());
    this.#changes.set(turn, new Changes(onClosed));
    return this.#run(turn);
  }

  /**
   * Tries the latest turn again. One that failed, was stopped or was paused goes on from where it
   * was, so no call is made twice. One that was done is undone first, and starts afresh.
   */
  async retry(): Promise<Turn | undefined> {
    const turn = this.retryable;
    if (!turn) return undefined;
    if (turn.state === 'done' && this.undoable === turn) this.undo();
    const afresh = turn.undone || turn.state === 'done';
    turn.rounds = afresh ? [] : turn.rounds.filter((round) => !this.#partial.has(round));
    return this.#run(Object.assign(turn, { state: 'running', error: undefined, undone: false }));
  }

  /** Ends the reply and the call that are under way. What is done stays done. */
  stop(): void {
    this.#running?.abort();
  }

  /** Takes back what the `undoable` turn changed. */
  undo(): void {
    const turn = this.undoable;
    if (!turn) return;
    turn.clashed = this.#changes.get(turn)!.takeBack();
    turn.undone = true;
    this.#changed();
  }

  /** Stops, and forgets the conversation. */
  clear(): void {
    this.stop();
    this.#turns = [];
    this.#changed();
  }

  #changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  async #run(turn: Turn): Promise<Turn> {
    const { signal } = (this.#running = new AbortController());
    this.#changed();
    try {
      for (let count = 0; turn.state === 'running'; count++) {
        if (count >= (this.options.maxRounds ?? 10)) turn.state = 'paused';
        else if (!(await this.#round(turn, signal))) turn.state = 'done';
      }
    } catch (thrown) {
      turn.state = signal.aborted ? 'stopped' : 'failed';
      if (!signal.aborted) turn.error = thrown instanceof Error ? thrown : Error(String(thrown));
      for (const use of turn.rounds.at(-1)?.uses ?? []) {
        if (!use.answer && use.state !== 'declined') use.state = 'stopped';
      }
    }
    this.#running = undefined;
    this.#changed();
    return turn;
  }

  /** Gets one reply and makes its calls. Resolves to whether there were any. */
  async #round(turn: Turn, signal: AbortSignal): Promise<boolean> {
    const { model, servers = [] } = this.options;
    if (!model) throw new ModelError('no-model');
    const ready = typeof servers === 'function' ? await unlessStopped(servers(), signal) : servers;
    await unlessStopped(this.#changes.get(turn)!.begin(ready), signal);
    const briefing = await brief(ready, this.options, signal);
    const round = await this.#listen(model, turn, briefing, signal);
    // One after another, since a later edit may build on an earlier one.
    for (const use of round.uses) {
      signal.throwIfAborted();
      await this.#call(use, turn, briefing, signal);
      this.#changed();
    }
    return round.uses.length > 0;
  }

  async #listen(model: ChatModel, turn: Turn, briefing: Briefing, signal: AbortSignal) {
    const { tutor, maxHistory = 60_000 } = this.options;
    const events = model.stream({
      messages: [
        { role: 'system', content: briefing.system },
        ...historyOf(this.#turns, maxHistory),
      ],
      tools: [...briefing.tools].filter(([, each]) => !tutor || isReadOnly(each)).map(describeTool),
      signal,
    });
    const ids = new Set(
      this.#turns.flatMap(({ rounds }) => rounds.flatMap(({ uses }) => uses.map(({ id }) => id))),
    );
    const round: Round = { text: '', uses: [] };
    const uses: ToolUse[] = [];
    turn.rounds.push(round);
    this.#partial.add(round);
    const read = async () => {
      for await (const event of events) {
        signal.throwIfAborted();
        if (event.type === 'text') {
          round.text += event.text;
          this.#changed();
          continue;
        }
        if (event.type === 'reasoning') {
          round.reasoning = (round.reasoning ?? '') + event.text;
          continue;
        }
        if (event.type === 'usage') continue;
        if (uses.length === MAX_CALLS_PER_ROUND) throw new ModelError('too-long');
        const { name, arguments: json, extra } = event;
        const id = uniqueName(event.id || 'call', (each) => ids.has(each));
        ids.add(id);
        const { server, tool } = briefing.tools.get(name) ?? {};
        const title = tool?.title ?? tool?.annotations?.title ?? tool?.name ?? name;
        uses.push({
          id,
          name,
          arguments: json,
          extra,
          title,
          server: server?.name,
          state: 'waiting',
        });
      }
    };
    await unlessStopped(read(), signal);
    // After its calls a model may have nothing to add, but a whole turn of silence is a failure.
    if (turn.rounds.length === 1 && !round.text.trim() && !uses[0]) throw new ModelError('empty');
    this.#partial.delete(round);
    round.uses = uses;
    return round;
  }

  async #call(use: ToolUse, turn: Turn, { tools }: Briefing, signal: AbortSignal): Promise<void> {
    const fail = (error: Message) => {
      use.state = 'failed';
      use.answer = { isError: true, content: [{ type: 'text', text: error.message }], error };
    };
    const enter = (state: ToolUse['state']) => {
      use.state = state;
      this.#changed();
    };
    const offered = tools.get(use.name);
    if (!offered) return fail(callMessages('noTool', { name: use.name }));
    if (this.options.tutor && !isReadOnly(offered)) {
      return fail(callMessages('tutor'));
    }
    const { value, problem } = readArguments(use.arguments);
    if (!value) return fail(problem!);
    if (needsLeave(offered)) {
      enter('asking');
      if (!(await unlessStopped(this.options.approve?.(use, signal), signal)))
        return enter('declined');
    }
    const { server, tool } = offered;
    enter('running');
    try {
      const call = { kind: 'tool', target: tool.name, ...offered.call, arguments: value } as const;
      const onProgress = ({ message }: { message?: string }) => {
        use.progress = message;
        this.#changed();
      };
      use.answer = await this.#changes
        .get(turn)!
        .call(server, { isReadOnly: isReadOnly(offered) }, (meta) =>
          perform(server.client, call, { signal, onProgress, meta }),
        );
      use.state = use.answer.isError ? 'failed' : 'done';
    } catch (thrown) {
      signal.throwIfAborted();
      fail(callMessages('noAnswer', { server: server.name, reason: toMessage(thrown) }));
    }
  }
}
