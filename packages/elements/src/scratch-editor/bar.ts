import { MANIFEST_FILE } from '#sb3/editing';
import { html, nothing, type TemplateResult } from 'lit';
import { BLOCKS, CODE, icon, iconButton, REDO, SETTINGS, UNDO } from '../shared/icons.js';
import { renderTabs } from '../shared/tabs.js';
import type { EditorContext } from './context.js';
import { BLOCK, BRUSH, LETTERS, SIDE_BY_SIDE, SPEAKER } from './icons.js';
import type { Translator } from './messages.js';
import type { Panes, View } from './panes.js';
import type { ProblemList } from './problems.js';

interface Bar {
  context: EditorContext;
  panes: Panes;
  problems: ProblemList;
  view: View;
  setView(view: View): void;
}

const VIEWS = { blocks: BLOCK, text: CODE, both: SIDE_BY_SIDE };

const labelled = (path: string, label: string) =>
  html`${icon(path)}<span class="word">${label}</span>`;

function renderSections(t: Translator, { context, panes, problems, view }: Bar): TemplateResult {
  const costumes = t(context.project.target?.isStage ? 'backdrops' : 'costumes');
  const tabs: { id: Panes['section']; label: unknown }[] = [
    { id: 'code', label: labelled(BLOCK, t('code')) },
    { id: 'costumes', label: labelled(BRUSH, costumes) },
    { id: 'sounds', label: labelled(SPEAKER, t('sounds')) },
  ];
  if (view !== 'blocks' || panes.section === 'manifest') {
    const label = html`${labelled(SETTINGS, t('manifest'))}${problems.badgeFor(MANIFEST_FILE)}`;
    tabs.push({ id: 'manifest', label });
  }
  return renderTabs(t('views'), tabs, panes.section, (id) => panes.show(id));
}

function renderSwitch(t: Translator, { context, panes, view, setView }: Bar): unknown {
  if (panes.section === 'manifest') return html`<span class="hint">${t('manifestHint')}</span>`;
  if (panes.section !== 'code') return nothing;
  const togglePalette = () => {
    panes.showsPalette = !panes.showsPalette;
    context.host.requestUpdate();
  };
  const toggle = (path: string, label: string, isOn: boolean, onClick: () => void) =>
    html`<button class="quiet" title=${label} aria-pressed=${isOn} @click=${onClick}>
      ${labelled(path, label)}
    </button>`;
  const hasPalette = view === 'text' && !context.readonly;
  return html`${hasPalette ? toggle(BLOCKS, t('palette'), panes.showsPalette, togglePalette) : nothing}
    <div class="view-switch" role="group" aria-label=${t('showAs')}>
      ${(Object.keys(VIEWS) as View[]).map((id) =>
        toggle(VIEWS[id], t(`view.${id}`), id === view, () => setView(id)),
      )}
    </div>`;
}

function renderLanguage(t: Translator, { context, panes }: Bar): unknown {
  if (panes.section !== 'code' || context.readonly) return nothing;
  const ask = async () => (await import('./switch-language.js')).switchLanguage(context);
  return html`<span part="language"
    >${iconButton(LETTERS, t('language'), () => context.attempt(ask))}</span
  >`;
}

export function renderBar(t: Translator, bar: Bar): TemplateResult {
  const { document } = bar.context.project;
  const history = [
    iconButton(UNDO, t('undo'), () => document.undo(), { disabled: !document.canUndo }),
    iconButton(REDO, t('redo'), () => document.redo(), { disabled: !document.canRedo }),
  ];
  return html`<div class="bar sections" part="toolbar">
    ${renderSections(t, bar)}<span class="grow"></span>${bar.problems.renderToggle()}
    ${renderSwitch(t, bar)}${renderLanguage(t, bar)}${bar.context.readonly ? nothing : history}
  </div>`;
}
