import { isJsonObject, messageOf } from '#base';
import type { Attempt, LmsConnection } from './attempt.js';

const SCOPE = 'JSInput::';
/** The name that a problem with `sop="true"` calls the three functions by. */
const GLOBAL = 'blockwrightLesson';
/** The problem's `initial_state`. Open edX sends it on a first visit, which shows that it is there. */
export const NO_STATE = '{}';

function parse(data: unknown): unknown {
  try {
    return JSON.parse(data as string);
  } catch {
    return undefined;
  }
}

/**
 * Answers an Open edX JSInput problem in the parent frame. It speaks JSChannel itself, because the
 * copy in Open edX and the one on npm shake hands differently, and both must be met.
 */
export function connectJsInput(
  attempt: Attempt,
  { window = globalThis.window }: { window?: Window } = {},
): LmsConnection {
  const post = (message: object) => window.parent.postMessage(JSON.stringify(message), '*');
  const greet = (params: unknown) => post({ method: `${SCOPE}__ready`, params });
  const functions = {
    getGrade: () => JSON.stringify({ score: attempt.score ?? 0, passed: attempt.passed }),
    getState: () => attempt.state,
    setState(state: unknown) {
      attempt.resume(typeof state === 'string' && state !== NO_STATE ? state : undefined);
      attempt.tell('on-submit');
    },
  };

  async function answer(method: string, params: unknown): Promise<unknown> {
    if (method === 'setState') return functions.setState(params) ?? '';
    if (method === 'getState') return functions.getState();
    if (method !== 'getGrade') throw new Error(`There is no method ${method}.`);
    await attempt.check();
    return functions.getGrade();
  }

  function hear({ source, data }: MessageEvent): void {
    const message = source === window.parent && parse(data);
    if (!isJsonObject(message) || !String(message.method).startsWith(SCOPE)) return;
    const { id, params } = message;
    const method = String(message.method).slice(SCOPE.length);
    if (method === '__ready') {
      if (params === 'ping') greet('pong');
      else if (isJsonObject(params) && params.type === 'publish-request')
        greet({ type: 'publish-reply', publish: [] });
      attempt.tell('on-submit');
    } else if (id !== undefined) {
      answer(method, params).then(
        (result) => post({ id, result }),
        (thrown) => post({ id, error: 'runtime_error', message: messageOf(thrown) }),
      );
    }
  }

  window.addEventListener('message', hear);
  Reflect.set(window, GLOBAL, functions);
  greet({ type: 'publish-request', publish: [] });
  return {
    // Open edX asks for the work when it wants it.
    save() {},
    close() {
      window.removeEventListener('message', hear);
      Reflect.deleteProperty(window, GLOBAL);
    },
  };
}
