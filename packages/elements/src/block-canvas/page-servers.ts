/* The MCP servers that a canvas's `servers` names. This loads when a block first calls one. */
import { MessageError } from '#base';
import type { Client } from 'blockwright/mcp/client';
import { reachElement } from '../shared/reach.js';
import { messages as say } from './messages.js';

type Connector = () => Promise<Client>;

const ofElements = new WeakMap<Element, Connector>();
const ofUrls = new Map<string, Connector>();

/** A studio's canvas stands in a shadow root, and the page's elements outside it. */
function find(id: string, from: Node): HTMLElement | null {
  const root = from.getRootNode() as Document | ShadowRoot;
  const outer = root instanceof ShadowRoot ? find(id, root.host) : null;
  const isStudio = root instanceof ShadowRoot && root.host.localName === 'bw-studio';
  return (!isStudio && root.getElementById?.(id)) || outer;
}

/** `source` is a URL if it has a slash, and otherwise an element's id. */
export async function clientFor(source: string, canvas: Node): Promise<Client> {
  const { connect, keepConnected } = await import('../shared/mcp-client.js');
  if (source.includes('/')) {
    const { href } = new URL(source, document.baseURI);
    if (!ofUrls.has(href))
      ofUrls.set(
        href,
        keepConnected(() => connect(href)),
      );
    return ofUrls.get(href)!();
  }
  const element = find(source, canvas);
  if (!element) throw new MessageError(say('noServerElement', { id: source }));
  if (element.localName.startsWith('bw-')) await customElements.whenDefined(element.localName);
  const open = async () => {
    const target = await reachElement(element);
    if (!target) throw new MessageError(say('noServerElement', { id: source }));
    return connect(target);
  };
  if (!ofElements.has(element)) ofElements.set(element, keepConnected(open));
  return ofElements.get(element)!();
}
