import { define } from '../shared/element.js';
import { BlockCanvas } from './block-canvas.js';

export { BlockCanvas };

define('bw-block-canvas', BlockCanvas);

declare global {
  interface HTMLElementTagNameMap {
    'bw-block-canvas': BlockCanvas;
  }
  interface GlobalEventHandlersEventMap {
    'bw-select': CustomEvent<{ blockId: string | undefined }>;
  }
}
