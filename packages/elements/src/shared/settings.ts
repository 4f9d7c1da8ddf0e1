/* The user's model, Hub and secrets: how they are stored, and the dialog that changes them. */
import { isJsonObject, own, defineMessages } from '#base';
import { DEFAULT_MODEL } from '#program';
import type { ModelSettings } from 'blockwright/program';
import { css, html, nothing } from 'lit';
import type { Dialogs } from './dialogs.js';
import type { TranslatorOf } from './messages.js';
import { readStored, store } from './storage.js';

const KEY = 'blockwright:settings';
const FORMAT = { format: 'blockwright-settings', version: 1 };

export const settingsMessages = defineMessages('settings', {
  title: 'Settings',
  model: 'Model',
  modelHint: 'Any OpenAI-compatible endpoint, such as a local Ollama or your school’s proxy.',
  baseUrl: 'Address',
  apiKey: 'API key',
  modelName: 'Model name',
  badUrl: 'The address must start with http:// or https://.',
  hub: 'Hugging Face',
  hubHint: 'For deploying. The token needs write access.',
  token: 'Token',
  hubUrl: 'Hub URL',
  secrets: 'Secrets',
  noSecrets: 'When the project has a “secret” block, its value is set here.',
  remember: 'Remember keys and secrets in this browser',
  rememberHint:
    'Otherwise they are forgotten when the page closes. Leave this off on a shared computer.',
  save: 'Save',
});

export interface Settings {
  model: ModelSettings;
  hub: { token?: string; url?: string };
  secrets: Record<string, string>;
  /** Whether the model's key, the Hub's token and the secrets may be stored. */
  remember: boolean;
}

const textsOf = (json: unknown) =>
  Object.fromEntries(
    Object.entries(isJsonObject(json) ? json : {}).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1] !== '',
    ),
  );

function readSettingsFile(): Record<string, unknown> {
  try {
    const json: unknown = JSON.parse(readStored(KEY) ?? '{}');
    return isJsonObject(json) ? json : {};
  } catch {
    return {};
  }
}

const tidy = ({ model, hub, secrets, remember }: Record<string, unknown>): Settings => ({
  model: textsOf(model),
  hub: textsOf(hub),
  secrets: textsOf(secrets),
  remember: remember === true,
});

export function loadSettings(): Settings {
  const file = readSettingsFile();
  return tidy(file.version === FORMAT.version ? file : {});
}

export function saveSettings(settings: Settings): void {
  if (Number(readSettingsFile().version) > FORMAT.version) return;
  const { model, hub, remember } = settings;
  const keyless = { model: { ...model, apiKey: undefined }, hub: { url: hub.url }, remember };
  store(KEY, JSON.stringify({ ...FORMAT, ...(remember ? settings : keyless) }));
}

/** With a placeholder the field shows its text; without one it hides it. */
function field(label: string, value = '', set: (text: string) => void, placeholder?: string) {
  return html`<label class="field">
    ${label}
    <input
      class="input"
      type=${placeholder === undefined ? 'password' : 'text'}
      autocomplete="off"
      spellcheck="false"
      placeholder=${placeholder ?? ''}
      .value=${value}
      @input=${(event: Event) => set((event.target as HTMLInputElement).value.trim())}
    />
  </label>`;
}

/**
 * Lets the user change the settings, and gives the new ones unless they cancel. Without the names
 * of a project's secrets, it asks only about the model.
 */
export async function askSettings(
  dialogs: Dialogs,
  t: TranslatorOf<typeof settingsMessages>,
  current: Settings,
  secretNames?: readonly string[],
): Promise<Settings | undefined> {
  const [model, hub] = [textsOf(current.model), textsOf(current.hub)];
  const secrets = new Map(Object.entries(current.secrets));
  let { remember } = current;
  const names = [...new Set([...(secretNames ?? []), ...secrets.keys()])];

  const member = (label: string, of: Record<string, string>, key: string, placeholder?: string) =>
    field(label, own(of, key), (text) => (of[key] = text), placeholder);
  const heading = (title: string, hint: string) =>
    html`<div>
      <h3>${title}</h3>
      <p class="hint">${hint}</p>
    </div>`;
  const forProjects = () =>
    html`${heading(t('hub'), t('hubHint'))}
      <div class="pair">
        ${member(t('token'), hub, 'token')}
        ${member(t('hubUrl'), hub, 'url', 'https://huggingface.co')}
      </div>
      ${heading(t('secrets'), names.length > 0 ? '' : t('noSecrets'))}
      ${names.map((name) => field(name, secrets.get(name), (text) => secrets.set(name, text)))}`;
  const isAddress = (url?: string) => !url || (/^https?:\/\//.test(url) && URL.canParse(url));

  const confirmed = await dialogs.ask({
    title: settingsMessages('title'),
    confirm: settingsMessages('save'),
    body: () =>
      html`${heading(t('model'), t('modelHint'))}
        ${member(t('baseUrl'), model, 'baseUrl', 'https://api.openai.com/v1')}
        <div class="pair">
          ${member(t('apiKey'), model, 'apiKey')}
          ${member(t('modelName'), model, 'name', DEFAULT_MODEL)}
        </div>
        ${secretNames ? forProjects() : nothing}
        <label class="tick">
          <input type="checkbox" ?checked=${remember} @change=${() => (remember = !remember)} />
          ${t('remember')}<span class="hint">${t('rememberHint')}</span>
        </label>`,
    check: () =>
      [model.baseUrl, hub.url].every(isAddress) ? undefined : settingsMessages('badUrl'),
  });
  return confirmed
    ? tidy({ model, hub, secrets: Object.fromEntries(secrets), remember })
    : undefined;
}

export const settingsStyles = css`
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
    gap: 12px;
  }
  .tick {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 6px;
  }
  .tick .hint {
    grid-column: 2;
  }
`;
