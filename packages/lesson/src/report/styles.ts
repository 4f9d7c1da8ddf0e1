/** What every report has. The colours are those of the elements. */
export const pageStyles = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7fa, #16181f);
  --panel: light-dark(#ffffff, #1e212b);
  --border: light-dark(#dfe2ea, #323746);
  --text: light-dark(#1b1f2b, #e8eaf1);
  --muted: light-dark(#5a6275, #a2aabd);
  --accent: light-dark(#4f46e5, #a3a8ff);
  --success: light-dark(#11733b, #5fd68f);
  --warning: light-dark(#8a5300, #f2bd57);
  --danger: light-dark(#bd2130, #ff8f96);
}
* { box-sizing: border-box; margin: 0; }
body { background: var(--page); color: var(--text); font: 15px/1.5 Inter, system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 62rem; margin: auto; padding: clamp(1rem, 4vw, 3rem); }
section { margin-top: 2.5rem; }
h1 { font-size: clamp(1.6rem, 5vw, 2.2rem); line-height: 1.2; }
h2 { margin-bottom: 0.75rem; font-size: 1.2rem; break-after: avoid; }
h4 { margin-top: 0.75rem; font-size: 0.85rem; }
a { color: inherit; font-weight: 600; text-decoration-color: var(--border); text-underline-offset: 3px; }
a:hover { color: var(--accent); text-decoration-color: currentColor; }
p, dt { color: var(--muted); }
.kicker { color: var(--accent); font-weight: 600; }
.panel, .figures div { border: 1px solid var(--border); border-radius: 12px; background: var(--panel); }
.said { white-space: pre-line; }

.figures { display: grid; grid-template-columns: repeat(4, 1fr); gap: 0.75rem; margin-top: 1.5rem; }
.figures div { padding: 0.75rem 1rem; }
.figures dd { font-size: 1.6rem; font-weight: 700; line-height: 1.3; }

.tag, .sign { background: color-mix(in srgb, currentColor 11%, transparent); color: var(--muted); font-weight: 600; }
.tag { padding: 0.1rem 0.55rem; border-radius: 1rem; font-size: 0.8rem; white-space: nowrap; }
.sign { display: inline-grid; place-items: center; flex: none; width: 1.5rem; height: 1.5rem; border-radius: 6px; line-height: 1; }
.pass { color: var(--success); }
.fail, .unreadable, .timed-out { color: var(--danger); }
.look, .needs-look, .doubled, .unmatched { color: var(--warning); }

.scroll { overflow-x: auto; }
table { width: 100%; border-spacing: 0; overflow-wrap: normal; font-variant-numeric: tabular-nums; }
tbody tr > * { border-top: 1px solid var(--border); }
tr { break-inside: avoid; }
th, td { padding: 0.35rem 0.3rem; text-align: center; }
thead th { padding-block: 0.6rem; color: var(--muted); font-size: 0.85rem; }
th:first-child { position: sticky; inset-inline-start: 0; min-width: 8.5rem; padding-inline-start: 1rem; background: var(--panel); text-align: start; overflow-wrap: anywhere; }
.number { padding-inline: 0.4rem 1rem; text-align: end; white-space: nowrap; }
.none { color: var(--muted); text-align: start; }
.legend { display: flex; flex-wrap: wrap; gap: 0.4rem 1.25rem; margin-top: 0.75rem; font-size: 0.85rem; }
`;

/** Paper is always light. */
export const styles = `${pageStyles}
.left, .failures, .faults { padding: 0; list-style: none; }
.left li, .failures li { display: grid; gap: 0.15rem 1rem; padding: 0.65rem 1rem; break-inside: avoid; }
:is(.left, .failures) li + li { border-top: 1px solid var(--border); }
.left li { grid-template-columns: 12rem 8rem 1fr; }
.failures li { grid-template-columns: 1fr 30%; align-items: center; }
.failures p { grid-column: 1 / -1; }
.bar { width: 100%; height: 8px; border-radius: 4px; background: var(--border); fill: var(--danger); }

.key { margin-bottom: 1rem; padding-inline-start: 0; columns: 18rem; list-style-position: inside; }
.key li { break-inside: avoid; }
.key ::marker { color: var(--muted); font-weight: 600; }

article { display: flex; align-items: start; gap: 1rem 1.25rem; margin-top: 0.75rem; padding: 1rem; break-inside: avoid; scroll-margin: 1rem; }
article:target { outline: 2px solid var(--accent); }
article > div { flex: 1; min-width: 0; }
article img { flex: none; width: 280px; height: auto; border: 1px solid var(--border); border-radius: 8px; background: var(--page); }
article header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.6rem; }
article strong { margin-inline-start: auto; font-size: 1.15rem; }
.path { font-size: 0.8rem; }
.faults li { display: flex; gap: 0.6rem; margin-top: 0.75rem; }
.faults dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 0.75rem; font-size: 0.9rem; }

@media screen and (max-width: 700px) {
  .figures { grid-template-columns: 1fr 1fr; }
  .left li { grid-template-columns: 1fr auto; }
  .left p { grid-column: 1 / -1; }
  article { flex-direction: column; align-items: stretch; }
  article img { width: 100%; max-width: 400px; }
  .faults dl { grid-template-columns: 1fr; }
}
@media print {
  :root { color-scheme: light; --page: #fff; font-size: 12px; print-color-adjust: exact; }
  body { font-size: 1rem; }
  main { max-width: none; padding: 0; }
  a { text-decoration: none; }
  .scroll { overflow: visible; }
  th:first-child { position: static; background: none; }
  td { padding-inline: 1px; }
  article img { width: 200px; }
}
`;
