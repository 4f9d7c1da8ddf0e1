import { define } from '../shared/element.js';
import { ScratchStage } from './scratch-stage.js';

export { ScratchStage };

define('bw-scratch-stage', ScratchStage);

declare global {
  interface HTMLElementTagNameMap {
    'bw-scratch-stage': ScratchStage;
  }
}
