import { defineMessages } from '#base';

export const deployMessages = defineMessages('cli.deploy', {
  unusedSecret: 'The program does not read {name}, so leave out --secret {name}.',
  unsetSecret: 'Set the environment variable {name}, which --secret sends.',
  unsentSecrets:
    "The app reads {names}. Send each that it needs with --secret, or set it in the Space's settings.",
  addReplace: 'Add --replace to agree.',
  askToReplace: '{space} was not made with Blockwright. Replace its app? [y/N]',
  private: 'It is private, so a client must send a Hugging Face token.',
  page: 'Its page: {url}',
});
