import { define } from '../shared/element.js';
import { Blocksworld } from './blocksworld.js';

export { Blocksworld };

define('bw-blocksworld', Blocksworld);

declare global {
  interface HTMLElementTagNameMap {
    'bw-blocksworld': Blocksworld;
  }
}
