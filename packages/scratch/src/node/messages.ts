import { defineMessages } from '#base';

export const say = defineMessages('scratch.node', {
  noManifest: 'There is no {file} in {folder}.',
  changed:
    '{file} has been changed from outside since you last saw it, so nothing was saved. Call read_source, and then try again.',
  changedAsset:
    '{file} has been changed from outside since the last reload, so nothing was saved. Call reload, and then try again.',
  notMine: '{file} is there already. Choose another name, or set overwrite to replace it.',
  notShown: 'The project has errors, so it was not shown.',
  copyGone: 'This copy of the project is no longer kept. Ask to see the project again.',
  notSaved: '{file} was not saved. {reason}',
});
