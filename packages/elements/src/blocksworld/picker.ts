import type { Problem } from 'blockwright/blocksworld';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { languageOf, replacementOf } from '../shared/messages.js';
import { messages, type Translate } from './messages.js';

/** A problem for the picker. Those with the same `category` are listed together. */
export interface Choice {
  id: string;
  problem: Problem;
  title?: string;
  category?: string;
}

const nameOf = (t: Translate, problem?: Problem) =>
  problem?.name.replace(/^random-/, `${t('random')} `) ?? t('choose');

export function renderPicker(
  host: Element,
  t: Translate,
  choices: readonly Choice[],
  current: Problem | undefined,
  onPick: (problem: Problem) => void,
): TemplateResult {
  const selected = choices.find(({ problem }) => problem.name === current?.name);
  const option = (choice: Choice) =>
    html`<option value=${choice.id} .selected=${live(choice === selected)}>
      ${replacementOf(`blocksworld.scenario.${choice.id}`, languageOf(host)) ?? choice.title ?? choice.id}
    </option>`;
  const group = (category: string | undefined) => {
    const options = choices.filter((choice) => choice.category === category).map(option);
    const key = `category.${category}` as Parameters<Translate>[0];
    return category === undefined
      ? options
      : html`<optgroup label=${key in messages.english ? t(key) : category}>${options}</optgroup>`;
  };
  const pick = ({ target }: Event) =>
    onPick(choices.find(({ id }) => id === (target as HTMLSelectElement).value)!.problem);
  return html`<select class="input" part="picker" aria-label=${t('scenario')} @change=${pick}>
    ${selected ? nothing : html`<option disabled .selected=${live(true)}>${nameOf(t, current)}</option>`}
    ${[...new Set(choices.map(({ category }) => category))].map(group)}
  </select>`;
}
