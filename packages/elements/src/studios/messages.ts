import { defineMessages } from '#base';
import type { Translate, TranslatorOf } from '../shared/messages.js';

export const projectMessages = defineMessages('projects', {
  title: 'My projects',
  language: 'Language',
  empty: 'Nothing here yet. A project appears as soon as you change it.',
  untitled: 'Untitled',
  current: 'Open now',
  rename: 'Rename',
  newName: 'New name',
  duplicate: 'Duplicate',
  copyName: '{name} copy',
  download: 'Download',
  delete: 'Delete',
  deleted: '“{name}” is deleted.',
  undo: 'Undo',
  bin: 'Recently deleted ({count})',
  binHint: 'These are kept for 30 days.',
  restore: 'Bring back',
  erase: 'Delete for ever',
  sure: 'Yes, delete it',
  gone: 'That project is not there any more.',
  full: 'There is no room left. Delete a project for ever, and try again.',
  failed: 'Your projects could not be reached. {reason}',
  conflict:
    'This project was changed in another tab at the same time. Both versions are in My projects.',
  unsavedTitle: 'This project is not saved',
  unsavedBody: 'Download it before you open another, or it will be lost when this page closes.',
  openAnyway: 'Open anyway',
});

export type ProjectText = TranslatorOf<typeof projectMessages>;

/** The texts that each studio has under its own name. */
export type StudioText = Translate<
  | 'name'
  | 'file'
  | 'new'
  | 'open'
  | 'examples'
  | 'saved'
  | 'notSaved'
  | 'keptAutosave'
  | 'downloadAutosave'
>;
