// The controls around the drawing.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { COPY, icon, iconButton, TRASH } from '../../shared/icons.js';
import * as arrange from './arranging.js';
import type { Board, Settings } from './board.js';
import { renderColourPicker } from './colour-picker.js';
import * as icons from './icons.js';
import type { ToolName } from './icons.js';
import type { Translator } from './messages.js';
import type { ReshapeTool } from './tools/reshape.js';

const FONTS = ['Sans Serif', 'Serif', 'Handwriting', 'Marker', 'Curly', 'Pixel'] as const;
const isKnown = (font: string): font is (typeof FONTS)[number] =>
  FONTS.some((each) => each === font);
const [MOST_WIDTH, MOST_SIZE] = [100, 100];

export interface Controls {
  t: Translator;
  board?: Board;
  toolName: ToolName;
  reshape?: ReshapeTool;
  /** Those of the selection, or else those for new shapes. */
  shown: Settings;
  set(change: Partial<Settings>): void;
  pickTool(name: ToolName): void;
  act(action: (board: Board) => void): void;
}

const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

export function renderTools(
  { t, toolName, pickTool }: Controls,
  isBackdrop: boolean,
): TemplateResult {
  const names = Object.keys(icons.TOOL_ICONS) as ToolName[];
  return html`<div class="paint-tools" role="group" aria-label=${t('tools')}>
    ${names.map((name) =>
      name === 'centre' && isBackdrop
        ? nothing
        : html`<button
            class="quiet"
            title=${t(`tool.${name}`)}
            aria-label=${t(`tool.${name}`)}
            aria-pressed=${name === toolName}
            @click=${() => pickTool(name)}
          >
            ${icon(icons.TOOL_ICONS[name])}
          </button>`,
    )}
  </div>`;
}

export function renderActions({ t, board, act }: Controls): TemplateResult {
  const count = board?.selection.length ?? 0;
  const hasAny = (board?.items.length ?? 0) > 0;
  const button = (
    path: string,
    key: Parameters<Translator>[0],
    isEnabled: unknown,
    action: (board: Board, isShifted: boolean) => void,
  ) =>
    html`<button
      class="quiet square"
      title=${t(key)}
      aria-label=${t(key)}
      ?disabled=${!isEnabled}
      @click=${({ shiftKey }: MouseEvent) => act((board) => action(board, shiftKey))}
    >
      ${icon(path)}<small>${t(key)}</small>
    </button>`;
  return html`<div class="paint-actions">
    <span>
      ${button(COPY, 'duplicate', count, arrange.duplicate)}
      ${button(TRASH, 'delete', count, arrange.remove)}
    </span>
    <span>
      ${button(icons.GROUP, 'group', count > 1, arrange.group)}
      ${button(icons.UNGROUP, 'ungroup', board && arrange.canUngroup(board), arrange.ungroup)}
    </span>
    <span>
      ${button(icons.FORWARD, 'forward', count, (board, all) => arrange.restack(board, 1, all))}
      ${button(icons.BACKWARD, 'backward', count, (board, all) => arrange.restack(board, -1, all))}
    </span>
    <span>
      ${button(icons.FLIP_ACROSS, 'flipAcross', hasAny, (board) => arrange.resize(board, -1, 1))}
      ${button(icons.FLIP_DOWN, 'flipDown', hasAny, (board) => arrange.resize(board, 1, -1))}
      ${button(icons.TO_CENTRE, 'centre', hasAny, arrange.centre)}
    </span>
  </div>`;
}

function renderToolOptions({ t, toolName, shown, set, reshape, act }: Controls): unknown {
  if (toolName === 'brush' || toolName === 'eraser') {
    return html`<label>
      ${t('size')}
      <input
        type="range"
        min="1"
        max=${MOST_SIZE}
        .value=${live(`${shown[toolName]}`)}
        @input=${(event: Event) => set({ [toolName]: Number(valueOf(event)) })}
      />
      <span class="paint-number" aria-hidden="true">${shown[toolName]}</span>
    </label>`;
  }
  if (toolName === 'text') {
    return html`<select
      class="input"
      aria-label=${t('font')}
      @change=${(event: Event) => set({ font: valueOf(event) })}
    >
      ${[...new Set([...FONTS, shown.font])].map(
        (font) =>
          html`<option value=${font} .selected=${live(font === shown.font)}>
            ${isKnown(font) ? t(`font.${font}`) : font}
          </option>`,
      )}
    </select>`;
  }
  if (!reshape) return nothing;
  const disabled = !reshape.hasPoint;
  return html`<span>
    ${iconButton(icons.CURVED, t('curved'), () => act(() => reshape.setCurved(true)), { disabled })}
    ${iconButton(icons.POINTED, t('pointed'), () => act(() => reshape.setCurved(false)), { disabled })}
    ${iconButton(icons.NO_POINT, t('removePoint'), () => act(() => reshape.removePoint()), { disabled })}
  </span>`;
}

export function renderOptions(controls: Controls): TemplateResult {
  const { t, shown, set } = controls;
  const setWidth = (event: Event) =>
    set({ strokeWidth: Math.max(0, Math.min(MOST_WIDTH, Number(valueOf(event)) || 0)) });
  const width = shown.stroke === 'none' ? '0' : `${+shown.strokeWidth.toFixed(1)}`;
  return html`<div class="paint-options">
    ${renderColourPicker(t, 'fill', shown.fill, (fill) => set({ fill }))}
    ${renderColourPicker(t, 'stroke', shown.stroke, (stroke) => set({ stroke }))}
    <input
      class="input"
      type="number"
      min="0"
      max=${MOST_WIDTH}
      step="any"
      title=${t('strokeWidth')}
      aria-label=${t('strokeWidth')}
      data-kept
      .value=${width}
      @change=${setWidth}
    />
    <div class="paint-tool-options">${renderToolOptions(controls)}</div>
  </div>`;
}
