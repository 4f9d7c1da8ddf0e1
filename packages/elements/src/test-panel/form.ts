import { own } from '#base';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { draftOf, type Drafts, type Field, type Problem } from './fields.js';
import type { Text } from './messages.js';

export interface FormState {
  drafts: Drafts;
  problems: Map<string, Problem>;
  /** Called after a draft has changed. */
  changed(): void;
  /** Called on Enter. Shift and Enter make a new line. */
  submit(): void;
  /** Labels fields by title. A tool's form shows the names, which are what a model must send. */
  titled?: boolean;
  /** A field's description in the panel's language, if there is one. */
  describe?(field: Field): string | undefined;
}

/** By a field's format, or else its kind. */
const SAMPLES: Record<string, string> = {
  list: 'a, b, c',
  dictionary: '{"key": "value"}',
  date: '2025-12-31',
  'date-time': '2025-12-31T09:30:00Z',
  time: '09:30:00',
  duration: 'PT1H30M',
};

function sampleOf({ item, parts, format, kind }: Field, t: Text): string | undefined {
  if (parts?.[0]) return parts.map((part) => t(part.kind)).join(', ');
  if (item?.members) return `[{${item.members.map(({ name }) => `"${name}": …`).join(', ')}}]`;
  return item?.options?.map(show).join(', ') ?? own(SAMPLES, format ?? item?.format ?? kind);
}

const show = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

function renderControl(field: Field, form: FormState, t: Text): TemplateResult {
  const { key, options } = field;
  const draft = draftOf(field, form.drafts);
  const fallback = field.default === undefined ? undefined : show(field.default);
  const onInput = (event: Event) => {
    form.drafts.set(key, (event.target as HTMLInputElement).value);
    form.problems.delete(key);
    form.changed();
  };
  if (options) {
    const choices = options.map((option, index) => [
      JSON.stringify(option),
      show(field.optionTitles?.[index] ?? option),
    ]);
    if (!field.required)
      choices.unshift(['', `${t('leaveOut')}${fallback ? ` (${fallback})` : ''}`]);
    return html`<select class="input" id=${key} aria-describedby="${key}:note" @change=${onInput}>
      ${choices.map(
        ([value, label]) =>
          html`<option value=${value!} .selected=${live(value === draft)}>${label}</option>`,
      )}
    </select>`;
  }
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    form.submit();
  };
  return html`<textarea
    class="input"
    id=${key}
    rows="1"
    spellcheck="false"
    autocapitalize="off"
    placeholder=${fallback ?? sampleOf(field, t) ?? ''}
    aria-describedby="${key}:note"
    aria-invalid=${form.problems.has(key)}
    .value=${live(draft)}
    @input=${onInput}
    @keydown=${onKey}
  ></textarea>`;
}

export function renderFields(fields: readonly Field[], form: FormState, t: Text): TemplateResult[] {
  return fields.map((field) => {
    const { key, members } = field;
    const description = field.description && (form.describe?.(field) ?? field.description);
    const name = (form.titled && field.title) || field.name;
    const lengths = field.lengths.map((limit) => t('length', { limit }));
    const kind = `(${[t(field.kind), ...field.bounds, ...lengths, ...(field.required ? [] : [t('optional')])].join(', ')})`;
    const problem = form.problems.get(key);
    if (members) {
      return html`<fieldset class="stack">
        <legend>${name} <span class="hint">${kind}</span></legend>
        ${description ? html`<p class="hint">${description}</p>` : nothing}
        ${renderFields(members, form, t)}
      </fieldset>`;
    }
    return html`<div class="field">
      <div><label for=${key}>${name}</label> <span class="hint">${kind}</span></div>
      ${renderControl(field, form, t)}
      <p
        id="${key}:note"
        class="hint ${problem ? 'error' : ''}"
        ?hidden=${!problem && !description}
      >
        ${problem ? t(problem) : description}
      </p>
    </div>`;
  });
}
