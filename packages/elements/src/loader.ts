/* The entry of dist/cdn/blockwright.js. It fetches an element's code when its tag first appears. */
export { loadMessages, setMessages, translate } from './shared/messages.js';

const ELEMENTS: Readonly<Record<string, () => Promise<unknown>>> = {
  'bw-block-canvas': () => import('./block-canvas/index.js'),
  'bw-blocksworld': () => import('./blocksworld/index.js'),
  'bw-chat-panel': () => import('./chat-panel/index.js'),
  'bw-code-view': () => import('./code-view/index.js'),
  'bw-lesson': () => import('./lesson/index.js'),
  'bw-scratch-editor': () => import('./scratch-editor/index.js'),
  'bw-scratch-stage': () => import('./scratch-stage/index.js'),
  'bw-scratch-studio': () => import('./scratch-studio/index.js'),
  'bw-studio': () => import('./studio/index.js'),
  'bw-test-panel': () => import('./test-panel/index.js'),
  'bw-unit': () => import('./unit/index.js'),
};

/**
 * Loads the elements used in a tree, now and as they are added. The page itself is watched
 * already; call this for a shadow root of your own.
 */
export function discover(root: Document | ShadowRoot): void {
  const waiting = new Set(Object.keys(ELEMENTS));
  const look = () => {
    for (const tag of waiting) {
      if (!customElements.get(tag) && !root.querySelector(tag)) continue;
      waiting.delete(tag);
      if (!customElements.get(tag)) void ELEMENTS[tag]!();
    }
    if (waiting.size === 0) observer.disconnect();
  };
  const observer = new MutationObserver(look);
  observer.observe(root, { subtree: true, childList: true });
  look();
}

if (globalThis.document) discover(document);
