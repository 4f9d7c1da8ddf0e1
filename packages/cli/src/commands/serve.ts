import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { sentences, type Message } from '#base';
import { watchFiles } from '#work/node';
import {
  createApp,
  createServer,
  defineWorkflowServer,
  type App,
  type AppOptions,
  type Engine,
  type ServerDefinition,
} from 'blockwright/mcp';
import { reserveStdout, serveStdio } from 'blockwright/mcp/node';
import { guardProcess } from '../guard/process.js';
import { loadProject } from '../projects.js';
import { asInputError, isModule, loadModules, untriggered, type Loaded } from '../modules.js';
import type { Permissions } from '../options.js';
import { InputError, tell, warn, worded } from '../output.js';
import { joined, type Part } from '../parts.js';
import { define, exitSoon, listenOn, memoryOf } from '../serving.js';
import { authOf, reviewAuth, type AuthFlags } from './serve-auth.js';
import { configurations, type Addresses } from './serve-clients.js';
import { say } from './serve-messages.js';

interface ServeOptions extends Permissions, AuthFlags {
  port: number;
  listen?: string;
  publicHost?: string[];
  sessions?: boolean;
  stdio?: boolean;
  watch?: boolean;
  databaseUrl?: string;
  allowOrigin?: string[];
}

/** What the files hold. */
interface Content extends Omit<Loaded, 'parts'> {
  /** All but the workflows. */
  base?: ServerDefinition;
}

interface Serving {
  /** Returns a summary of what is now served. */
  update(content: Content): Message[];
  stop(): Promise<void>;
}

/** How long responses get to reach their clients once their calls have ended. */
const FLUSH_MS = 2000;

function summary({ name, tools = [], resources = [], prompts = [] }: ServerDefinition): Message {
  const offers = [
    say('tools', { count: tools.length }),
    say('resources', { count: resources.length }),
    say('prompts', { count: prompts.length }),
  ];
  return say('summary', { name, offers });
}

async function load(files: string[], permissions: Permissions): Promise<Content> {
  const projects: Part[] = [];
  for (const file of files.filter((each) => !isModule(each))) {
    const project = await loadProject(file, { finished: true });
    projects.push({ file, definition: define(project, permissions, memoryOf(file)) });
  }
  const { workflows, parts, options } = await loadModules(files.filter(isModule));
  const base = joined([...projects, ...parts]);
  if (!workflows.some(({ trigger }) => trigger?.mcp)) {
    const hint = untriggered(workflows);
    if (!base) throw new InputError(say('nothing', { hint: hint ?? say('exportSomething') }));
    if (hint) warn(hint);
  }
  return { base, workflows, options };
}

async function startEngine(databaseUrl: string, { workflows, options }: Content): Promise<Engine> {
  if (!/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new InputError(say('badDatabase'));
  }
  const { startDurableEngine } = await import('blockwright/mcp/dbos').catch((thrown) => {
    if (thrown?.code !== 'ERR_MODULE_NOT_FOUND') throw thrown;
    throw new InputError(say('needsDbos'));
  });
  return startDurableEngine({ ...options, workflows, databaseUrl });
}

function onStdio(content: Content, options: AppOptions): Serving {
  const definitionOf = ({ workflows, base }: Content) =>
    defineWorkflowServer(workflows, options, base);
  const server = createServer(definitionOf(content), options);
  const connection = serveStdio(server);
  tell(say('onStdio', { server: summary(server.definition) }));
  return {
    update: (next) => (server.update(definitionOf(next)), [summary(server.definition)]),
    async stop() {
      await server.drain();
      await options.engine?.close();
      await connection.close();
    },
  };
}

const serversOf = (app: App) => [...new Set(app.routes.map(({ server }) => server))];

function announce(app: App, origin: string, files: string[], flags: ServeOptions): void {
  const addresses: Addresses = {};
  for (const server of serversOf(app)) {
    const routes = app.routes.filter((route) => route.server === server);
    const { path, transport } = routes[0]!;
    const { name } = server.definition;
    const key = Object.hasOwn(addresses, name) ? name + path.replaceAll('/', '-') : name;
    addresses[key] = { type: transport === 'sse' ? 'sse' : 'http', url: origin + path };
    const lines = routes.map(
      (each) => `  ${each.method.padEnd(4)} ${each.path}  (${each.transport})`,
    );
    const serving = say('onHttp', { server: summary(server.definition), url: origin + path });
    tell([worded(serving), ...lines].join('\n'));
  }
  reviewAuth(app);
  tell(`\n${configurations(addresses, files, flags, !!app.auth)}\n`);
}

async function onHttp(
  content: Content,
  options: AppOptions,
  files: string[],
  flags: ServeOptions,
): Promise<Serving> {
  const served = ({ workflows, base }: Content) => ({
    workflows,
    servers: base && { '/mcp': base },
  });
  const ownHost = flags.listen ? [isIPv6(flags.listen) ? `[${flags.listen}]` : flags.listen] : [];
  const app = createApp({
    ...options,
    ...served(content),
    auth: authOf(flags, options.auth),
    sessions: flags.sessions ?? options.sessions,
    allowedHosts: [...(options.allowedHosts ?? []), ...(flags.publicHost ?? []), ...ownHost],
    allowedOrigins: [...(options.allowedOrigins ?? []), ...(flags.allowOrigin ?? [])],
  });
  const listener = await listenOn([flags.port], app.fetch, flags.listen);
  // A signal can follow the announcement at once, so the caller gets to listen for one first.
  setImmediate(announce, app, listener.origin, files, flags);
  return {
    update(next) {
      app.update(served(next));
      return serversOf(app).map(({ definition }) => summary(definition));
    },
    async stop() {
      // The port stays open meanwhile, for cancellations and for answers to questions.
      await app.close();
      await listener.close({ graceMs: FLUSH_MS });
    },
  };
}

function watch(files: string[], serving: Serving, permissions: Permissions): void {
  void watchFiles(files, async (isFirst) => {
    if (isFirst) return;
    try {
      const servers = await asInputError(async () =>
        serving.update(await load(files, permissions)),
      );
      tell(say('reloaded', { servers }));
    } catch (thrown) {
      tell(sentences((thrown as InputError).said, say('stillServing')));
    }
  });
}

export async function serve(given: string[], flags: ServeOptions): Promise<void> {
  if (flags.stdio) reserveStdout();
  const files = [...new Map(given.map((file) => [resolve(file), file])).values()];
  let engine: Engine | undefined;
  const serving = await asInputError(async () => {
    const content = await load(files, flags);
    Object.assign(content.options, guardProcess());
    if (flags.databaseUrl) engine = await startEngine(flags.databaseUrl, content);
    const options = { engine, ...content.options };
    return flags.stdio ? onStdio(content, options) : onHttp(content, options, files, flags);
  }).catch(async (thrown: unknown) => {
    await engine?.close();
    exitSoon();
    throw thrown;
  });

  const stop = () => {
    // With no listener left, a second signal ends the process at once.
    process.off('SIGTERM', onSignal).off('SIGINT', onSignal);
    void serving.stop().finally(exitSoon);
  };
  const onSignal = () => (tell(say('stopping')), stop());
  process.on('SIGTERM', onSignal).on('SIGINT', onSignal);
  if (flags.stdio) process.stdin.once('end', stop);
  if (flags.watch) watch(files, serving, flags);
}
