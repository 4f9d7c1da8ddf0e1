import { html } from 'lit';
import type { Dialogs } from '../shared/dialogs.js';
import type { Text } from './messages.js';

/** Asks for a variable's name. It gives undefined if the user cancels. */
export async function askName(
  dialogs: Dialogs,
  t: Text,
  current: string,
  taken: ReadonlySet<string>,
): Promise<string | undefined> {
  let name = current;
  const confirmed = await dialogs.ask({
    title: t('variableName'),
    body: () =>
      html`<input
        class="input"
        autofocus
        autocapitalize="off"
        spellcheck="false"
        aria-labelledby="question"
        value=${current}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      />`,
    confirm: t('ok'),
    check(dialog) {
      name = dialog.querySelector('input')!.value.trim();
      if (!name) return t('needsName');
      return name !== current && taken.has(name) ? t('nameTaken', { name }) : undefined;
    },
  });
  return confirmed ? name : undefined;
}
