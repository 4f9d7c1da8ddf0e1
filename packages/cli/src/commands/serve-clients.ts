/* What to paste into an MCP client, each of which has a form of its own. */
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Message } from '#base';
import type { Permissions } from '../options.js';
import { worded } from '../output.js';
import { say } from './serve-messages.js';

const CLI = fileURLToPath(new URL('../main.js', import.meta.url));

/** What the “ask model” block reads. */
const MODEL_VARIABLES = ['OPENAI_API_KEY', 'OPENAI_BASE_URL', 'OPENAI_MODEL'];

export type Addresses = Record<string, { type: 'http' | 'sse'; url: string }>;
type Flags = Permissions & { watch?: boolean; databaseUrl?: string };

const labelled = (label: Message, json: unknown) =>
  `${worded(label)}\n\n${JSON.stringify(json, null, 2)}`;

/** No secret is printed, so the variables that hold them are only named. */
export function configurations(
  addresses: Addresses,
  files: string[],
  flags: Flags,
  hasSignIn: boolean,
): string {
  const { allowHost = [], allowEnv = [], connect = {}, watch, databaseUrl } = flags;
  // A desktop app has neither this folder as its own nor the shell's PATH.
  const args = [
    ...[CLI, 'serve', '--stdio', ...files.map((file) => resolve(file))],
    ...allowHost.flatMap((host) => ['--allow-host', host]),
    ...allowEnv.flatMap((name) => ['--allow-env', name]),
    ...Object.entries(connect).flatMap((pair) => ['--connect', pair.join('=')]),
    ...(watch ? ['--watch'] : []),
  ];
  const started = { [Object.keys(addresses)[0]!]: { command: process.execPath, args } };
  const model = MODEL_VARIABLES.filter((name) => process.env[name]);
  const names = [...allowEnv, ...model, ...(databaseUrl ? ['BLOCKWRIGHT_DATABASE_URL'] : [])];
  return [
    labelled(say('forUrlClients'), { mcpServers: addresses }),
    labelled(say('forVsCode'), { servers: addresses }),
    labelled(say('forDesktop'), { mcpServers: started }),
    ...(hasSignIn ? [worded(say('skipsSignIn'))] : []),
    ...(names.length > 0 ? [worded(say('needsEnv', { names }))] : []),
  ].join('\n\n');
}
