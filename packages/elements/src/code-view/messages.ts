import { defineMessages } from '../shared/messages.js';

export const messages = defineMessages('code-view', {
  title: 'Python',
  code: 'The program as Python',
  copy: 'Copy the Python',
  copied: 'Copied',
  notCopied: 'This page may not use the clipboard. Select the code and copy it with the keyboard.',
  unfinished: 'Not finished',
  noCanvas: 'Name a block canvas with the “for” attribute to see its Python.',
});
