import { reportStyles } from '#lesson/marking';

/** The class report's, and what pages with buttons and a lesson in them need besides. */
export const styles = `${reportStyles}
[hidden] { display: none !important; }
button, select, .button { padding: 0.45rem 0.95rem; border: 1px solid var(--border); border-radius: 8px; background: var(--panel); color: inherit; font: inherit; font-weight: 600; text-decoration: none; cursor: pointer; }
button:hover, .button:hover { border-color: var(--accent); }
.primary, .primary:hover { border-color: var(--accent); background: var(--accent); color: var(--panel); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.actions { display: flex; flex-wrap: wrap; gap: 0.5rem; }
.notice { margin-top: 0.75rem; padding: 0.6rem 1rem; border-radius: 10px; background: color-mix(in srgb, var(--warning) 13%, var(--panel)); color: var(--text); }

.message { display: grid; align-content: center; justify-items: start; gap: 0.9rem; max-width: 36rem; min-height: 85dvh; }
.message h1 { font-size: 1.4rem; }
.waiting { margin-top: 40dvh; text-align: center; }

.choosing { max-width: 46rem; padding-block: 1.25rem 0; }
.choosing h1 { font-size: 1.4rem; }
.choices { display: grid; gap: 0.5rem; margin-top: 1rem; padding: 0; border: 0; }
.choices label { display: grid; grid-template-columns: auto 1fr; gap: 0 0.75rem; align-items: center; padding: 0.65rem 1rem; cursor: pointer; }
.choices label:has(:checked) { border-color: var(--accent); box-shadow: 0 0 0 1px var(--accent); }
.choices input { grid-row: span 2; width: 1.1rem; height: 1.1rem; accent-color: var(--accent); }
.choices small { color: var(--muted); }
.choosing .actions { position: sticky; bottom: 0; padding-block: 0.9rem; background: var(--page); }

.top { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 0.75rem 1.5rem; }
#class { padding-top: clamp(1rem, 3vw, 2rem); }
#class section { margin-top: 2rem; }
#fault { position: sticky; top: 0; z-index: 2; margin: 0; border-radius: 0; text-align: center; }
.name { padding: 0; border: 0; background: none; text-align: start; text-decoration: underline var(--border); text-underline-offset: 3px; }
.name:hover { color: var(--accent); text-decoration-color: currentColor; }
tbody th > bdi { color: var(--muted); font-weight: 400; }
.passed { color: var(--success); }
.stuck { color: var(--danger); }
.tag.working { color: var(--accent); }
.words { padding-inline: 0.6rem; color: var(--muted); text-align: start; white-space: nowrap; }
.obstacle { margin-top: 0.75rem; }
.obstacle header { padding: 0.65rem 1rem; border-bottom: 1px solid var(--border); }
.obstacle h3 { font-size: 1rem; }
@media (min-width: 701px) { .obstacle .left li { grid-template-columns: 12rem 5rem 1fr; } }
.empty { padding: 2rem 1rem; text-align: center; }

.stage { display: flex; flex-direction: column; max-width: none; height: max(100dvh, 280px); padding: 0; overflow: clip; }
.stage > :is(bw-lesson, bw-unit) { --bw-frame-border: 0; --bw-frame-radius: 0; flex: 1; height: auto; min-height: 0; }
.strip { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4rem 0.75rem; padding: 0.5rem 0.75rem; border-bottom: 1px solid var(--border); }
.strip h1 { font-size: 1.05rem; }
.strip p { font-size: 0.85rem; }
.strip :is(button, select) { max-width: 100%; padding: 0.3rem 0.7rem; }
`;
