import { css } from 'lit';

/** Where each part goes. --_cut and --_covered come from in-view.ts. */
export const layoutStyles = css`
  /* Unlike hidden, this lets Check stick to the window's edge. */
  .frame {
    overflow: clip;
  }
  .content,
  .body {
    display: contents;
  }
  .layout {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: 'guide bench' minmax(0, 1fr) 'foot bench' auto / clamp(290px, 27%, 400px) minmax(
        0,
        1fr
      );
    min-width: 0;
    min-height: 0;
  }
  /* It is a line through Check, so that only what cuts it off above or below counts. */
  .ruler {
    position: absolute;
    inset-block: 0;
    inset-inline-start: 40px;
    display: grid;
    width: 1px;
    pointer-events: none;
  }
  .guide {
    display: flex;
    grid-area: guide;
    min-height: 0;
  }
  .guide > .scroll {
    position: relative;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .foot {
    grid-area: foot;
  }
  .bench {
    --bw-frame-border: 0;
    --bw-frame-radius: 0;
    display: flex;
    grid-area: bench;
    min-width: 0;
    min-height: 0;
    border-inline-start: 1px solid var(--_border);
  }
  .side {
    display: flex;
    flex: 0 0 clamp(300px, 32%, 480px);
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    border-inline-start: 1px solid var(--_border);
  }
  [role='tabpanel'] {
    display: flex;
    flex-direction: column;
  }
  /* A pack has only the lesson's own languages. */
  #work::part(language) {
    display: none;
  }
  #work,
  [role='tabpanel'],
  .side :is(bw-test-panel, bw-code-view, bw-chat-panel, bw-scratch-stage) {
    flex: 1 1 0;
    width: auto;
    min-width: 0;
    height: auto;
    min-height: 0;
  }

  @container (width > 700px) {
    .content {
      display: flex;
      flex: 1 1 680px;
      height: 680px;
      min-height: 0;
      container-type: size;
    }
    /* Check rises by what is out of sight, until the step would have no room left. */
    .foot {
      padding-bottom: min(var(--_cut, 0px), 420px);
    }
  }
  /* Where room is short, the buttons beside Check serve for a warning's own. */
  @container (height <= 560px) {
    .standing > button {
      display: none;
    }
  }
  @container (width <= 480px) {
    .standing > button {
      display: none;
    }
  }
  @container (width > 1120px) {
    .python .side {
      flex-basis: clamp(340px, 40%, 560px);
    }
    .layout.scratch {
      grid-template-columns: clamp(280px, 21%, 400px) minmax(0, 1fr);
    }
    .scratch .side {
      flex-basis: clamp(300px, 31%, 482px);
      background: var(--_surface);
    }
    .scratch .side:has(.replay) {
      flex-basis: min(45%, 482px);
    }
    .scratch .side bw-scratch-stage {
      flex: 0 1 auto;
      border-bottom: 1px solid var(--_border);
    }
  }
  @container (width <= 1120px) {
    .bench {
      flex-direction: column;
    }
    .side {
      flex-basis: 42%;
      border-top: 1px solid var(--_border);
      border-inline-start: 0;
    }
  }
  @container (700px < width <= 1120px) {
    /* Blocks need the whole height, so the stage joins the instructions. */
    @container (height > 460px) {
      .layout.scratch {
        grid-template:
          'side work' minmax(0, var(--_side, min(42%, 316px))) 'guide work' minmax(60px, 1fr)
          'foot work' auto / 300px minmax(0, 1fr);
      }
      .scratch:has(.replay) {
        --_side: min(58%, 340px);
      }
      .scratch:has(:not([hidden]) > #assistant) {
        --_side: 58%;
      }
      .scratch .bench {
        display: contents;
      }
      .scratch .side {
        grid-area: side;
        border-top: 0;
        border-bottom: 1px solid var(--_border);
      }
      .scratch #work {
        grid-area: work;
        border-inline-start: 1px solid var(--_border);
      }
    }
    /* A phone on its side has room for one of the two at a time. */
    @container (height <= 460px) {
      .bench {
        overflow-y: auto;
      }
      .bench > #work:not(:only-child),
      .bench > .side {
        flex: 1 0 calc(100cqh - 52px);
      }
    }
  }
  @container (width <= 700px) {
    .layout {
      display: flex;
      flex: 1 1 auto;
      flex-direction: column;
    }
    /* This scrolls if the host fixes the height. Otherwise the page does. */
    .body {
      display: block;
      flex: 1 1 auto;
      overflow-y: auto;
      isolation: isolate;
    }
    .step,
    .results,
    .watch,
    .side {
      scroll-margin-block: 64px;
    }
    .actions,
    .foot:has(.warns) {
      position: sticky;
      bottom: var(--_covered, 0);
    }
    .foot:not(:has(.warns)) {
      display: contents;
    }
    .foot:not(:has(.warns)) > * {
      background: var(--_surface);
      box-shadow: 0 -1px var(--_border);
    }
    .standing:has(p) {
      position: relative;
      padding-block: 6px;
    }
    .standing.warns {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      column-gap: 10px;
    }
    .bench {
      border-top: 1px solid var(--_border);
      border-inline-start: 0;
    }
    /* A canvas takes every touch, so it leaves some of the window to scroll by. */
    #work,
    .side {
      flex: none;
      height: clamp(240px, 100svh - 130px, var(--_height));
      @media (max-device-height: 480px) {
        height: 240px;
      }
    }
    #work {
      --_height: 500px;
    }
    .scratch #work {
      --_height: 600px;
    }
    .blocksworld #work {
      --_height: 440px;
    }
    .side {
      --_height: 400px;
    }
  }
`;
