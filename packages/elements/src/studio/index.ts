import '../block-canvas/index.js';
import '../code-view/index.js';
import '../test-panel/index.js';
import { define } from '../shared/element.js';
import { Studio } from './studio.js';

export { Studio };

define('bw-studio', Studio);

declare global {
  interface HTMLElementTagNameMap {
    'bw-studio': Studio;
  }
}
