import { css } from 'lit';

export const styles = css`
  :host {
    height: 560px;
  }
  .editor {
    display: grid;
    flex: 1;
    grid-template: 'sprites' auto 'work' minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    outline: none;
  }
  .sprites {
    grid-area: sprites;
  }
  .work {
    display: flex;
    grid-area: work;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    container: work / inline-size;
  }
  .stage-box {
    --bw-frame-border: 0;
    --bw-frame-radius: 0;
    display: none;
    grid-area: stage;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  ::slotted(*) {
    flex: 0 1 auto;
    width: auto !important;
    min-height: 0;
  }
  :is(.beside, .above, .turned) > .stage-box {
    display: flex;
  }
  .beside {
    grid-template:
      'work stage' minmax(0, max-content) 'work sprites' minmax(240px, 1fr) / minmax(0, 1fr)
      clamp(320px, 31%, 482px);
  }
  .beside > .work {
    border-inline-end: 1px solid var(--_border);
  }
  .above {
    grid-template: 'sprites stage' auto 'work work' minmax(0, 1fr) / minmax(0, 1fr) 46%;
  }
  .above > .sprites {
    contain: size;
    border-inline-end: 1px solid var(--_border);
  }
  .beside > .sprites,
  .above > .work {
    border-top: 1px solid var(--_border);
  }
  .turned {
    grid-template: 'sprites' auto 'stage' minmax(0, 1fr) / minmax(0, 1fr);
  }
  .turned > .work {
    display: none;
  }
  .turn {
    min-height: 38px;
    border-radius: 19px;
  }

  .sections {
    padding-inline: 4px 6px;
    gap: 2px;
  }
  .sections [aria-selected='true'] .icon {
    color: var(--_accent);
  }
  .sections > .hint {
    flex: 0 1000 auto;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tips {
    gap: 2px;
    padding-inline: 6px;
    color: var(--_muted);
  }
  .view-switch {
    display: flex;
    margin-inline: 4px;
    padding: 2px;
    border-radius: calc(var(--_radius) + 2px);
    background: var(--_hover);
    font-size: 13px;
  }
  .view-switch > button {
    min-height: 28px;
    padding-inline: 8px;
  }
  .view-switch > [aria-pressed='true'] {
    background-color: var(--_background);
    box-shadow: 0 1px 2px #0003;
  }

  .scripts {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .pane {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .canvas-pane {
    flex-grow: 1.9;
  }
  .canvas-pane:not([hidden]) + .text-pane {
    border-inline-start: 1px solid var(--_border);
  }
  .text-pane:has(:focus-visible) {
    box-shadow: inset 0 2px var(--_accent);
  }

  .verdict {
    padding: 6px 14px;
    border-top: 1px solid var(--_border);
    background: color-mix(in srgb, var(--_danger) 10%, var(--_background));
    font-size: 13px;
  }
  .problems {
    flex: none;
    max-height: 112px;
    padding: 4px;
    overflow: auto;
    border-top: 1px solid var(--_border);
    font-size: 13px;
  }
  .problems li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 4px;
  }
  .problems .quiet {
    flex: 1 1 260px;
    justify-content: start;
    gap: 8px;
    padding-block: 4px;
    font-weight: 400;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .problems [role='img'] {
    display: flex;
  }
  :is(.verdict, .problems) b {
    margin-inline-end: 4px;
    font-weight: 600;
  }

  /* Words that give way to their icons stay for screen readers. */
  @container work (width < 860px) {
    .sections:has(#tab-manifest) :is(#tab-manifest, .quiet:not(.view-switch *)) .word {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container work (width < 700px) {
    .view-switch .word {
      position: absolute;
      clip-path: inset(50%);
    }
    .scripts:has(> .canvas-pane:not([hidden])) {
      flex-direction: column;
    }
    .canvas-pane:not([hidden]) + .text-pane {
      border-top: 1px solid var(--_border);
      border-inline-start: 0;
    }
  }
  @container work (width < 560px) {
    .sections .word {
      position: absolute;
      clip-path: inset(50%);
    }
    .sections :is([role='tab'], .quiet) {
      padding-inline: 6px;
    }
    .view-switch {
      margin: 0;
    }
    .scripts {
      flex-direction: column;
    }
  }
`;
