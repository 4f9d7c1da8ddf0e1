import { defineMessages } from '#base';

export const gradeMessages = defineMessages('cli.grade', {
  noFiles: 'There are no files in {paths:and}.',
  needsOut: 'With --gradebook, give --out the file to write.',
  needsSheet: '--out, --column and --regrade need --gradebook, the sheet from your LMS.',
  sameFile: '--out and --report name the same file.',
  chooseColumn: 'Choose one with --column, by its title or its number.',
  raiseTimeout: 'Raise --timeout to wait longer.',
  progress: 'Graded {done} of {all}…',
  drawing: 'Drew {done} of {all}…',
  failed: 'Failed: {checks}.',
  blocked: 'Blocked by “{fault}”: {checks}.',
  unsure: 'Needs a look: {checks}.',
  hidden: '(hidden)',
  needsLook: '(needs a look)',
  expected: 'expected:',
  got: 'got:',
  passed: '{passed} of {all} passed.',
  mean: 'The mean score is {mean}.',
  meanOfSome: 'The mean score of the {marked} with a mark is {mean}.',
  left: '{count} is left for you.|{count} are left for you.',
  wroteSheet:
    'Import {file}. {count} learner has a mark, and every other grade is as it was.|Import {file}. {count} learners have a mark, and every other grade is as it was.',
  regrade: 'Add --regrade to replace the grades that were given already.',
  wroteReport: 'The report is in {file}.',
});

export const checkMessages = defineMessages('cli.check', {
  notALesson: '{path} is not a lesson. Name the lesson’s folder, or its YAML file, first.',
  starter: 'The starter scores {starter}.',
  scores: 'The starter scores {starter}, and the solution {solution}.',
  translated: '{tag}: {done} of {all} texts are translated.',
  noSuchCheck: 'Its folder is “{folder}”, but the checks are numbered from 1 to {last}.',
  unsure: 'It needs a look, so it proves nothing.',
  unmarked: 'It could not be marked, so it proves nothing.',
  loses: 'It is right, but scores {score}.',
  passesAll: 'It is broken, but passes every check.',
  passesCheck: 'It should fail “{name}”, but passes it.',
  notReached: 'It should fail “{name}”, which was never tried.',
  right: 'Right work: {good} of {all} got full marks.',
  broken: 'Broken work: {good} of {all} failed as it should.',
});

export const packMessages = defineMessages('cli.pack', {
  severalFiles: '--to {target} writes several files. Give --out a .zip file or a folder.',
  untranslated:
    'There is no translation into {tag}, so only the buttons and results are in that language.',
  needlessUrl: 'Only --to openedx takes --url. Leave it out.',
  noUrl:
    'Without --url, problem.xml looks for the page among the course’s own files, where an up-to-date Open edX runs no script. Put the page on another HTTPS host, and give its address as --url.',
});

export const newMessages = defineMessages('cli.new-lesson', {
  occupied: '{folder} is not empty. Add --force to write into it.',
  next: 'Edit {file}, and watch with: blockwright lesson preview {folder}',
});

export const previewMessages = defineMessages('cli.preview', {
  name: 'The preview',
  title: 'Lesson preview',
  heading: 'Preview',
  language: 'Language',
  load: 'Load the solution',
  stopped: 'The preview has stopped.',
  unreadable: 'The lesson cannot be read.',
});
