import { html } from 'lit';
import type { Dialogs } from '../shared/dialogs.js';
import { messages as say } from './messages.js';

/** Asks for a variable's name. It gives undefined if the user cancels. */
export async function askName(
  dialogs: Dialogs,
  current: string,
  taken: ReadonlySet<string>,
): Promise<string | undefined> {
  let name = current;
  const confirmed = await dialogs.ask({
    title: say('variableName'),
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
    confirm: say('ok'),
    check(dialog) {
      name = dialog.querySelector('input')!.value.trim();
      if (!name) return say('needsName');
      return name !== current && taken.has(name) ? say('nameTaken', { name }) : undefined;
    },
  });
  return confirmed ? name : undefined;
}
