import { define } from '../shared/element.js';
import { CodeView } from './code-view.js';

export { CodeView };

define('bw-code-view', CodeView);

declare global {
  interface HTMLElementTagNameMap {
    'bw-code-view': CodeView;
  }
}
