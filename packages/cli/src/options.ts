import { isJsonObject, messageOf, type JsonObject } from '#base';
import { builtInFor, LANGUAGES } from '#base/languages';
import { MODEL_KEY_NAME } from '#program';
import { InvalidArgumentError, Option } from 'commander';

/** What the command line lets a program reach. */
export interface Permissions {
  allowHost?: string[];
  allowEnv?: string[];
  /** The URL or the command of each MCP server that it may call, by name. */
  connect?: Record<string, string>;
}

/** An option that can be repeated, or given a list with commas. */
function listOption(flags: string, description: string, check: (item: string) => string): Option {
  return new Option(flags, description).argParser((text, earlier: string[] = []) => [
    ...earlier,
    ...text.split(',').map((item) => check(item.trim())),
  ]);
}

export const allowHostOption = () =>
  listOption(
    '--allow-host <host>',
    'let programs reach this private or local host, as name or name:port',
    (host) => {
      if (/^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i.test(host)) return host;
      throw new InvalidArgumentError(
        'Give a host such as localhost or 127.0.0.1:8080, without http://.',
      );
    },
  );

export const allowEnvOption = () =>
  listOption('--allow-env <name>', 'let "secret" blocks read this environment variable', (name) => {
    if (name.toUpperCase() === MODEL_KEY_NAME)
      throw new InvalidArgumentError("Blocks may not read the model's key.");
    if (/^\w+$/.test(name)) return name;
    throw new InvalidArgumentError('Give only the name of the variable.');
  });

export const connectOption = () =>
  new Option(
    '--connect <name=target>',
    'let programs call the MCP server at this URL, or that this command starts; can be repeated',
  ).argParser((text, earlier: Record<string, string> = {}) => {
    const [, name, target] = /^([\w-]+)=\s*(\S.*)$/.exec(text.trim()) ?? [];
    if (!name) throw new InvalidArgumentError('Give NAME=URL, or "NAME=COMMAND" in quotes.');
    if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`${name} is named twice.`);
    return { ...earlier, [name]: target! };
  });

export const secretOption = () =>
  listOption('--secret <name>', 'store this environment variable on the Space', (name) => {
    if (/^\w+$/.test(name)) return name;
    throw new InvalidArgumentError('Give only the name of the variable.');
  });

export const allowOriginOption = () =>
  listOption('--allow-origin <origin>', 'let pages from this origin call the server', (origin) => {
    if (/^https?:\/\//.test(origin) && URL.canParse(origin)) return new URL(origin).origin;
    throw new InvalidArgumentError('Give an origin such as https://school.example.');
  });

export const publicHostOption = () =>
  listOption('--public-host <name>', 'accept requests addressed to this name', (host) => {
    if (/^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i.test(host)) return host;
    throw new InvalidArgumentError('Give a name such as mcp.school.example, without https://.');
  });

export const authScopeOption = () =>
  new Option(
    '--auth-scope <[name=]scope>',
    'a scope that every request needs, or the tool, resource or prompt of this name; can be repeated',
  ).argParser((text, earlier: { name?: string; scopes: string[] }[] = []) => {
    const [, name, list = ''] = /^(?:([^=]+)=)?([^=]*)$/.exec(text) ?? [];
    const scopes = list.match(/[^\s,]+/g);
    if (scopes) return [...earlier, { name: name?.trim(), scopes }];
    throw new InvalidArgumentError('Give a scope such as notes:read, or erase=notes:write.');
  });

export const headerOption = () =>
  new Option('--header <header>', 'send "Name: value" to the URL; can be repeated').argParser(
    (text, earlier: string[] = []) => [...earlier, text],
  );

export const langOption = () =>
  new Option('--lang <tag>', `the language to report in: ${LANGUAGES.join(', ')}`).argParser(
    (tag) => {
      if (builtInFor(tag)) return tag;
      throw new InvalidArgumentError(`Choose from ${LANGUAGES.join(', ')}.`);
    },
  );

export const portOption = (description: string) =>
  new Option('--port <port>', description).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
    throw new InvalidArgumentError('Give a port from 0 to 65535.');
  });

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds above 0, up to 86400.');
}

export const timeoutOption = () =>
  new Option('--timeout <seconds>', 'the longest that one submission may take')
    .argParser(parseSeconds)
    .default(120);

export const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && +text >= least && +text <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

export const seedOption = (description: string) =>
  new Option('--seed <n>', description).argParser(wholeNumber(0, 2 ** 32 - 1));

export function parseArguments(text: string): JsonObject {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (thrown) {
    throw new InvalidArgumentError(`It is not JSON: ${messageOf(thrown)}`);
  }
  if (isJsonObject(json)) return json;
  throw new InvalidArgumentError('Give an object, such as {"name": "Ada"}.');
}
