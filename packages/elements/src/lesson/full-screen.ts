import { COLLAPSE, EXPAND, iconButton } from '../shared/icons.js';
import type { Text } from './messages.js';

/** An LMS's frame is often small. Its whole page fills the screen, with a unit's bar and Blockly's menus. */
export function renderFullScreen(t: Text): unknown {
  if (parent === window || !document.fullscreenEnabled) return undefined;
  return document.fullscreenElement
    ? iconButton(COLLAPSE, t('collapse'), () => void document.exitFullscreen())
    : iconButton(
        EXPAND,
        t('expand'),
        () => void document.documentElement.requestFullscreen().catch(() => {}),
      );
}
