import { define } from '../shared/element.js';
import { ScratchEditor } from './scratch-editor.js';

export { ScratchEditor };

define('bw-scratch-editor', ScratchEditor);

declare global {
  interface HTMLElementTagNameMap {
    'bw-scratch-editor': ScratchEditor;
  }
}
