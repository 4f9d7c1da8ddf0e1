// The dialog that puts a project into another language.
import { defineMessages } from '#base';
import { localeNames } from '#sb3/locales';
import { translateLoaded } from '#sb3/translate';
import { loadLanguage } from 'blockwright/sb3';
import { html } from 'lit';
import { localize } from '../shared/messages.js';
import { blockLanguageOf, showBlocksIn } from './block-language.js';
import type { EditorContext } from './context.js';
import { messages as editorMessages } from './messages.js';

const messages = defineMessages('scratch-language', {
  hint: 'The blocks change their words, and the project works as it did. Your own names, texts and comments stay.',
  change: 'Change the language',
});

const open = new WeakSet<Element>();

async function ask(context: EditorContext): Promise<string | undefined> {
  const { host, dialogs } = context;
  const [t, title] = [localize(host, messages), editorMessages('language')];
  const names = [...(await localeNames()).set('en', 'English')];
  names.sort(([, a], [, b]) => a.localeCompare(b, 'en'));
  let chosen = blockLanguageOf(context);
  const choose = ({ target }: Event) => (chosen = (target as HTMLSelectElement).value);
  const body = () =>
    html`<select class="input" aria-label=${host.say(title)} autofocus @change=${choose}>
        ${names.map(
          ([code, name]) =>
            html`<option value=${code} lang=${code} ?selected=${code === chosen}>${name}</option>`,
        )}
      </select>
      <p class="hint">${t('hint')}</p>`;
  return (await dialogs.ask({ title, body, confirm: messages('change') })) ? chosen : undefined;
}

/** Asks for a language, and rewrites the project in it as one change. */
export async function switchLanguage(context: EditorContext): Promise<void> {
  const { host, project } = context;
  const { origin } = project.document;
  // A double click must not queue a second dialog behind the first.
  if (open.has(host)) return;
  open.add(host);
  const language = await ask(context).finally(() => open.delete(host));
  if (!language) return;
  await Promise.all([language, project.outline.language ?? 'en'].map(loadLanguage));
  if (project.document.origin !== origin || context.readonly) return;
  const { files, diagnostics } = translateLoaded(project.files, language);
  if (!files) throw diagnostics;
  showBlocksIn(context, language);
  project.edit(files);
  host.requestUpdate();
}
