import '../chat-panel/index.js';
import '../scratch-editor/index.js';
import '../scratch-stage/index.js';
import { define } from '../shared/element.js';
import { ScratchStudio } from './scratch-studio.js';

export { ScratchStudio };

define('bw-scratch-studio', ScratchStudio);

declare global {
  interface HTMLElementTagNameMap {
    'bw-scratch-studio': ScratchStudio;
  }
}
