/* Keeps the code of workflow modules, which shares the server's thread, from ending or freezing it. */
import { inspect } from 'node:util';
import { createContext, Script } from 'node:vm';
import { MessageError } from '#base';
import type { RunOptions } from 'blockwright/mcp';
import { tell } from '../output.js';
import { say } from './messages.js';
import { beginStep, isStepRunning, MAX_BUSY_MS, timeout, watchCheckpoints } from './runaway.js';

const sandbox = createContext({ work: undefined });
const script = new Script('work()');

/** Up to its first `await`, Node can stop a step in any code: a library's, or a regular expression. */
const guardStep: NonNullable<RunOptions['guardStep']> = async (work, step, ms = MAX_BUSY_MS) => {
  const endStep = beginStep(ms);
  try {
    sandbox.work = work;
    return await script.runInContext(sandbox, { timeout: Math.ceil(ms), displayErrors: false });
  } catch (thrown) {
    const isStopped = (thrown as { code?: string })?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw isStopped ? timeout(say('frozeStep', { step, ms })) : thrown;
  } finally {
    endStep();
  }
};

/** The real `process.exit`. */
export const exit = process.exit.bind(process);

function logStray(thrown: unknown): void {
  tell(say('stray', { error: inspect(thrown, { customInspect: false }) }));
}

/** From now on, logs the errors that nothing catches and goes on. Gives the options that guard steps. */
export function guardProcess(): Pick<RunOptions, 'guardStep'> {
  process.on('unhandledRejection', logStray).on('uncaughtException', logStray);
  // A log that cannot be written would be a stray error itself, without end.
  process.stderr.on('error', () => {});
  process.exit = (code) => {
    if (isStepRunning()) throw new MessageError(say('noExit'));
    return exit(code);
  };
  watchCheckpoints();
  return { guardStep };
}
