import { html, type TemplateResult } from 'lit';

/** Draws a path on a 24 by 24 grid, in the colour of the text. It is hidden from screen readers. */
export const icon = (path: string): TemplateResult =>
  html`<svg
    class="icon"
    ?data-turns=${path === UNDO || path === REDO}
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d=${path} />
  </svg>`;

/** A button that shows only an icon. The label is its tooltip and its accessible name. */
export const iconButton = (
  path: string,
  label: string,
  onClick: (event: MouseEvent) => void,
  { disabled = false } = {},
): TemplateResult =>
  html`<button
    class="quiet square"
    title=${label}
    aria-label=${label}
    ?disabled=${disabled}
    @click=${onClick}
  >
    ${icon(path)}
  </button>`;

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';

export const ALERT = `${RING}M12 7.5v5M12 16.2v.1`;
export const BLOCKS = 'M4 4h7v7H4zM13 13h7v7h-7zM4 13h7v7H4zM16.5 3.5l4 4-4 4-4-4z';
export const BULB = 'M9.5 20.5h5M9 17v-1.5c0-1.5-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 5-3 6.5V17z';
export const EXPAND = 'M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6';
export const COLLAPSE = 'M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6';
export const RESTART = 'M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14';
export const CHECK = 'M5 12.5l4.5 4.5L19 7.5';
export const CHEVRON = 'M7 10l5 5 5-5';
export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const CODE = 'M8 7l-5 5 5 5M16 7l5 5-5 5';
export const COPY = 'M9 9h11v11H9zM15 5V4H4v11h1';
export const DOWNLOAD = 'M12 4v11M7 11l5 5 5-5M5 20h14';
export const FOLDER = 'M3 5.5h6.5l2 2.5H21v11H3z';
export const FIT = 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5';
export const INFO = `${RING}M12 11.5v5M12 7.8v.1`;
export const MINUS = 'M5 12h14';
export const PLAY = 'M7 4.5v15l12-7.5z';
export const PLUG = 'M9 3v4M15 3v4M6 7h12v4a6 6 0 0 1-12 0zM12 17v4';
export const PLUS = 'M5 12h14M12 5v14';
export const REDO = 'M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13';
export const SEARCH = 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l5 5';
export const SETTINGS = 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4v6M9 14v6';
export const STEP = 'M5 5v14l10-7zM19 5v14';
export const STOP = 'M6 6h12v12H6z';
export const TRASH = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const UNDO = 'M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11';
