/* Lets a panel show a widget's own server in the learner's language. A model reads its English. */
import { defineMessages, foreign, isMessage, TEXTS_KEY, toMessage, type Message } from '#base';
import type { ServerDefinition, ToolDefinition } from 'blockwright/mcp';
import { toDotPath, type $ZodIssue } from 'zod/v4/core';

export const messages = defineMessages('tools', {
  missing: '“{name}” needs a value of another kind.',
  tooSmall: '“{name}” is too small or too short. The least is {limit}.',
  tooLarge: '“{name}” is too large or too long. The most is {limit}.',
  refused: '“{name}” is refused: {reason}',
  invalid: 'Check the value of “{name}”.',
});

const MAX_ISSUES = 10;

function explain(issue: $ZodIssue): Message {
  const name = toDotPath(issue.path);
  if (issue.code === 'too_small') return messages('tooSmall', { name, limit: `${issue.minimum}` });
  if (issue.code === 'too_big') return messages('tooLarge', { name, limit: `${issue.maximum}` });
  if (issue.code === 'custom' && isMessage(issue.params))
    return messages('refused', { name, reason: issue.params });
  return messages(issue.code === 'invalid_type' ? 'missing' : 'invalid', { name });
}

/** Zod speaks only English, so other languages say in our words what it found. */
function messageFor(thrown: unknown): Message {
  const said = toMessage(thrown);
  const issues: $ZodIssue[] | undefined = Object(thrown).cause?.issues;
  if (!issues) return said;
  return foreign('parts', said.message, { parts: issues.slice(0, MAX_ISSUES).map(explain) });
}

/**
 * Gives each tool and resource the `key` under which its texts are translated, and each answer the
 * messages in it. The server adds to `heard` those that it puts in an answer.
 */
export function translatable(
  scope: string,
  server: ServerDefinition,
  heard: Message[] = [],
): ServerDefinition {
  const keyed = <Offer extends Pick<ToolDefinition, 'name' | '_meta'>>(offer: Offer, at = '') => ({
    ...offer,
    _meta: { ...offer._meta, 'blockwright/key': `tools.${scope}.${at}${offer.name}` },
  });
  const withTexts = <Result extends { _meta?: object }>(result: Result, texts = heard.splice(0)) =>
    texts[0] ? { ...result, _meta: { ...result._meta, [TEXTS_KEY]: texts } } : result;
  return {
    ...server,
    tools: server.tools?.map((tool) => ({
      ...keyed(tool),
      async call(...args) {
        try {
          return withTexts(await tool.call(...args));
        } catch (thrown) {
          const said = messageFor(thrown);
          if (said.key === 'verbatim') throw thrown;
          const content = [{ type: 'text' as const, text: said.message }];
          return { isError: true, content, _meta: { [TEXTS_KEY]: [said] } };
        }
      },
    })),
    resources: server.resources?.map((resource) => ({
      ...keyed(resource, 'resource.'),
      read: async (...args) => withTexts(await resource.read(...args)),
    })),
  };
}
