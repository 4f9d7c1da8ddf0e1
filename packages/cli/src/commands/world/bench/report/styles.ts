import { pageStyles } from '#lesson/reporting';

export const styles = `${pageStyles}
[hidden] { display: none !important; }
main { max-width: 70rem; }
h1 + p { margin-top: 0.4rem; }
h1 + .scroll { margin-top: 1.5rem; }
small { color: var(--muted); font-size: 0.8rem; font-weight: 400; }
th small { display: block; }
tbody th { padding-block: 0.5rem; font-weight: 600; }
button { color: inherit; font: inherit; cursor: pointer; }
summary { cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
.figures { grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); }
.notes { margin-top: 1rem; padding-inline-start: 1.2rem; color: var(--muted); }
.method p { max-width: 46rem; margin-top: 0.5rem; }
.more { margin-top: 1rem; }
.more summary { color: var(--accent); font-weight: 600; }
.more .panel { margin-top: 0.75rem; }

.run-0 { --colour: light-dark(#7c75f0, #7d82e8); }
.run-1 { --colour: light-dark(#f0a030, #c98420); }
.run-2 { --colour: light-dark(#2fb5a8, #219a8f); }
.run-3 { --colour: light-dark(#ea7cb0, #c9608f); }
.run-4 { --colour: light-dark(#8fb83c, #759a2a); }
.run-5 { --colour: light-dark(#94a0b4, #74809a); }
.solved { --colour: #5cc689; }
.rightly_declared { --colour: #a9e3c0; }
.wrongly_declared { --colour: #c9a4f0; }
.bad_plan { --colour: #f2838b; }
.gave_up { --colour: #f5b68a; }
.out_of_steps { --colour: #f0d264; }
.cut_off { --colour: #aab3c5; }
.key-item i { display: inline-block; width: 0.7rem; height: 0.7rem; margin-inline-end: 0.4rem; border-radius: 3px; background: var(--colour); }
.legend { align-items: center; margin: 0 0 0.75rem; }

.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr)); gap: 0 1.5rem; }
.pair section { display: flex; flex-direction: column; }
.chart { flex: 1; padding: 1rem; break-inside: avoid; }
.chart dl { display: grid; grid-template-columns: fit-content(30%) 1fr; align-items: center; gap: 0.8rem 1rem; }
.chart dt { color: var(--text); font-size: 0.9rem; line-height: 1.2; overflow-wrap: break-word; }
.measure { display: grid; grid-template-columns: 1fr 2.7rem 3.4rem; align-items: center; font-size: 0.85rem; font-variant-numeric: tabular-nums; text-align: end; white-space: nowrap; }
.track { position: relative; height: 14px; border-radius: 3px; background: color-mix(in srgb, var(--border) 55%, transparent); }
.fill { display: block; height: 100%; border-radius: 3px; background: var(--colour); }
.range { position: absolute; top: 3px; bottom: 3px; border-inline: 1px solid var(--text); background: linear-gradient(var(--text) 0 0) center / 100% 1px no-repeat; }
.stacked { display: flex; gap: 2px; }
.stacked span { flex-basis: 0; min-width: 1.2em; padding: 0.15rem 0; border-radius: 3px; background: var(--colour); color: #1b1f2b; font-size: 0.8rem; font-weight: 600; text-align: center; white-space: nowrap; }

#attempts :is(td, th) { padding-inline-end: 0.8rem; text-align: start; }
#attempts th:first-child { width: 19rem; }
button.sign { width: 1.9rem; height: 1.9rem; margin: 2px; padding: 0; border: 0; }
button.sign:hover { outline: 2px solid; }

dialog { width: min(68rem, 100vw - 2rem); max-width: none; height: min(44rem, 100dvh - 2rem); max-height: none; margin: auto; padding: 0; color: inherit; overflow: hidden; }
dialog[open] { display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 5fr); }
dialog::backdrop { background: #0009; }
dialog header { display: flex; grid-column: 1 / -1; align-items: start; justify-content: space-between; gap: 1rem; padding: 0.8rem 1rem; border-bottom: 1px solid var(--border); }
dialog h2 { margin: 0; font-size: 1.1rem; }
dialog p { font-size: 0.9rem; white-space: pre-wrap; }
#note, #goal { flex: none; max-height: 4.5em; overflow-y: auto; }
#close, .controls button { flex: none; min-width: 2.25rem; height: 2.25rem; padding: 0 0.8rem; border: 1px solid var(--border); border-radius: 8px; background: none; }
#play { width: 4.75rem; border: 0; background: var(--accent); color: var(--panel); font-weight: 600; }
.stage { display: flex; flex-direction: column; gap: 0.6rem; min-height: 0; padding: 1rem; background: var(--page); }
.controls { display: flex; align-items: center; gap: 0.4rem; font-variant-numeric: tabular-nums; white-space: nowrap; }
.controls input { flex: 1; min-width: 0; accent-color: var(--accent); }
#goal { color: var(--text); }
#world { flex: 1; width: 100%; min-height: 0; margin: auto; }
#world :is(g, path) { transition: transform 0.35s; }
#world g rect { fill: light-dark(oklch(0.85 0.11 var(--hue)), oklch(0.76 0.12 var(--hue))); stroke: oklch(0.66 0.13 var(--hue)); }
#world text { fill: #1b1f2b; font-size: 17px; font-weight: 600; text-anchor: middle; dominant-baseline: central; }
#world .unseen rect { fill: var(--panel); stroke: var(--muted); stroke-dasharray: 4 3; }
#world .unseen text, #world .place, .ground { fill: var(--muted); }
#world .place { font-size: 13px; }
.arm { fill: none; stroke: var(--muted); stroke-width: 5; stroke-linecap: round; }
#transcript { padding: 0.5rem; overflow-y: auto; list-style: none; font-size: 0.9rem; }
#transcript :is(.text, details, button) { padding: 0.35rem 0.6rem; }
#transcript summary { color: var(--muted); }
.text p { color: var(--text); }
.step button { display: block; width: 100%; border: 0; border-radius: 8px; background: none; text-align: start; overflow-wrap: anywhere; }
.step button:hover, .step[aria-current] button { background: color-mix(in srgb, var(--accent) 12%, transparent); }
.step code { font: 600 0.85rem ui-monospace, Menlo, Consolas, monospace; }
.step span { display: block; color: var(--muted); font-size: 0.8rem; }
.step:not([aria-current]) span { max-height: 3em; overflow: hidden; }
.refused, .refused span { color: var(--danger); }

@media (max-width: 700px) {
  .figures > :first-child { grid-column: 1 / -1; }
  #attempts th:first-child { width: 11.5rem; }
  dialog { width: 100vw; height: 100dvh; border: 0; border-radius: 0; }
  dialog[open] { grid-template: auto minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr); }
}
@media (prefers-reduced-motion: reduce) {
  #world * { transition: none !important; }
}
@media print {
  :root { color-scheme: light; --page: #fff; print-color-adjust: exact; }
}
`;
