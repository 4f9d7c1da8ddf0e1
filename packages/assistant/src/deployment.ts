/* The editor's two tools for deployment, and the resource that tells a model how one is going. */
import { defineMessages, formatDiagnostic, isError, type Message } from '#base';
import { exportGradio } from 'blockwright/codegen';
import type { Deployer, Deployment } from 'blockwright/deploy';
import { defineTool, type CallContext, type ServerDefinition } from 'blockwright/mcp';
import type { Project } from 'blockwright/program';
import * as z from 'zod';

/** What the user is asked. A model never reads these. */
const say = defineMessages('deploy.ask', {
  secrets:
    'Which secrets may be stored on the Space? Anyone can call its tools, and so use what these keys pay for.',
  notOurs:
    '{space} is already there, and was not made with Blockwright. Deploying replaces its app.py, requirements.txt and README.md.',
  replace: 'Replace',
});

type Word = (message: Message) => string;

export interface DeploymentOptions {
  /**
   * Puts a question into the user's language.
   * @internal
   */
  word?: Word;
  project(): Project | Promise<Project>;
  deployer: Deployer;
  /** The value of one of the app's environment variables, if the user has given one. */
  secret?(name: string): string | undefined;
}

const ADVICE: Partial<Record<Deployment['state'], string>> = {
  uploading: 'Its tools cannot be used yet.',
  building: 'Its tools cannot be used yet. Tell the user that it is still building; do not wait.',
};

function describe({ state, message, pageUrl, mcpUrl, log, ...rest }: Deployment): string {
  return [
    message,
    ADVICE[state],
    `Its page: ${pageUrl}`,
    mcpUrl && `Its MCP URL: ${mcpUrl}`,
    rest.private && 'It is private, so a client must send a Hugging Face token.',
    log && `The end of its log:\n${log}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/**
 * Asks the user to tick some boxes, and gives the names of the ticked ones, or undefined if they
 * refuse. A model cannot answer for them. A client that cannot ask has ticked none.
 */
async function askTicks(
  context: CallContext,
  message: string,
  names: readonly string[],
  title = (name: string) => name,
) {
  if (!context.capabilities.elicitation) return [];
  const boxes = names.map((name) => [
    name,
    { type: 'boolean', title: title(name), default: false },
  ]);
  const form = { type: 'object', properties: Object.fromEntries(boxes) };
  const { content } = await context.ask(message, form);
  return content && names.filter((name) => content[name] === true);
}

async function askToReplace(context: CallContext, space: string, word: Word): Promise<boolean> {
  const message = word(say('notOurs', { space }));
  return (await askTicks(context, message, ['Replace'], () => word(say('replace'))))?.length === 1;
}

export function defineDeployment({
  project,
  deployer,
  secret = () => undefined,
  word = ({ message }) => message,
}: DeploymentOptions): Required<Pick<ServerDefinition, 'tools' | 'resources'>> {
  const space = z.string().describe('The Space: "name" in the user\'s account, or "owner/name".');

  const deploy = defineTool({
    name: 'deploy',
    title: 'Deploy to Hugging Face',
    description:
      'Publishes the program as a public Hugging Face Space, or updates the Space of that name. Use it only when the user asks. It returns as the build begins.',
    input: z.object({ space }),
    annotations: { openWorldHint: true, destructiveHint: true },
    async run(input, context) {
      const { files, variables, diagnostics } = exportGradio(await project());
      if (!files) {
        const problems = diagnostics.filter(isError).map(formatDiagnostic);
        throw new Error(['Finish the program before deploying it.', ...problems].join('\n'));
      }
      const known = variables.filter((name) => secret(name));
      const question = word(say('secrets'));
      const approved = known[0] ? await askTicks(context, question, known) : [];
      if (!approved) throw new Error('The user cancelled. Nothing was deployed.');
      const deployment = await deployer.deploy({
        space: input.space,
        files,
        secrets: Object.fromEntries(approved.map((name) => [name, secret(name)!])),
        confirmReplace: (name) => askToReplace(context, name, word),
        signal: context.signal,
      });
      const unset = variables.filter((name) => !approved.includes(name)).join(', ');
      const note = `\nThese secrets were not sent, and can be set in the Space's settings: ${unset}`;
      return describe(deployment) + (unset && note);
    },
  });

  const check = defineTool({
    name: 'check_deployment',
    title: 'Check the deployment',
    description:
      'Says whether a Space is building, running or broken, with its MCP URL or the end of its log. By default it checks the last one.',
    input: z.object({ space: space.optional() }),
    annotations: { readOnlyHint: true, openWorldHint: true },
    async run(input, { signal }) {
      if (!input.space && !deployer.deployment) return 'Nothing has been deployed yet.';
      return describe(await deployer.check({ space: input.space || undefined, signal }));
    },
  });

  return {
    tools: [deploy, check],
    resources: [
      {
        name: 'deployment',
        uri: 'blockwright://deployment',
        description: 'How the last deployment is doing.',
        mimeType: 'text/plain',
        annotations: { audience: ['assistant'], priority: 1 },
        async read(uri) {
          if (deployer.deployment?.state === 'building') {
            // If the Hub is slow to answer, the last that is known will do.
            await deployer.check({ signal: AbortSignal.timeout(5000) }).catch(() => {});
          }
          const { deployment } = deployer;
          const text = deployment ? describe(deployment) : 'Nothing has been deployed yet.';
          return { contents: [{ uri, mimeType: 'text/plain', text }] };
        },
      },
    ],
  };
}
