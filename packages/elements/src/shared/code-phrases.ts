import { defineMessages } from '#base';
import { EditorState, type Extension } from '@codemirror/state';
import { localize } from './messages.js';

export const messages = defineMessages('code', {
  completions: 'Completions',
  deleted: 'Selection deleted',
});

/** What CodeMirror itself says to a screen reader. */
export function phrasesOf(host: Element): Extension {
  const t = localize(host, messages);
  return EditorState.phrases.of({
    get Completions() {
      return t('completions');
    },
    get 'Selection deleted'() {
      return t('deleted');
    },
  });
}
