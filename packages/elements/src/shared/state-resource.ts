import type { ResourceDefinition, ServerDefinition } from 'blockwright/mcp';

/** What one of a server's tools says, as a resource that an assistant reads before each reply. */
export function stateResource(
  { tools = [] }: ServerDefinition,
  name: string,
  uri: string,
): ResourceDefinition {
  const tool = tools.find((each) => each.name === name)!;
  return {
    name,
    uri,
    description: `What the tool ${name} gives.`,
    annotations: { audience: ['assistant'], priority: 1 },
    async read(_, __, context) {
      const { content } = await tool.call({}, context);
      return {
        contents: content.flatMap((part) => (part.type === 'text' ? { uri, text: part.text } : [])),
      };
    },
  };
}
