import { css, unsafeCSS } from 'lit';
import { CODE_COLOURS } from '../../shared/code-colours.js';

const CATEGORY_COLOURS = {
  motion: '#4c97ff',
  looks: '#9966ff',
  sound: '#cf63cf',
  events: '#ffbf00',
  control: '#ffab19',
  sensing: '#5cb1d6',
  operators: '#59c059',
  variables: '#ff8c1a',
  list: '#ff661a',
  custom: '#ff6680',
  extension: '#0fbd8c',
};

const colours = [
  ...Object.entries(CATEGORY_COLOURS).map(
    ([name, colour]) => `.prose .block.${name} { --_tone: ${colour} }`,
  ),
  ...Object.entries(CODE_COLOURS).map(
    ([name, { color }]) => `.prose .py-${name} { color: ${color} }`,
  ),
];

const text = css`
  .prose,
  .prose .flow {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    min-width: 0;
    line-height: 1.55;
  }
  .prose {
    width: 100%;
  }
  .prose p:empty,
  .prose thead:not(:has(th:not(:empty))) {
    display: none;
  }
  .prose h4 {
    margin: 6px 0 -2px;
    font-size: 14.5px;
    font-weight: 650;
    line-height: 1.35;
  }
  .prose h4:first-child {
    margin-top: 0;
  }
  .prose :is(ul, ol) {
    padding-inline-start: 22px;
  }
  .prose :is(li + li, li > * + :is(p, figure, pre, ul, ol), li > figure, blockquote > * + *) {
    margin-top: 5px;
  }
  .prose hr {
    width: 100%;
    margin: 4px 0;
    border: solid var(--_border);
    border-width: 1px 0 0;
  }
  .prose :is(code, kbd) {
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--_hover);
    box-decoration-break: clone;
    unicode-bidi: plaintext;
  }
  .prose kbd {
    border: solid var(--_border);
    border-width: 1px 1px 2px;
    font: 500 12px var(--_font);
  }
  /* White on Scratch's colours is too faint for small text. */
  .prose .block {
    padding: 1px 6px;
    background: color-mix(in srgb, var(--_tone) 72%, white);
    color: #14161d;
    font: 500 13px var(--_font);
  }
  .prose .term {
    color: var(--_accent);
    font-weight: 600;
  }
  .prose .absent {
    color: var(--_muted);
    font-style: italic;
  }
  .prose .embed {
    display: block;
    padding: 7px 10px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
    font-weight: 500;
    text-decoration: none;
  }
  .prose .embed:hover {
    text-decoration: underline;
  }
  .prose .embed + .embed {
    margin-top: 6px;
  }
  .prose .embed::after {
    content: '\\a0↗' / '';
  }
  .prose blockquote {
    margin: 0;
    padding-inline-start: 10px;
    border-inline-start: 3px solid var(--_border);
  }
  .prose table {
    display: block;
    overflow-x: auto;
    overflow-wrap: break-word;
    border-collapse: collapse;
  }
  .prose :is(th, td) {
    padding: 4px 8px;
    border-bottom: 1px solid var(--_border);
    text-align: start;
  }
`;

const figures = css`
  /* Pictures are made for a white page. */
  .prose img {
    max-width: 100%;
    border-radius: 5px;
    background: white;
    vertical-align: middle;
  }
  .prose .enlarge {
    display: inline-block;
    max-width: 100%;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    vertical-align: middle;
    outline-offset: 2px;
    cursor: zoom-in;
  }
  .prose .enlarge img {
    display: block;
    box-shadow: 0 0 0 1px var(--_border);
  }
  .prose .enlarged {
    max-width: calc(100vw - 16px);
    padding: 4px 12px 12px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--_background);
    color: inherit;
    box-shadow: var(--_shadow);
    text-align: end;
    cursor: zoom-out;
  }
  .prose .enlarged::backdrop {
    background: #0008;
  }
  .prose .enlarged > div {
    max-height: calc(100dvh - 100px);
    overflow: auto;
  }
  .prose .enlarged img {
    width: auto;
    max-width: max(100%, 720px);
  }
  .prose .enlarged > div > svg {
    width: calc(var(--_width) * 1.25);
    direction: ltr;
  }

  .prose figure {
    min-width: 0;
    margin: 0;
  }
  .prose .scripts {
    position: relative;
    display: grid;
    gap: 12px;
    padding-block: 2px;
    overflow-x: auto;
    container-type: inline-size;
    direction: ltr;
  }
  .prose .scripts .enlarge {
    justify-self: start;
    max-width: none;
    outline-offset: -2px;
  }
  /* A script shrinks to fit for as long as it can be read, and then it scrolls. */
  .prose .scripts svg {
    display: block;
    width: clamp(var(--_width) * 0.68, 100cqi, var(--_width));
  }
  .prose svg .sb3-diff {
    stroke: var(--_text);
    stroke-width: 3.5px;
    stroke-linejoin: round;
  }
  .prose svg .sb3-diff-del {
    stroke-width: 2px;
  }

  .prose :is(.listing, pre:not(figure *)) {
    overflow: hidden;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
    direction: ltr;
  }
  .prose pre:not(figure *) {
    padding: 8px 10px;
  }
  .prose figcaption {
    padding: 3px 10px;
    border-bottom: 1px solid var(--_border);
    background: var(--_surface);
    color: var(--_muted);
    font: 12px / 1.6 var(--_mono);
  }
  .prose .listing code {
    display: block;
    padding: 7px 0;
    background: none;
  }
  /* Where a line of Python starts matters, so the rest of a long one hangs further in. */
  .prose .listing code > * {
    --_hang: calc(min(var(--_indent) + 2, 12) * 1ch + var(--_gutter, 0px));
    display: block;
    padding: 0 8px 0 calc(10px + var(--_hang));
    color: inherit;
    text-indent: calc(-1 * var(--_hang));
  }
  .prose [data-line] {
    --_gutter: calc(3ch + 5px);
  }
  .prose .listing mark {
    background: light-dark(#ffc21a30, #ffc21a1f);
    box-shadow: inset 3px 0 #ffc21a;
  }
  .prose [data-line]::before {
    content: attr(data-line) / '';
    display: inline-block;
    width: 3ch;
    margin-block: 0;
    margin-inline: -5px 10px;
    color: var(--_muted);
    text-align: end;
    text-indent: 0;
  }
`;

