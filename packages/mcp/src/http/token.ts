/*
 * The session id of a 2025 client that has no session. Such a client says what it can do only when
 * it connects, so its id remembers whether it shows views, for whichever process is asked next.
 */
import type { JsonObject } from '#base';
import type { ClientCapabilities } from '@modelcontextprotocol/server';
import { randomId } from '../random-id.js';
import { showsViews, VIEW_CAPABILITIES } from '../views.js';

const MARK = '.views';

export function tokenFor({ params }: JsonObject): string {
  const { capabilities } = (params ?? {}) as { capabilities?: ClientCapabilities };
  return randomId() + (showsViews(capabilities) ? MARK : '');
}

export const capabilitiesIn = (request: Request | undefined): ClientCapabilities =>
  request?.headers.get('mcp-session-id')?.endsWith(MARK) ? VIEW_CAPABILITIES : {};
