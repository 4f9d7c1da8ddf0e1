import { defineMessages } from '#base';

export const messages = defineMessages('scratch-language', {
  hint: 'The blocks change their words, and the project works as it did. Your own names, texts and comments stay.',
  change: 'Change the language',
});
