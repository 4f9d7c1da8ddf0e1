import { createInterface } from 'node:readline/promises';
import { isError, sentences, toMessage, type Diagnostic } from '#base';
import { exportGradio, type GradioExport } from 'blockwright/codegen';
import { Deployer, DeployError, type Deployment } from 'blockwright/deploy';
import { openProject } from '../projects.js';
import { print, tell, tellAll, worded } from '../output.js';
import { deployMessages as say } from './deploy-messages.js';

interface DeployOptions {
  space: string;
  secret?: string[];
  replace?: boolean;
  wait: boolean;
  json?: boolean;
}

async function askToReplace(space: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const question = `${worded(say('askToReplace', { space }))} `;
  const answer = await terminal.question(question).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** Only a variable that the user names leaves this computer. */
function checkSecrets(
  { variables: used, optional }: GradioExport & { ok: true },
  approved: readonly string[],
): Diagnostic[] {
  const problems = approved.flatMap((name): Diagnostic | [] => {
    const fault = !used.includes(name)
      ? say('unusedSecret', { name })
      : !process.env[name] && say('unsetSecret', { name });
    return fault ? { severity: 'error', code: 'bad-secret', ...fault } : [];
  });
  const names = used.filter((name) => ![...approved, ...optional].includes(name));
  if (names.length > 0)
    problems.push({
      severity: 'warning',
      code: 'unsent-secret',
      ...say('unsentSecrets', { names }),
    });
  return problems;
}

async function publish(files: Record<string, string>, options: DeployOptions): Promise<Deployment> {
  const { env } = process;
  const deployer = new Deployer({ token: env.HF_TOKEN, hubUrl: env.HF_ENDPOINT });
  deployer.subscribe(() => deployer.deployment && tell(deployer.deployment));
  const uploaded = await deployer.deploy({
    space: options.space,
    files,
    secrets: Object.fromEntries((options.secret ?? []).map((name) => [name, env[name]!])),
    confirmReplace: (space) => options.replace || askToReplace(space),
  });
  return options.wait ? deployer.follow() : uploaded;
}

export async function deploy(file: string, options: DeployOptions): Promise<void> {
  const { project, diagnostics } = await openProject(file);
  const app = project && exportGradio(project);
  if (app?.ok) diagnostics.push(...checkSecrets(app, options.secret ?? []));
  if (!options.json) tellAll(diagnostics);

  let deployment: Deployment | undefined;
  try {
    if (app?.ok && !diagnostics.some(isError)) deployment = await publish(app.files, options);
  } catch (thrown) {
    if (!(thrown instanceof DeployError)) throw thrown;
    const { code } = thrown;
    const message = sentences(
      toMessage(thrown),
      code === 'not-ours' ? say('addReplace') : undefined,
    );
    diagnostics.push({ severity: 'error', code, ...message });
    if (!options.json) tellAll(diagnostics.slice(-1));
  }

  const ok = deployment?.state === (options.wait ? 'running' : 'building');
  if (!ok) process.exitCode = 1;
  if (options.json) return print({ ok, ...deployment, diagnostics });
  if (!deployment) return;
  if (deployment.log) tell(deployment.log);
  if (deployment.private) tell(say('private'));
  tell(say('page', { url: deployment.pageUrl }));
  if (deployment.mcpUrl) print(deployment.mcpUrl);
}
