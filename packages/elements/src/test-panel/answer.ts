import { sameJson } from '#base';
import type { Answer } from 'blockwright/mcp/client';
import { html, nothing, type TemplateResult } from 'lit';
import type { BlockwrightElement } from '../shared/element.js';
import { translated } from '../shared/server-texts.js';
import type { Text } from './messages.js';
import { renderText } from './text.js';

function renderBinary(base64: string, type = 'application/octet-stream', t: Text): TemplateResult {
  const url = `data:${type};base64,${base64}`;
  if (/^image\/[\w.+-]+$/.test(type)) return html`<img src=${url} alt=${t('image')} />`;
  if (/^audio\/[\w.+-]+$/.test(type)) return html`<audio src=${url} controls></audio>`;
  const count = Math.floor((base64.replace(/==?$/, '').length * 3) / 4);
  return html`<p class="hint">${t('binary', { count, type })}</p>`;
}

function renderPart(part: Answer['content'][number], t: Text, show: (text: string) => unknown) {
  if (part.type === 'text') return show(part.text);
  if (part.type === 'resource_link') return renderText(`${part.name}: ${part.uri}`, t);
  if (part.type !== 'resource') return renderBinary(part.data, part.mimeType, t);
  const { resource } = part;
  return 'text' in resource
    ? show(resource.text)
    : renderBinary(resource.blob, resource.mimeType, t);
}

/** Whether an answer's content says no more than its structured result does. */
function repeatsStructure({ content: [only, ...rest], structured }: Answer): boolean {
  // Only the text has every digit of a long integer.
  if (only?.type === 'text' && /(?<![\d.])\d{16}/.test(only.text)) return false;
  try {
    return (
      !only || (!rest[0] && only.type === 'text' && sameJson(JSON.parse(only.text), structured))
    );
  } catch {
    return false;
  }
}

export function renderAnswer(answer: Answer, t: Text, host: BlockwrightElement): unknown {
  const { structured, content } = answer;
  const show = (text: string) => renderText(translated(host, text, answer), t);
  if (structured !== undefined && repeatsStructure(answer))
    return show(JSON.stringify(structured, null, 2));
  if (content.length === 0) return html`<p class="hint">${t('emptyResult')}</p>`;
  return html`${content.map((part) => renderPart(part, t, show))}
  ${
    structured === undefined
      ? nothing
      : html`<details>
          <summary class="hint">${t('structured')}</summary>
          ${show(JSON.stringify(structured, null, 2))}
        </details>`
  }`;
}
