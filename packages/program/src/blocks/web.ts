import { failRequest } from '../python/errors.js';
import { loads } from '../python/json.js';
import { str } from '../python/repr.js';
import { quote } from '../python/text.js';
import { Dict } from '../python/types/dict.js';
import { say } from './messages.js';
import { menu, type BlockSpec } from './spec.js';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
const url = { default: 'https://example.com/data' };

/** Seconds that a request may take unless its block says otherwise. */
export const DEFAULT_TIMEOUT = 10;

export const WEB_BLOCKS = {
  http_json: {
    category: 'web',
    shape: 'value',
    label: 'get JSON from {url}',
    help: 'Fetches an address and reads the JSON there. A status of 400 or more is an error.',
    inputs: { url },
    async effect(effects, _, address) {
      const timeout = DEFAULT_TIMEOUT;
      const { status, body } = await effects.request({ method: 'GET', url: address, timeout });
      if (status >= 300) failRequest('HTTPStatusError', say('badStatus', { status }));
      return effects.resume(() => loads(body));
    },
  },
  http_request: {
    category: 'web',
    shape: 'value',
    label: 'send {method} to {url}\nheaders {headers}\nbody {body}\ntimeout {timeout} seconds',
    help: 'Gives a dictionary with the answer’s “status” and “body”. A body that is not text is sent as JSON.',
    fields: { method: menu(Object.fromEntries(METHODS.map((method) => [method, method]))) },
    inputs: {
      url,
      headers: { optional: true },
      body: { optional: true },
      timeout: { default: DEFAULT_TIMEOUT },
    },
    gives: 'dictionary',
    async effect(effects, { method }, url, headers, body, timeout) {
      const reply = await effects.request({ method: method!, url, headers, body, timeout });
      return effects.resume(
        () =>
          new Dict([
            ['status', BigInt(reply.status)],
            ['body', reply.body],
          ]),
      );
    },
  },
  url_encode: {
    category: 'web',
    shape: 'value',
    label: 'make {text} safe for an address',
    help: 'Escapes spaces, slashes and other signs, for use in a web address.',
    inputs: { text: { default: 'New York', accept: () => str } },
    gives: 'text',
    run: () => quote,
  },
  secret: {
    category: 'web',
    shape: 'value',
    label: 'secret {name}',
    help: 'A key or password that is kept outside the project, such as in Settings.',
    fields: { name: { kind: 'name', default: 'MY_API_KEY' } },
    gives: 'text',
    effect: (effects, { name }) => effects.secret(name!),
  },
  ask_model: {
    category: 'web',
    shape: 'value',
    label: 'ask model {model} {prompt}',
    help: 'Sends text to a language model and gives its reply. With no name, it uses the model in Settings.',
    fields: { model: { kind: 'text', default: '' } },
    inputs: { prompt: { default: 'Tell me a joke.', accept: () => str } },
    gives: 'text',
    effect: (effects, { model }, prompt) => effects.ask(prompt as string, model!),
  },
} satisfies Record<string, BlockSpec>;
