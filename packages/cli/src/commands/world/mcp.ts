import type { GoalMode } from 'blockwright/blocksworld';
import {
  defineRemoteWorldServer,
  defineWorldServer,
  Simulator,
  type OptionalTool,
} from 'blockwright/blocksworld/server';
import { createServer } from 'blockwright/mcp';
import { serveStdio } from 'blockwright/mcp/node';
import { InputError, tell } from '../../output.js';
import { builtInView } from '../../views.js';
import { loadProblem } from './inputs.js';
import { say } from './messages.js';
import { record } from './recorder.js';

export interface WorldOptions {
  goalMode?: GoalMode;
  enable?: OptionalTool[];
  record?: string;
}

export async function mcp(
  path: string | undefined,
  options: WorldOptions & { url?: string },
): Promise<void> {
  const { url, enable, goalMode } = options;
  if (path === '-') throw new InputError(say('stdinTaken'));
  const view = builtInView('world');
  if (url) {
    const problem = path === undefined ? undefined : await loadProblem(path, goalMode);
    serveStdio(createServer(defineRemoteWorldServer(url, { enable, problem, view })));
    return tell(say('servingRemote', { url }));
  }
  const problem = await loadProblem(path ?? 'basic-2', goalMode);
  const simulator = new Simulator();
  const takeUp = options.record ? record(simulator, options.record) : undefined;
  simulator.start(problem);
  serveStdio(createServer(defineWorldServer(simulator, { enable, view })));
  // Not at the start: a client may first run a second copy, only to learn its protocol version.
  if (takeUp) process.stdin.on('data', (chunk) => /"tools\\?\//.test(String(chunk)) && takeUp());
  tell(say('serving', { name: problem.name }));
}
