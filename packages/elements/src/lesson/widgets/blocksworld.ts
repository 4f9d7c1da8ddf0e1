import { html } from 'lit';
import '../../blocksworld/index.js';
import type { Widget } from './widget.js';

export const widget: Widget = {
  accept: '.json,.txt,.plan',
  renderWork: () => html`<bw-blocksworld id="work" locked no-hints></bw-blocksworld>`,
};
