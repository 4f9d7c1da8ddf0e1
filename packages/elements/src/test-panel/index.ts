import { define } from '../shared/element.js';
import { TestPanel } from './test-panel.js';

export { TestPanel };

define('bw-test-panel', TestPanel);

declare global {
  interface HTMLElementTagNameMap {
    'bw-test-panel': TestPanel;
  }
}
