import { css } from 'lit';

/** Dresses Blockly in the theme. `.blocks` gives these rules the weight to win over its own. */
export const blocklyStyles = css`
  .blocks ~ .zoom {
    position: absolute;
    inset-block-end: 18px;
    inset-inline-end: 18px;
    display: flex;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
  }
  .blocks .injectionDiv {
    --blockly-active-node-color: #ffc21a;
    --blockly-active-tree-color: var(--_accent);
  }
  .blocks .blocklySvg {
    background: var(--_surface);
  }
  .blocks .blocklyMainBackground {
    stroke: none;
  }
  .blocks pattern line {
    stroke: color-mix(in srgb, var(--_muted) 38%, transparent);
  }
  .blocks .blocklyMainWorkspaceScrollbar {
    z-index: 1;
  }
  .blocks .blocklyScrollbarHandle {
    fill: var(--_muted) !important;
    fill-opacity: 0.25;
  }

  .blocks .blocklyToolbox {
    padding: 6px;
    border-inline-end: 1px solid var(--_border);
    background: var(--_background);
    outline: none;
    scrollbar-width: thin;
  }
  .blocks .blocklyToolboxCategoryGroup {
    flex-wrap: nowrap;
  }
  .blocks .blocklyToolboxCategoryContainer {
    outline: none;
  }
  .blocks .blocklyToolboxCategory {
    height: auto;
    margin: 0 0 2px !important;
    padding: 0 !important;
    border-radius: var(--_radius);
    cursor: pointer;
  }
  .blocks .blocklyToolboxCategory:not(.blocklyToolboxSelected):hover {
    background: var(--_hover);
  }
  .blocks .blocklyToolboxSelected {
    background: var(--_category) !important;
  }
  .blocks .blocklyTreeRowContentContainer {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 10px;
  }
  .blocks .blocklyToolboxCategoryIcon {
    width: 12px;
    height: 12px;
    border-radius: 4px;
    background: var(--_category);
    visibility: inherit;
  }
  .blocks .blocklyToolboxSelected .blocklyToolboxCategoryIcon {
    background: #fff;
  }
  .blocks .blocklyToolboxCategoryLabel {
    padding: 0;
    font: 500 13.5px / 20px var(--_font);
  }
  .blocks .blocklyToolboxDelete {
    background: color-mix(in srgb, var(--_danger) 14%, var(--_background));
  }
  .blocks .blocklyFlyoutBackground {
    fill: var(--_background);
    fill-opacity: 1;
  }
  .blocks .blocklyFlyout {
    border-inline-end: 1px solid var(--_border);
  }
  .blocks .blocklyFlyoutLabel text.blocklyFlyoutLabelText {
    fill: var(--_muted);
  }
  .blocks .blocklyFlyoutButton,
  .blocks .blocklyFlyoutButton:hover {
    fill: var(--_category, #c53a6e);
    cursor: pointer;
  }
  .blocks .blocklyFlyoutButtonShadow {
    display: none;
  }
  @container (width < 560px) {
    .blocks .blocklyToolbox {
      padding: 3px;
    }
    .blocks .blocklyTreeRowContentContainer {
      flex-direction: column;
      gap: 1px;
      padding: 5px 2px 3px;
    }
    .blocks .blocklyToolboxCategoryLabel {
      font-size: 10px;
      line-height: 14px;
    }
    .blocks .blocklyToolboxCategoryLabel:dir(ltr) {
      letter-spacing: -0.2px;
    }
  }

  .blocks .injectionDiv .blocklyInputField > text.blocklyText {
    fill: #232838;
  }
  .blocks .injectionDiv .blocklyInputField.bw-hint > text.blocklyText {
    fill: #6f778a;
    font-style: italic;
  }
  .blocks .blocklyIconGroup {
    opacity: 1;
    cursor: pointer;
  }
  .blocks .blocklyIconShape {
    fill: #fff;
    stroke: none;
  }
  .blocks .blocklyWarningIcon .blocklyIconShape {
    fill: #ffd24d;
  }
  .blocks .blocklyIconSymbol {
    fill: #232838;
  }
  .blocks .injectionDiv .blocklyBubble .blocklyBubbleText {
    fill: #232838;
  }
  .blocks .blocklyTextBubble .blocklyEmboss {
    filter: drop-shadow(0 2px 4px #0005);
  }
  .blocks .blocklyTextBubble .blocklyEmboss > * {
    fill: #fff3c9;
  }
  .blocks :is(.blocklyText, .blocklyHtmlInput, .blocklyTextarea) {
    unicode-bidi: plaintext;
  }
  .blocks .blocklyRTL .blocklyBubbleText {
    direction: rtl;
  }
  .blocks .blocklyTextBubble .blocklyEmboss rect {
    stroke: #fff3c9;
    stroke-width: 10px;
  }
  .blocks .injectionDiv .blocklyDisabledPattern > .blocklyPath {
    fill: #757b8a;
    fill-opacity: 0.8;
    stroke: #5b6170;
    stroke-dasharray: 4;
  }
  .blocks .blocklyTextarea {
    color: #232838;
    color-scheme: light;
  }
  .blocks .bw-picked > .blocklyPath:first-of-type,
  .blocks .bw-paused > .blocklyPath:first-of-type,
  .blocks .bw-failed > .blocklyPath:first-of-type {
    stroke: #ffc21a;
    stroke-width: 3px;
  }
  .blocks .bw-paused > .blocklyPath:first-of-type {
    stroke-width: 6px;
    filter: drop-shadow(0 0 6px #ffc21a);
  }
  .blocks .bw-failed > .blocklyPath:first-of-type {
    stroke: #ff4757;
    stroke-width: 6px;
  }
  .blocks .blocklySelected > .blocklyPath.blocklyPathSelected {
    display: none;
  }

  .blocks .blocklyHtmlInput {
    background: #fff;
    color-scheme: light;
  }
  .blocks .blocklyDropDownDiv {
    border-radius: var(--_radius);
    box-shadow: var(--_shadow);
  }
  .blocks .blocklyWidgetDiv .blocklyMenu {
    padding: 4px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
    box-shadow: var(--_shadow);
    font: 13.5px var(--_font);
  }
  .blocks .blocklyMenuItem {
    border-radius: 4px;
  }
  .blocks .blocklyWidgetDiv .blocklyMenuItem {
    color: var(--_text);
  }
  .blocks .blocklyWidgetDiv .blocklyMenuItemDisabled,
  .blocks .blocklyWidgetDiv .blocklyMenuItem .blocklyShortcutContainer .blocklyShortcut {
    color: var(--_muted);
  }
  .blocks .blocklyWidgetDiv .blocklyMenuItemHighlight {
    background: var(--_hover);
  }
  .blocks .blocklyDropDownDiv .blocklyMenuItemHighlight {
    background: #0003;
  }
  .blocks .blocklyMenuSeparator {
    background: color-mix(in srgb, currentColor 30%, transparent);
  }
  .blocks .blocklyMenuItemSelected .blocklyMenuItemCheckbox::before {
    content: '✓' / '';
    padding-inline-start: 6px;
  }
  .blocks .blocklyTooltipDiv {
    padding: 6px 10px;
    border: 0;
    border-radius: var(--_radius);
    background: var(--_text);
    color: var(--_background);
    font: 13px / 1.4 var(--_font);
    opacity: 1;
  }
`;
