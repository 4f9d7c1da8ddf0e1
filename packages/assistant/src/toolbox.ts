/* The tools of several servers, as one list for a model. */
import {
  defineMessages,
  foreign,
  isJsonObject,
  messageOf,
  nestsDeeperThan,
  uniqueName,
  type JsonObject,
  type Message,
} from '#base';
import type { Call, Client } from 'blockwright/mcp/client';
import type { TurnRecord } from 'blockwright/work';
import type { ModelRequest } from './model.js';

type Tool = Awaited<ReturnType<Client['listTools']>>['tools'][number];

/** A server that the assistant may use. */
export interface AssistantServer {
  /** Tells it from the others, for the model and the user. */
  name: string;
  client: Client;
  /** Each call to a remote server needs the user's leave. */
  remote?: boolean;
  /** For a server that edits a document: lets a turn's changes be taken back, and no others. */
  beginTurn?(): TurnRecord | Promise<TurnRecord>;
  /** For any other: notes the server's state, and returns a function that puts all of it back. */
  checkpoint?(): () => void;
}

export interface Offered {
  server: AssistantServer;
  tool: Tool;
  /** The resource or prompt that the tool stands for, if it is no tool of the server's. */
  call?: Omit<Call, 'arguments'>;
}

/** Why a call was not made. The model reads the English, and the user sees it on the call's card. */
export const callMessages = defineMessages('assistant-call', {
  noTool: 'There is no tool called “{name}”. Use one that is listed.',
  tutor: 'A tutor cannot use this tool. Give the learner a hint instead.',
  noAnswer: 'The server “{server}” did not answer: {reason}',
  notJson:
    'The tool was not run, because its arguments are not valid JSON ({reason}). Send one JSON object.',
  notObject: 'The tool was not run, because its arguments are not an object. Send one JSON object.',
  tooDeep: 'The tool was not run, because its arguments nest too deeply. Send one JSON object.',
});

/** OpenAI's limit is 64, and this leaves room for a number. */
const MAX_NAME_LENGTH = 60;
const MAX_NESTING = 100;

export const isReadOnly = ({ tool }: Offered) => tool.annotations?.readOnlyHint === true;

export const needsLeave = ({ server, tool: { annotations } }: Offered) =>
  server.remote === true ||
  (annotations?.openWorldHint === true && annotations.destructiveHint === true);

/** By the name that the model uses. A name that two servers share gets its server's in front. */
export function nameTools(all: readonly Offered[]): Map<string, Offered> {
  const named = new Map<string, Offered>();
  for (const offered of all) {
    const { server, tool } = offered;
    const isShared = all.some((other) => other.server !== server && other.tool.name === tool.name);
    const wanted = (isShared ? `${server.name}_${tool.name}` : tool.name)
      .replace(/[^\w-]/g, '_')
      .slice(-MAX_NAME_LENGTH);
    named.set(
      uniqueName(wanted, (name) => named.has(name)),
      offered,
    );
  }
  return named;
}

export function describeTool([name, { tool }]: [string, Offered]): ModelRequest['tools'][number] {
  // Some endpoints refuse `$schema`, and others an object without `properties`.
  const inputSchema: JsonObject = { properties: {}, ...tool.inputSchema };
  delete inputSchema.$schema;
  return { name, description: tool.description, inputSchema };
}

/** The arguments in a call's JSON text, or what the model should know of why there are none. */
export function readArguments(text: string): { value?: JsonObject; problem?: Message } {
  let json: unknown;
  try {
    json = JSON.parse(text.trim() || '{}');
  } catch (thrown) {
    return { problem: callMessages('notJson', { reason: foreign('json', messageOf(thrown)) }) };
  }
  if (!isJsonObject(json)) return { problem: callMessages('notObject') };
  return nestsDeeperThan(json, MAX_NESTING)
    ? { problem: callMessages('tooDeep') }
    : { value: json };
}
