/* What Blockly needs in order to live in a shadow root under a strict content security policy. */
import * as Blockly from 'blockly/core';

const sheets = new Map<string, CSSStyleSheet>();

/**
 * Blockly prepends `<style>` elements to its root, which a strict policy blocks. This turns them
 * into adopted sheets, below the element's own, without the pictures that they would fetch.
 */
export function adoptStyles(root: ShadowRoot): void {
  root.prepend = (style) => {
    const text = (style as HTMLStyleElement).textContent.replace(/url\("?data:[^)]*\)/g, 'none');
    const sheet = sheets.get(text) ?? new CSSStyleSheet();
    if (!sheets.has(text)) sheet.replaceSync(text);
    sheets.set(text, sheet);
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
  };
}

// Blockly's own gives a warning's text a `style` attribute, which a strict policy blocks too.
Reflect.set(Blockly.bubbles.TextBubble.prototype, 'createParagraph', (parent: SVGElement) =>
  Blockly.utils.dom.createSvgElement(
    'g',
    {
      class: 'blocklyText blocklyBubbleText blocklyNoPointerEvents',
      transform: `translate(0,${Blockly.bubbles.Bubble.BORDER_WIDTH})`,
    },
    parent,
  ),
);

// The manager skips a node that has the focus already, but cannot see that in a shadow root. Focusing
// it again brings its stack forward, which takes the focus from the block that is being grabbed.
const manager = Blockly.getFocusManager();
const focusNode = manager.focusNode.bind(manager);
manager.focusNode = (node) => {
  // A flyout that is refilled during a move of the focus asks for it, which would throw and leave
  // the manager locked for good.
  if (Reflect.get(manager, 'lockFocusStateChanges')) return;
  // A menu gives the focus back a moment after it closes, when its workspace may have gone.
  if (!node) return;
  const element = node === manager.getFocusedNode() && node.getFocusableElement();
  if (!element || (element.getRootNode() as ShadowRoot).activeElement !== element) focusNode(node);
};

/** Runs Blockly's `inject`, and takes in the pop-up holders that it leaves in the page's body. */
export function injectWithin(
  container: HTMLElement,
  options: Blockly.BlocklyOptions,
): Blockly.WorkspaceSvg {
  const before = new Set(document.body.children);
  const workspace = Blockly.inject(container, options);
  workspace
    .getInjectionDiv()
    .append(...[...document.body.children].filter((each) => !before.has(each)));
  // In a body that is a grid or a flex box, they took room while the workspace was measured.
  Blockly.svgResize(workspace);
  return workspace;
}

/** Blockly's focus manager listens on the document, which sees only the outermost host. */
export function followFocus(workspace: Blockly.WorkspaceSvg, signal: AbortSignal): void {
  const container = workspace.getInjectionDiv() as HTMLDivElement;
  const root = container.getRootNode() as ShadowRoot;

  const adopt = () => {
    const element = root.activeElement as HTMLElement | null;
    if (!element || signal.aborted || manager.ephemeralFocusTaken()) return;
    for (const tree of [workspace.getToolbox(), workspace.getFlyout()?.getWorkspace(), workspace]) {
      const node = tree && Blockly.FocusableTreeTraverser.findFocusableNodeFor(element, tree);
      if (!node) continue;
      if (node === manager.getFocusedNode() || !node.canBeFocused()) return;
      const entering = node === tree.getRootFocusableNode() && tree !== manager.getFocusedTree();
      return entering ? manager.focusTree(tree) : manager.focusNode(node);
    }
  };
  // On the window too, to undo what the manager concludes when the event passes the document.
  for (const target of [container, window]) {
    target.addEventListener('focusin', () => queueMicrotask(adopt), { signal });
  }

  container.addEventListener(
    'focusout',
    ({ relatedTarget }) => {
      if (!relatedTarget || container.contains(relatedTarget as Node)) return;
      queueMicrotask(() => document.dispatchEvent(new FocusEvent('focusout')));
    },
    { signal },
  );

  // There is one live region, and it belongs to the workspace that asked for it last.
  container.addEventListener(
    'focusin',
    ({ relatedTarget }) => {
      if (container.contains(relatedTarget as Node | null)) return;
      container.querySelector('#blocklyAriaAnnounce')?.remove();
      Blockly.utils.aria.initializeGlobalAriaLiveRegion(container);
    },
    { signal },
  );
}

/** Blockly fits a context menu to the window, but the element cuts off what leaves its own box. */
export function keepMenusInside(container: HTMLElement, signal: AbortSignal): void {
  const fit = (menu: HTMLElement) => {
    const holder = menu.parentElement;
    if (!holder) return;
    const { clientWidth, clientHeight } = container;
    holder.style.height = `${Math.min(menu.scrollHeight, clientHeight - 4)}px`;
    const within = (start: number, room: number) => `${Math.max(Math.min(start, room - 4), 0)}px`;
    holder.style.left = within(holder.offsetLeft, clientWidth - menu.offsetWidth);
    holder.style.top = within(holder.offsetTop, clientHeight - menu.offsetHeight);
  };
  container.addEventListener(
    'focusin',
    ({ target }) => {
      const menu = (target as Element).closest<HTMLElement>('.blocklyContextMenu');
      if (menu) requestAnimationFrame(() => fit(menu));
    },
    { signal },
  );
}
