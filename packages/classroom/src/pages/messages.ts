import { defineMessages } from '#base';

export const say = defineMessages('classroom.api', {
  offline: 'The school’s server cannot be reached just now. Try again in a moment.',
  noPass: 'Open this lesson from your course.',
});
