import { css } from 'lit';

export const styles = css`
  /* Unlike hidden, this lets a lesson's Check stick to the window's edge. */
  .frame {
    overflow: clip;
  }
  .content {
    display: contents;
  }
  bw-lesson {
    --bw-frame-border: 0;
    --bw-frame-radius: 0;
    flex: 1 1 auto;
    min-height: 0;
  }

  .badge {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 28px;
    min-width: 0;
    height: 28px;
    min-height: 0;
    padding: 0;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    color: var(--_muted);
    font-size: 13px;
    font-weight: 600;
  }
  .badge.begun,
  .begun > .badge {
    border-color: transparent;
    background-color: var(--_tint);
    color: var(--_accent);
  }
  .badge.passed,
  .passed > .badge {
    border-color: transparent;
    background-color: color-mix(in srgb, var(--_success) 14%, transparent);
    color: var(--_success);
  }
  :is(.badge, .done) > .icon {
    stroke-width: 2.8;
  }
  .badge[aria-current] {
    border: 2px solid var(--_accent);
  }
  .badge.new[aria-current] {
    color: var(--_accent);
  }

  .progress {
    display: grid;
    flex: none;
    gap: 4px;
  }
  .progress > p {
    display: flex;
    justify-content: space-between;
    gap: 14px;
    font-weight: 500;
    white-space: nowrap;
  }
  .mark {
    color: var(--_muted);
  }
  progress {
    width: 100%;
    height: 6px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: var(--_border);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--_success);
  }
  progress::-moz-progress-bar {
    background: var(--_success);
  }

  .bar {
    gap: 12px;
    background: var(--_surface);
  }
  .dots {
    display: flex;
    gap: 6px;
    min-width: 0;
    padding: 2px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .place {
    min-width: max-content;
    color: var(--_muted);
  }
  .bar .progress {
    gap: 2px;
    font-size: 12px;
  }
  .bar progress {
    width: 0;
    min-width: 100%;
    height: 4px;
  }
  .onward:dir(rtl) > .icon {
    scale: -1 1;
  }

  .scroll {
    flex-basis: auto;
  }
  .contents {
    gap: 16px;
    max-width: 680px;
    margin-inline: auto;
    padding: 32px 20px;
    overflow-wrap: anywhere;
  }
  .contents h2 {
    outline: none;
    font-size: 24px;
    line-height: 1.2;
  }
  .description {
    color: var(--_muted);
    font-size: 15px;
    white-space: pre-line;
  }
  .done {
    display: flex;
    align-items: center;
    gap: 8px;
    font-weight: 600;
  }
  ol {
    display: grid;
    gap: 6px;
    padding: 0;
    list-style: none;
  }
  li > button {
    gap: 12px;
    width: 100%;
    padding-block: 9px;
    padding-inline: 10px 14px;
    text-align: start;
    white-space: normal;
  }
  .title {
    flex: 1;
    font-size: 15px;
  }
  .state {
    flex: none;
    color: var(--_muted);
    font-size: 13px;
    font-weight: 400;
  }
  .passed > .state {
    color: var(--_success);
  }

  @container (width < 900px) {
    .bar :is(.mark, .place) {
      display: none;
    }
    .dots {
      flex: 1;
    }
  }
  @container (width < 640px) {
    .bar {
      gap: 8px;
    }
    .dots {
      display: none;
    }
    .bar .place {
      display: block;
    }
    /* The button's title names it. */
    .label {
      display: none;
    }
    .bar > button {
      padding: 0;
    }
    .contents {
      padding: 20px 14px;
    }
    li > button {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 0 12px;
    }
    li .badge {
      grid-row: span 2;
    }
  }
`;
