/* What the model is told afresh each round: its task, and each server's tools and present state. */
import { messageOf } from '#base';
import { perform, textOf } from 'blockwright/mcp/client';
import { shorten } from './history.js';
import { readableOf } from './readable.js';
import { BUILDER, CLIENT, languageRule, ROLE, TUTOR } from './tasks.js';
import { nameTools, type AssistantServer, type Offered } from './toolbox.js';

const TIMEOUT_MS = 15_000;
/** For a server's instructions, and for each of its resources. */
const MAX_SECTION_LENGTH = 40_000;

export interface Briefing {
  system: string;
  tools: Map<string, Offered>;
}

async function survey(server: AssistantServer, asClient: boolean, stop: AbortSignal) {
  const { client, name } = server;
  const signal = AbortSignal.any([stop, AbortSignal.timeout(TIMEOUT_MS)]);
  // The client keeps this list, and holds each result to its tool's output schema.
  const options = { signal, cacheMode: 'refresh' } as const;
  const heading = `# Server: ${name}`;
  const read = async (uri: string) => {
    const call = { kind: 'resource', target: uri, arguments: {} } as const;
    const text = textOf(await perform(client, call, { signal }));
    return `<state uri="${uri}">\n${shorten(text, MAX_SECTION_LENGTH)}\n</state>`;
  };
  try {
    const has = client.getServerCapabilities();
    if (!has) throw new Error('The connection is closed.');
    const [tools, resources] = await Promise.all([
      has.tools && client.listTools(undefined, options),
      has.resources && client.listResources(undefined, options),
    ]);
    const context = (resources?.resources ?? []).filter(
      ({ annotations }) =>
        annotations?.priority === 1 && annotations.audience?.includes('assistant'),
    );
    const states = await Promise.all(context.map(({ uri }) => read(uri)));
    const instructions = shorten(client.getInstructions() ?? '', MAX_SECTION_LENGTH);
    return {
      parts: [heading, instructions, ...states],
      offered: [
        ...(tools?.tools ?? []).map((tool) => ({ server, tool })),
        ...(asClient ? await readableOf(server, options) : []),
      ],
    };
  } catch (thrown) {
    stop.throwIfAborted();
    return { parts: [heading, `It does not answer just now: ${messageOf(thrown)}`], offered: [] };
  }
}

export async function brief(
  servers: readonly AssistantServer[],
  {
    tutor,
    asClient = false,
    role,
    language,
    instructions,
  }: {
    role?: string;
    tutor?: boolean;
    asClient?: boolean;
    language?: string;
    instructions?: string;
  },
  signal: AbortSignal,
): Promise<Briefing> {
  const surveys = await Promise.all(servers.map((server) => survey(server, asClient, signal)));
  const task = tutor ? TUTOR : asClient ? CLIENT : BUILDER;
  const parts = [
    role ?? `${ROLE}\n\n${task}`,
    language && languageRule(language),
    instructions,
    ...surveys.flatMap((s) => s.parts),
  ];
  return {
    system: parts.filter(Boolean).join('\n\n'),
    tools: nameTools(surveys.flatMap(({ offered }) => offered)),
  };
}
