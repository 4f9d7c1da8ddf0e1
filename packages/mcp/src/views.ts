/* MCP Apps: a tool may have a page, which a chat shows in a sandbox beside the tool's result. */
import { defineMessages, MessageError, type JsonObject } from '#base';
import type { ClientCapabilities } from '@modelcontextprotocol/server';
import type { ResourceDefinition, ServerDefinition, ToolDefinition, View } from './definition.js';

const say = defineMessages('mcp.views', {
  notText:
    'Tool "{name}": view.html must be text, or a function that gives text. Read a file with readFile(file, "utf8").',
  notPage:
    'Tool "{name}": view.html must be the page itself, and “{start}” has no HTML in it. For a file, give () => readFile(file, "utf8").',
});

const EXTENSION = 'io.modelcontextprotocol/ui';
const MIME_TYPE = 'text/html;profile=mcp-app';

/** What a client that shows views declares. */
export const VIEW_CAPABILITIES = { extensions: { [EXTENSION]: { mimeTypes: [MIME_TYPE] } } };

/**
 * Whether a client supports MCP Apps.
 *
 * @example
 * run: (_, { capabilities }) => (showsViews(capabilities) ? 'It is on screen.' : describe())
 */
export function showsViews(capabilities: ClientCapabilities | undefined): boolean {
  const types = capabilities?.extensions?.[EXTENSION]?.mimeTypes;
  return Array.isArray(types) && types.includes(MIME_TYPE);
}

export const isForEveryClient = ({ needsViews, visibility }: ToolDefinition): boolean =>
  !needsViews && (visibility?.includes('model') ?? true);

function checkedHtml(name: string, html: unknown): string {
  if (typeof html !== 'string') throw new MessageError(say('notText', { name }));
  if (html && !html.includes('<'))
    throw new MessageError(say('notPage', { name, start: html.slice(0, 80) }));
  return html;
}

function pageOf({ name, title }: ToolDefinition, view: View): ResourceDefinition {
  const { html, uri = `ui://${encodeURIComponent(name)}/view`, ...ui } = view;
  if (typeof html !== 'function') checkedHtml(name, html);
  if (!/^ui:\/\/[^\s{}]+$/.test(uri))
    throw new Error(`Tool "${name}": view.uri must be a URI such as ui://weather/chart.`);
  const about = { uri, mimeType: MIME_TYPE, _meta: { ui } as JsonObject };
  return {
    ...about,
    name: `${name}_view`,
    title,
    read: async () => ({
      contents: [
        { ...about, text: typeof html === 'string' ? html : checkedHtml(name, await html()) },
      ],
    }),
  };
}

/** A server as plain MCP, for clients that show views. Undefined if it has nothing more for them. */
export function withViews(definition: ServerDefinition): ServerDefinition | undefined {
  const { tools = [], resources = [] } = definition;
  if (!tools.some((tool) => tool.view || tool.visibility || tool.needsViews)) return undefined;
  const pages = new Map<View, ResourceDefinition>();
  const linked = tools.map((tool): ToolDefinition => {
    const { view, visibility } = tool;
    const plain = { ...tool, view: undefined, visibility: undefined, needsViews: undefined };
    if (!view && !visibility) return plain;
    if (view && !pages.has(view)) pages.set(view, pageOf(tool, view));
    const resourceUri = view && pages.get(view)!.uri;
    const ui = { ...(view && { resourceUri }), ...(visibility && { visibility }) };
    return { ...plain, _meta: { ...tool._meta, ui: { ...(tool._meta?.ui as object), ...ui } } };
  });
  return { ...definition, tools: linked, resources: [...resources, ...pages.values()] };
}
