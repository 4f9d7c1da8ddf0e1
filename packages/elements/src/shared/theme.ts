import { css } from 'lit';

/**
 * The look that every element shares. A host sets the `--bw-*` tokens; our own styles read the
 * `--_*` copies, which carry the defaults. The frame restates every inherited text property, so
 * that a host page's CSS stops at the element's edge.
 */
export const theme = css`
  :host {
    display: block;
    box-sizing: border-box;
    min-width: 0;
  }
  :host([hidden]) {
    display: none;
  }
  :host([theme='light']) {
    --bw-color-scheme: light;
  }
  :host([theme='dark']) {
    --bw-color-scheme: dark;
  }

  .frame {
    --_background: var(--bw-background, light-dark(#ffffff, #16181f));
    --_surface: var(--bw-surface, light-dark(#f6f7fa, #1e212b));
    --_border: var(--bw-border, light-dark(#dfe2ea, #323746));
    --_text: var(--bw-text, light-dark(#1b1f2b, #e8eaf1));
    --_muted: var(--bw-muted, light-dark(#5a6275, #a2aabd));
    --_accent: var(--bw-accent, light-dark(#4f46e5, #a3a8ff));
    --_on-accent: var(--bw-on-accent, light-dark(#ffffff, #15162b));
    --_success: var(--bw-success, light-dark(#11733b, #5fd68f));
    --_warning: var(--bw-warning, light-dark(#8a5300, #f2bd57));
    --_danger: var(--bw-danger, light-dark(#bd2130, #ff8f96));
    --_radius: var(--bw-radius, 8px);
    --_font: var(--bw-font, Inter, system-ui, sans-serif);
    --_mono: var(--bw-font-mono, ui-monospace, 'SF Mono', Menlo, Consolas, monospace);
    --_hover: color-mix(in srgb, var(--_text) 7%, transparent);
    --_tint: color-mix(in srgb, var(--_accent) 12%, transparent);
    --_shadow: 0 8px 28px light-dark(#1b1f2b26, #00000080);

    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    isolation: isolate;
    container-type: inline-size;
    border: var(--bw-frame-border, 1px solid var(--_border));
    border-radius: var(--bw-frame-radius, calc(var(--_radius) * 1.5));
    color-scheme: var(--bw-color-scheme, light dark);
    background: var(--_background);
    color: var(--_text);
    accent-color: var(--_accent);
    scrollbar-color: color-mix(in srgb, var(--_muted) 45%, transparent) transparent;
    font: 400 14px / 1.45 var(--_font);
    letter-spacing: normal;
    word-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    cursor: auto;
  }
  /* Arabic has no italics, and a slanted copy is hard to read. */
  .frame:dir(rtl) {
    font-synthesis: weight;
  }

  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      transition: none !important;
      animation: none !important;
    }
  }
`;
