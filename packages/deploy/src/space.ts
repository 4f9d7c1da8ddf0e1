/* A Space's name, and what its record on the Hub says. */
import { withoutMarks, isJsonObject, type JsonObject } from '#base';

/** The tag in a Space's README that marks it as ours to update. */
const OUR_TAG = 'blockwright';

const isName = (part: string) => /^\w([\w.-]{0,94}\w)?$/.test(part) && !/--|\.\.|\.git$/.test(part);

/** `name` or `owner/name`, from either of those or from the address of a Space's page. */
export function spaceNameIn(typed: string): string | undefined {
  const name = typed.trim().replace(/^https?:\/\/[^/]+\/spaces\/([^/]+\/[^/?#]+).*/, '$1');
  const parts = name.split('/');
  return parts.length <= 2 && parts.every(isName) ? name : undefined;
}

/** A name that the Hub accepts, made from any text. */
export function suggestSpaceName(title: string): string {
  const words = withoutMarks(title).toLowerCase().match(/\w+/g) ?? [];
  return words.join('-').slice(0, 60).replace(/-$/, '') || 'my-server';
}

export function isOurs({ tags, cardData }: JsonObject): boolean {
  return [tags, isJsonObject(cardData) && cardData.tags].flat().includes(OUR_TAG);
}

/** The Hub chooses the host name: it cannot be worked out from the Space's name. */
export function mcpUrlOf({ host, subdomain }: JsonObject): string | undefined {
  const given = typeof host === 'string' && /^https?:\/\//.test(host) && URL.canParse(host);
  const named = typeof subdomain === 'string' && /^[a-z\d-]+$/i.test(subdomain);
  const origin = given ? host : named && `https://${subdomain}.hf.space`;
  return origin ? new URL('/gradio_api/mcp/', origin).href : undefined;
}