const boxes = css`
  .prose :is(.task, .fold, .choice) {
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
  }
  /* Only the first lines make room for the box, which leaves the whole width to the blocks. */
  .prose .task {
    position: relative;
    padding: 10px;
    border-inline-start: 3px solid var(--_accent);
    background: var(--_surface);
  }
  .prose .task:has(> :checked) {
    border-inline-start-color: var(--_success);
    accent-color: var(--_success);
  }
  .prose input {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 2px 0 0;
    outline-offset: 2px;
    cursor: pointer;
  }
  .prose .task > input {
    position: absolute;
    inset-inline-end: 10px;
  }
  .prose .task > .flow > :is(p, h4):first-child::before {
    content: '';
    float: inline-end;
    width: 26px;
    height: 20px;
  }
  .prose .task > .flow > :not(p, h4):first-child {
    margin-inline-end: 26px;
  }

  .prose summary {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 32px;
    padding: 5px 10px;
    border-radius: var(--_radius);
    font-weight: 500;
    list-style: none;
  }
  .prose summary::-webkit-details-marker {
    display: none;
  }
  .prose summary:hover {
    background: var(--_hover);
  }
  .prose details > .flow {
    padding: 2px 10px 10px;
  }
  .prose .fold {
    background: var(--_background);
  }
  .prose .fold[open] > summary > .icon {
    rotate: 180deg;
  }
  .prose .clues {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .prose .task .clues {
    margin-inline: -6px;
  }
  .prose .clues > details {
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_warning) 11%, transparent);
  }
  .prose .clues > details > summary {
    color: var(--_warning);
  }
  .prose .clues > :not([open]) ~ :not([open]),
  .prose [open] > summary > .while-shut,
  .prose :not([open]) > summary > .while-open {
    display: none;
  }

  .prose .callout {
    --_tone: var(--_accent);
    gap: 6px;
    padding: 9px 10px;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_tone) 9%, transparent);
  }
  .prose :is(.is-tip, .is-save) {
    --_tone: var(--_success);
  }
  .prose :is(.is-debug, .is-warning) {
    --_tone: var(--_danger);
  }
  .prose :is(.label, .verdict, .callout > h4) {
    color: var(--_tone);
    font-weight: 600;
  }
  .prose :is(.label, .verdict) {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .prose :is(.is-challenge, .is-output):not(:only-child) {
    padding: 10px;
    border: 1px dashed var(--_muted);
    border-radius: var(--_radius);
  }
  @media screen {
    .prose .is-print-only {
      display: none;
    }
  }

  .prose .choice {
    --_tone: var(--_warning);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .prose .choice.right {
    --_tone: var(--_success);
  }
  .prose .choice > label {
    display: flex;
    gap: 8px;
    padding: 8px 10px;
    cursor: pointer;
  }
  .prose .choice > label > .flow {
    flex: 1;
  }
  .prose .choice > :not(label) {
    padding: 0 10px 8px;
  }
  .prose .choice:has(:checked) {
    border-color: var(--_tone);
    background: color-mix(in srgb, var(--_tone) 8%, transparent);
    accent-color: var(--_tone);
  }
  .prose .choice:not(:has(:checked)) > :not(label),
  .prose .quiz:not(:has(:checked)) .is-feedback {
    display: none;
  }
`;

export const proseStyles = css`
  ${text} ${figures} ${boxes} ${unsafeCSS(colours.join('\n'))}
`;
