import { watchFile } from 'node:fs';
import { resolve } from 'node:path';
import { createHttpHandler, createServer, type ServerDefinition } from 'blockwright/mcp';
import { serveStdio } from 'blockwright/mcp/node';
import { loadProject } from '../files.js';
import type { Permissions } from '../options.js';
import { counted, InputError, tell } from '../output.js';
import { define, listenOn } from '../serving.js';

interface ServeOptions extends Permissions {
  port: number;
  stdio?: boolean;
  watch?: boolean;
  allowOrigin?: string[];
}

const WATCH_INTERVAL_MS = 200;

/** All the files as one server, named after the first. */
async function load(files: string[], permissions: Permissions): Promise<ServerDefinition> {
  const parts: ServerDefinition[] = [];
  const homes = new Map<string, string>();
  for (const file of files) {
    const part = define(await loadProject(file, { finished: true }), permissions);
    const { tools = [], prompts = [], resources = [] } = part;
    const offered = [
      ...tools.map(({ name }) => `the tool “${name}”`),
      ...prompts.map(({ name }) => `the prompt “${name}”`),
      ...resources.map(({ uri }) => `the resource “${uri}”`),
    ];
    for (const what of offered) {
      if (homes.has(what))
        throw new InputError(`Both ${homes.get(what)} and ${file} have ${what}. Rename one.`);
      homes.set(what, file);
    }
    parts.push(part);
  }
  return {
    name: parts[0]!.name,
    tools: parts.flatMap((part) => part.tools ?? []),
    resources: parts.flatMap((part) => part.resources ?? []),
    prompts: parts.flatMap((part) => part.prompts ?? []),
  };
}

function summary({ name, tools = [], resources = [], prompts = [] }: ServerDefinition): string {
  return `${name} (${counted(tools.length, 'tool')}, ${counted(resources.length, 'resource')}, ${counted(prompts.length, 'prompt')})`;
}

export async function serve(given: string[], options: ServeOptions): Promise<void> {
  const files = [...new Map(given.map((file) => [resolve(file), file])).values()];
  const definition = await load(files, options);
  const server = createServer(definition);

  if (options.watch) {
    let reloading = Promise.resolve();
    const reload = async () => {
      try {
        const next = await load(files, options);
        server.update(next);
        tell(`Reloaded ${summary(next)}`);
      } catch (thrown) {
        if (!(thrown instanceof InputError)) throw thrown;
        tell(`${thrown.message} Still serving the last version that worked.`.trim());
      }
    };
    // Polling follows a file through the renames that editors save by, on every file system.
    for (const file of files) {
      watchFile(
        file,
        { interval: WATCH_INTERVAL_MS, persistent: false },
        () => (reloading = reloading.then(reload)),
      );
    }
  }

  if (options.stdio) {
    serveStdio(server);
    return tell(`Serving ${summary(definition)} on stdio`);
  }
  const handler = createHttpHandler(server, { allowedOrigins: options.allowOrigin });
  const { origin } = await listenOn([options.port], (request) =>
    new URL(request.url).pathname === '/mcp'
      ? handler.fetch(request)
      : new Response('The MCP server is at /mcp.\n', { status: 404 }),
  );
  const url = `${origin}/mcp`;
  const configuration = { mcpServers: { [definition.name]: { type: 'http', url } } };
  tell(
    `Serving ${summary(definition)} at ${url}\n\nPaste this into your MCP client's configuration:\n\n${JSON.stringify(configuration, null, 2)}\n`,
  );
}
