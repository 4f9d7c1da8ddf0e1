import { isJsonObject, own } from '#base';
import { DEFAULT_MODEL } from '#program';
import type { ModelSettings } from 'blockwright/program';
import { html } from 'lit';
import type { Dialogs } from '../shared/dialogs.js';
import { readStored, store } from '../shared/storage.js';
import type { Text } from './messages.js';

const KEY = 'blockwright:settings';
const FORMAT = { format: 'blockwright-settings', version: 1 };

export interface Settings {
  model: ModelSettings;
  secrets: Record<string, string>;
  /** Whether the model's key and the secrets may be stored. */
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

export function loadSettings(): Settings {
  const file = readSettingsFile();
  const { model, secrets, remember } = file.version === FORMAT.version ? file : ({} as typeof file);
  return { model: textsOf(model), secrets: textsOf(secrets), remember: remember === true };
}

export function saveSettings({ model, secrets, remember }: Settings): void {
  if (Number(readSettingsFile().version) > FORMAT.version) return;
  const kept = remember ? { model, secrets } : { model: { ...model, apiKey: undefined } };
  store(KEY, JSON.stringify({ ...FORMAT, ...kept, remember }));
}

/** Lets the user change the settings, and gives the new ones unless they cancel. */
export async function askSettings(
  dialogs: Dialogs,
  t: Text,
  current: Settings,
  secretNames: readonly string[],
): Promise<Settings | undefined> {
  const model: Record<string, string> = textsOf(current.model);
  const secrets = new Map(Object.entries(current.secrets));
  let { remember } = current;
  const names = [...new Set([...secretNames, ...secrets.keys()])];

  const field = (
    label: string,
    value: string | undefined,
    set: (text: string) => void,
    hint?: string,
  ) =>
    html`<label class="field">
      ${label}
      <input
        class="input"
        type=${hint === undefined ? 'password' : 'text'}
        autocomplete="off"
        spellcheck="false"
        placeholder=${hint ?? ''}
        .value=${value ?? ''}
        @input=${(event: Event) => set((event.target as HTMLInputElement).value.trim())}
      />
    </label>`;
  const modelField = (label: string, key: keyof ModelSettings, hint?: string) =>
    field(label, own(model, key), (text) => (model[key] = text), hint);

  const confirmed = await dialogs.ask({
    title: t('settings'),
    confirm: t('save'),
    body: () =>
      html`<div>
          <h3>${t('model')}</h3>
          <p class="hint">${t('modelHint')}</p>
        </div>
        ${modelField(t('baseUrl'), 'baseUrl', 'https://api.openai.com/v1')}
        ${modelField(t('apiKey'), 'apiKey')} ${modelField(t('modelName'), 'name', DEFAULT_MODEL)}
        <div>
          <h3>${t('secrets')}</h3>
          <p class="hint" ?hidden=${names.length > 0}>${t('noSecrets')}</p>
        </div>
        ${names.map((name) => field(name, secrets.get(name), (text) => secrets.set(name, text)))}
        <label class="remember">
          <input type="checkbox" ?checked=${remember} @change=${() => (remember = !remember)} />
          ${t('remember')}<span class="hint">${t('rememberHint')}</span>
        </label>`,
    check: () => {
      const url = model.baseUrl;
      return !url || (/^https?:\/\//.test(url) && URL.canParse(url)) ? undefined : t('badUrl');
    },
  });
  if (!confirmed) return undefined;
  return { model: textsOf(model), secrets: textsOf(Object.fromEntries(secrets)), remember };
}
