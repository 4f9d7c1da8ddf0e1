import type { Block, Output } from 'blockwright/program';
import { documentation } from '../definitions.js';
import { INDENT } from '../layout.js';

/** A docstring without the indent of the code around it. */
export function dedent(text: string, margin: number): string {
  const [first, ...rest] = text.split('\n');
  const width = rest.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/[^ \t]/)) : least),
    margin,
  );
  return [first, ...rest.map((line) => line.slice(width))].join('\n').trim();
}

/** Takes a section off the end of a docstring, as a name and a description for each line. */
function lastSection(text: string, title: string, names: readonly string[]) {
  const at = `\n\n${text}`.lastIndexOf(`\n\n${title}\n`);
  if (at < 0) return undefined;
  const entries = text
    .slice(at + title.length + 1)
    .split('\n')
    .map((line) => {
      const entry = line.slice(INDENT.length);
      const name =
        names.find((each) => entry === each || entry.startsWith(`${each}: `)) ??
        /^[^\s:]*/.exec(entry)![0];
      return { name, description: entry.slice(name.length + 2) || undefined };
    });
  return { entries, rest: text.slice(0, Math.max(at - 2, 0)) };
}

/**
 * Gives a definition its docstring. `Args:` and `Returns:` become descriptions of inputs and
 * outputs only if they would be written again just so; otherwise they stay in the description.
 */
export function withDocstring(
  definition: Block,
  text: string,
  parameterNames: readonly string[],
  knownOutputs: readonly Output[],
): Block {
  const describe = (block: Block, description: string) => ({
    ...block,
    fields: { ...block.fields, description },
  });
  let [best, rest] = [describe(definition, text), text];
  const keepIfSame = (block: Block, description: string) => {
    const candidate = describe(block, description);
    if (documentation(candidate, parameterNames) === text) [best, rest] = [candidate, description];
  };
  const { outputs = [], parameters = [] } = definition;
  const returns = lastSection(
    rest,
    'Returns:',
    [...outputs, ...knownOutputs].map(({ name }) => name),
  );
  if (returns?.entries.length === outputs.length) {
    const described = outputs.map((output, index) => ({
      ...output,
      ...returns.entries[index],
      ...(outputs.length > 1 && { name: output.name }),
    }));
    keepIfSame({ ...best, outputs: described }, returns.rest);
  }
  const args = definition.type === 'function' && lastSection(rest, 'Args:', parameterNames);
  if (args && args.entries.length === parameters.length) {
    const described = parameters.map((parameter, index) => ({
      ...parameter,
      description: args.entries[index]!.description,
    }));
    keepIfSame({ ...best, parameters: described }, args.rest);
  }
  return best;
}
