import { defineMessages } from '#base';
import type { ServerDefinition } from 'blockwright/mcp';
import { InputError } from './output.js';

const say = defineMessages('cli.parts', {
  tool: 'Both {first} and {file} have the tool “{name}”. Rename one.',
  prompt: 'Both {first} and {file} have the prompt “{name}”. Rename one.',
  resource: 'Both {first} and {file} have the resource “{name}”. Rename one.',
  twice: '{file} offers “{name}” twice. Rename one.',
});

/** What one file adds to a server. */
export interface Part {
  file: string;
  definition: Partial<ServerDefinition>;
}

/** All the parts as one server, named after the first that has a name. */
export function joined(parts: Part[]): ServerDefinition | undefined {
  const homes = new Map<string, string>();
  for (const { file, definition } of parts) {
    const { tools = [], prompts = [], resources = [] } = definition;
    for (const [kind, name] of [
      ...tools.map(({ name }) => ['tool', name] as const),
      ...prompts.map(({ name }) => ['prompt', name] as const),
      ...resources.map(({ uri }) => ['resource', uri] as const),
    ]) {
      const first = homes.get(`${kind} ${name}`);
      if (first === file) throw new InputError(say('twice', { file, name }));
      if (first) throw new InputError(say(kind, { first, file, name }));
      homes.set(`${kind} ${name}`, file);
    }
  }
  if (parts.length === 0) return undefined;
  const all = parts.map(({ definition }) => definition);
  const { name = 'blockwright', version } = all.find((each) => each.name) ?? {};
  return {
    name,
    version,
    instructions: all.flatMap((each) => each.instructions ?? []).join('\n\n') || undefined,
    middleware: all.flatMap((each) => each.middleware ?? []),
    refuseUnknownArguments: all.some((each) => each.refuseUnknownArguments),
    tools: all.flatMap((each) => each.tools ?? []),
    resources: all.flatMap((each) => each.resources ?? []),
    prompts: all.flatMap((each) => each.prompts ?? []),
  };
}
