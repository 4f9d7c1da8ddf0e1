import { basename, join, resolve } from 'node:path';
import { defineMessages } from '#base';
import { writeFiles, type Contents } from '#work/node';
import { print, tell, worded } from '../output.js';
import { packSelf } from '../tarball.js';

const say = defineMessages('cli.new', { start: 'Start it with: blockwright serve {file}' });

const MODULE = 'greeter.ts';
const GREETER = `import { workflow } from 'blockwright/mcp';
import * as z from 'zod';

export default workflow({
  name: 'mcp-greeter',
  version: '1.0.0',
  input: z.object({
    name: z.string().min(1).describe('Name of the person to greet'),
    excited: z.boolean().default(false),
  }),
  output: z.object({ greeting: z.string() }),
  trigger: {
    mcp: {
      path: '/mcp',
      serverName: 'greeter',
      tool: { name: 'greet', description: 'Greet a person by name.' },
    },
  },
  steps: [
    {
      id: 'greet',
      run: ({ input }) => ({ greeting: \`Hello, \${input.name}\${input.excited ? '!' : '.'}\` }),
    },
  ],
});
`;

const TEST = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runWorkflow } from 'blockwright/mcp';
import greeter from './${MODULE}';

test('it greets a person by name', async () => {
  assert.deepEqual(await runWorkflow(greeter, { name: 'Ada' }), { greeting: 'Hello, Ada.' });
  assert.deepEqual(await runWorkflow(greeter, { name: 'Ada', excited: true }), {
    greeting: 'Hello, Ada!',
  });
});

test('it refuses an empty name', async () => {
  await assert.rejects(runWorkflow(greeter, { name: '' }), /name/);
});
`;

const DOCKERFILE = `FROM node:22-slim
ENV NODE_ENV=production
WORKDIR /app
COPY package*.json ./
COPY vendor vendor
RUN npm install --omit=dev && npm cache clean --force
COPY --chown=node:node . .
USER node
EXPOSE 4000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4000/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
# No shell or npm stands between, so the server hears SIGTERM and lets running calls finish.
ENTRYPOINT ["node", "node_modules/.bin/blockwright", "serve", "${MODULE}", "--listen", "0.0.0.0"]
`;

const readme = (name: string, tarball: string) => `# ${name}

An MCP server with one tool, \`greet\`, which is the workflow in \`${MODULE}\`.

\`\`\`sh
npm install
npm test
npm start
\`\`\`

Give \`http://localhost:4000/mcp\` to an MCP client, or call the tool yourself:

\`\`\`sh
curl -sS http://localhost:4000/mcp \\
  -H 'Content-Type: application/json' \\
  -H 'Accept: application/json, text/event-stream' \\
  -d '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"greet","arguments":{"name":"Ada","excited":true}}}'
\`\`\`

\`npm run dev\` reloads the workflow as you edit it, and \`npm run check\` checks its types. For
steps, retries, resources and prompts, read \`node_modules/blockwright/docs/workflows.md\`.

## In a container

\`\`\`sh
docker build -t ${name} .
docker run --stop-timeout 30 -p 127.0.0.1:4000:4000 ${name}
\`\`\`

Arguments after the image's name go to \`blockwright serve\`. To be reached by another name than
\`localhost\`, add \`--public-host NAME\`. Anyone who can reach the server can call its tools, unless
you add \`--auth-issuer\` and \`--auth-audience\`. \`/healthz\` answers a health check.

## Blockwright

\`${tarball}\` is the copy of Blockwright that made this project.
Commit it with the rest, and the project installs on any machine. To change to another copy, put its
tarball in \`vendor\` and run \`npm install ./vendor/NAME.tgz\`.
`;

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

async function filesOf(name: string): Promise<Contents> {
  const { filename, bytes } = await packSelf();
  const tarball = `vendor/${filename}`;
  return {
    [MODULE]: GREETER,
    'greeter.test.ts': TEST,
    'package.json': json({
      name,
      private: true,
      type: 'module',
      scripts: {
        start: `blockwright serve ${MODULE}`,
        dev: `blockwright serve ${MODULE} --watch`,
        test: 'node --import jiti/register --test *.test.ts',
        check: 'tsc',
      },
      dependencies: { blockwright: `file:${tarball}`, zod: '^4.6.7' },
      devDependencies: { '@types/node': '^20.19.0', jiti: '^2.7.0', typescript: '~6.0.0' },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'es2022',
        module: 'nodenext',
        types: ['node'],
        strict: true,
        noEmit: true,
        allowImportingTsExtensions: true,
        skipLibCheck: true,
      },
    }),
    'README.md': readme(name, tarball),
    Dockerfile: DOCKERFILE,
    '.dockerignore': 'node_modules\n.git\n**/.env*\n**/.npmrc\n',
    '.gitignore': 'node_modules\n.env*\n',
    [tarball]: bytes,
  };
}

export async function newProject(
  dir: string,
  options: { force?: boolean; json?: boolean },
): Promise<void> {
  const words = basename(resolve(dir))
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const files = Object.entries(await filesOf(words?.join('-') ?? 'my-server')).map(
    ([name, text]) => [join(dir, name), text] as const,
  );
  writeFiles(Object.fromEntries(files), options);
  if (options.json) return print({ ok: true, files: files.map(([path]) => path) });
  for (const [path] of files) print(path);
  const module = join(dir, MODULE);
  const file = /^[\w./\\:-]+$/.test(module) ? module : `"${module}"`;
  tell(`\n${worded(say('start', { file }))}`);
}
