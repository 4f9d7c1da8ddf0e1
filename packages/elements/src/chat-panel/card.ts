/* The card of one tool call. */
import { isJsonObject } from '#base';
import type { ToolUse } from 'blockwright/assistant';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { BlockwrightElement } from '../shared/element.js';
import { ALERT, CHECK, CHEVRON, CLOSE, icon, INFO, MINUS } from '../shared/icons.js';
import { offerText, translated } from '../shared/server-texts.js';
import type { Text } from './messages.js';

const MAX_SHOWN = 10_000;
const MARKS = { asking: INFO, done: CHECK, failed: ALERT, declined: CLOSE, stopped: MINUS };

export interface CardView {
  host: BlockwrightElement;
  t: Text;
  metaOf(use: ToolUse): object | undefined;
  decide(allowed: boolean): void;
}

const show = (json: unknown) => (typeof json === 'string' ? json : JSON.stringify(json));

/** By name, so that code reads as code and not as one line of JSON. */
function argumentsOf({ arguments: text }: ToolUse): [string, string][] {
  try {
    const json: unknown = JSON.parse(text || '{}');
    if (isJsonObject(json)) return Object.entries(json).map(([name, each]) => [name, show(each)]);
  } catch {
    // Malformed arguments are shown as they came.
  }
  return [['JSON', text]];
}

function resultOf({ answer }: ToolUse): string {
  const texts = (answer?.content ?? []).flatMap((each) => {
    const part = each.type === 'resource' ? each.resource : each;
    return 'text' in part ? part.text : 'uri' in part ? part.uri : [];
  });
  return texts.join('\n') || (show(answer?.structured) ?? '');
}

function renderEntries(use: ToolUse, t: Text): TemplateResult[] {
  const result = resultOf(use);
  // What the user is asked to allow is shown whole.
  const limit = use.state === 'asking' ? Infinity : MAX_SHOWN;
  const entries = [...argumentsOf(use), ...(result ? [[t('result'), result] as const] : [])];
  return entries.map(([name, text]) => {
    const count = text.length - limit;
    const shown = count > 0 ? text.slice(0, limit) + t('shortened', { count }) : text;
    return html`<dt class="hint">${name}</dt>
      <dd><pre tabindex="0" dir="ltr" .textContent=${shown}></pre></dd>`;
  });
}

/** Only a picture that came with the answer is shown. Nothing is fetched. */
const renderPictures = ({ answer }: ToolUse, title: string, t: Text) =>
  answer?.content.map((part) =>
    part.type === 'image' && /^image\/[\w.+-]+$/.test(part.mimeType)
      ? html`<img
          src="data:${part.mimeType};base64,${part.data}"
          alt=${t('picture', { tool: title })}
        />`
      : nothing,
  );

export function renderCard(use: ToolUse, { host, t, metaOf, decide }: CardView) {
  const { state, answer } = use;
  const ownTitle = offerText(host, metaOf(use), 'title');
  const title = ownTitle ?? use.title;
  // What a widget told the model in English alone stays in the fold, with the rest that it read.
  const why = () =>
    (!ownTitle || answer?.texts) && translated(host, resultOf(use), answer).slice(0, 300);
  const isBusy = state === 'running' || state === 'waiting';
  const note = state === 'failed' ? why() : isBusy && use.progress;
  const leave = html`<div class="leave row">
    <p role="alert">${t('askLeave')}</p>
    <button @click=${() => decide(false)}>${t('decline')}</button>
    <button class="primary" @click=${() => decide(true)}>${t('allow')}</button>
  </div>`;
  return html`<div class="card ${state}" part="call">
    <details ?open=${state === 'asking'}>
      <summary>
        ${isBusy ? html`<span class="spinner"></span>` : icon(MARKS[state])}
        <span class="title">${title}</span>
        <span class="hint grow">${use.server}</span>
        <span class=${state === 'done' ? 'offscreen' : 'hint'}>${t(state)}</span>
        ${icon(CHEVRON)}
      </summary>
      <dl>${guard([state, t('result')], () => renderEntries(use, t))}</dl>
    </details>
    ${note ? html`<p class="note hint" dir="auto">${note}</p>` : nothing}
    ${guard([answer, title, t('result')], () => renderPictures(use, title, t))}
    ${state === 'asking' ? leave : nothing}
  </div>`;
}
