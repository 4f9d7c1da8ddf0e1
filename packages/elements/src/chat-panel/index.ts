import { define } from '../shared/element.js';
import { ChatPanel } from './chat-panel.js';

export { ChatPanel };

define('bw-chat-panel', ChatPanel);

declare global {
  interface HTMLElementTagNameMap {
    'bw-chat-panel': ChatPanel;
  }
}
