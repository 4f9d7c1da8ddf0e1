import { defineMessages } from '#base';

export const say = defineMessages('cli.scratch', {
  notSteps: 'Give a list of steps, such as [{ key: space }].',
  badStep: '{reason}.',
  badSetting: '{setting}: {reason}.',
  finished: 'Finished after {frames}.',
  stillRunning:
    '{count} script still running after {frames}.|{count} scripts still running after {frames}.',
  frames: '{count} frame|{count} frames',
  folderNotEmpty: 'This folder is not empty. Add --force to write into it.',
  notSource: 'This is not a project’s source. Give the folder that holds {file}.',
  outIsSource: '{file} is part of the project’s source. Choose another --out.',
  watching: 'Watching {folder}. Press Ctrl+C to stop.',
  nothingWritten: '{count} error. Nothing was written.|{count} errors. Nothing was written.',
});
