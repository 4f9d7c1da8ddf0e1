import { defineMessages } from '#base';

export const messages = defineMessages('view', {
  waiting: 'Waiting for the assistant…',
  cancelled: 'This step was stopped, so there is nothing to show.',
  failed: 'This step did not work, so there is nothing to show.',
  missing: 'The chat has no copy of this. Ask to see it again.',
  broken: 'This could not be shown. Ask to see it again.',
  details: 'Details',
  expand: 'Expand',
  collapse: 'Back to the chat',
  download: 'Download the project',
  notDownloaded: 'The project was not downloaded.',
  declared: 'The assistant says that the goal cannot be reached.',
  goalNotMet: 'The goal is not reached.',
});
