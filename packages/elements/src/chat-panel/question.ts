import type { ConnectOptions, Question } from 'blockwright/mcp/client';
import { html, nothing } from 'lit';
import type { Dialogs } from '../shared/dialogs.js';
import { draftOf, fieldsOf, readForm, type Drafts, type Field } from '../test-panel/fields.js';
import { messages as say } from './messages.js';

type Reply = Awaited<ReturnType<NonNullable<ConnectOptions['onAsk']>>>;

const labelOf = ({ title, name }: Field) => title ?? name;

function renderField(field: Field, drafts: Drafts) {
  const label = labelOf(field);
  const { key, kind, options } = field;
  const draft = draftOf(field, drafts);
  const hint = field.description ? html`<span class="hint">${field.description}</span>` : nothing;
  const onInput = (event: Event) => {
    const { checked, value } = event.target as HTMLInputElement;
    drafts.set(key, kind === 'boolean' ? String(checked) : value);
  };
  if (kind === 'boolean') {
    return html`<label class="tick">
      <input type="checkbox" ?checked=${draft === 'true'} @change=${onInput} />${label}${hint}
    </label>`;
  }
  const choice = (option: unknown, value = JSON.stringify(option)) =>
    html`<option value=${value} ?selected=${value === draft}>${option}</option>`;
  const control = options
    ? html`<select class="input" @change=${onInput}>
        ${field.required ? nothing : choice('', '')}${options.map((option) => choice(option))}
      </select>`
    : html`<input class="input" value=${draft} @input=${onInput} />`;
  return html`<label class="field">${label}${control}${hint}</label>`;
}

/** Puts a server's form to the user. The model neither sees nor answers it. */
export async function askUser(
  dialogs: Dialogs,
  server: string,
  { message, schema, signal }: Question,
): Promise<Reply> {
  const fields = fieldsOf(schema);
  const drafts: Drafts = new Map();
  for (const { key, kind, default: given = kind === 'boolean' ? false : undefined } of fields) {
    if (given !== undefined)
      drafts.set(key, kind === 'text' ? String(given) : JSON.stringify(given));
  }
  const confirmed = await dialogs.ask({
    title: say('asks', { server }),
    confirm: say('answer'),
    signal,
    body: () =>
      html`<p>${message}</p>
        ${fields.map((field) => renderField(field, drafts))}`,
    check() {
      const { problems } = readForm(fields, drafts);
      const wrong = fields.find(({ key }) => problems.has(key));
      return wrong && say('badAnswer', { name: labelOf(wrong) });
    },
  });
  if (!confirmed) return { action: 'decline' };
  return { action: 'accept', content: readForm(fields, drafts).values as Reply['content'] };
}
