import { defineMessages } from '#base';

export const sourceMessages = defineMessages('lesson.source', {
  notText: 'This file is not UTF-8 text. Save it again as UTF-8.',
  foreign: 'This is not a lesson. A lesson starts with “format: {format}”.',
  newer: 'This lesson is for a newer Blockwright. Update Blockwright to open it.',
  tooDeep: 'This is nested over {limit} deep.',
  longStep: 'A step can have at most {limit} characters. Split this one.',
  emptyStep: 'This file is empty, so its step shows nothing.',
  outsidePicture:
    '“{path}” is not shown, since it is not a PNG, JPEG, GIF, WebP or SVG file in the lesson’s folder.',
  localEmbed: '“{path}” is not shown, since a lesson holds no videos, sounds or pages. Link to it.',
  solutionIsStarter: 'The solution cannot be the starter.',
  impossibleGoal: 'Nobody can solve this. {reason}',
  unknownOptimum: 'The fewest moves could not be found. Use “maxMoves”, not “extraMoves”.',
  didYouMean: 'Did you mean “{name}”?',
});

export const settingMessages = defineMessages('lesson.setting', {
  unknown: 'There is no setting “{name}” here. {advice}',
  chooseFrom: 'Choose from: {names}.',
  needsSpace: 'Put a space after the colon.',
  outside: 'It belongs outside “{name}”, beside it.',
  missing: '“{name}” is missing here.',

  mustBe: '{what} must be {wanted}.',
  mustBeUnquoted: '{what} must be {wanted}, with no quotes.',
  atLeast: '{what} must be at least {limit}.',
  above: '{what} must be above {limit}.',
  empty: '{what} cannot be empty.',
  tooFew: '{what} needs {limit} items.',
  atMost: '{what} can be at most {limit}.',
  tooLong: '{what} can be at most {limit} characters.',
  tooMany: '{what} can be at most {limit} items.',
  badId: '{what} may hold up to 60 letters, digits, - and _.',
  badLanguage: '{what} must be a code such as es or pt-BR.',
  badEndpoint: '{what} must start with https:// or /.',
  invalid: '{what} {reason}',

  // What those sentences are about, and what they want.
  whole: '“{name}”',
  eachItem: 'Each item of “{name}”',
  text: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  list: 'a list, such as [a, b]',
  table: 'a table, such as { name: value }',
  either: '{first} or {second}',
});

export const senseMessages = defineMessages('lesson.sense', {
  needsOne: 'This needs one of: {names}.',
  clash: '“{name}” cannot go with “{other}”. Start a new item.',
  noSuchStep: 'The lesson has only {count} step.|The lesson has only {count} steps.',
  noEarlierCheck: 'No check before this one is named “{name}”.',
  namesHidden: '“{name}” is hidden, so only another hidden check can name it.',
  allHidden: 'Every check is hidden, so a learner could check nothing. Show at least one.',
  needsTo: '“set” needs a “to”.',
  unknownKey:
    'Scratch has no key “{name}”. Give one letter or digit, space, enter, or an arrow such as left arrow.',
  expectsNothing: 'This expects nothing. Add a value, such as “x: 100” or “said: Hello”.',
  needsSprite: '“{name}” needs a “sprite”.',
  unknownBlock: 'There is no block of type “{type}”. {advice}',
  typesListed: 'The types are listed in {page}.',
  textOrFile: 'A step needs a “text” or a “file”, and not both.',
  badMoment: 'Write a day or a moment, such as 2025-03-09 or 2025-03-09T14:30.',
  failsAndReturns: 'A call that fails returns nothing. Remove one of the two.',
});

export const auditMessages = defineMessages('lesson.audit', {
  starterPasses: 'The starter already passes, so the learner has nothing to do.',
  noSolution: 'There is no “solution”, so nothing shows that the checks can be passed.',
  cannotCheck: 'The solution cannot be checked. {problem}',
  solutionFails: 'The solution fails this check. {result}',
});

export const translationMessages = defineMessages('lesson.translation', {
  needsLanguage: 'Say which language the original is in, such as “language: en”.',
  twice: '“{tag}” is among the languages already.',
  notTable: 'A translation is a table of texts, such as “title: Hola”.',
  extraStep:
    'The original has only {count} step, so this is not shown.|The original has only {count} steps, so this is not shown.',
  extraHint: 'The original has no such hint, so this is not shown.',
  unknownCheck: 'The original has no check named “{name}”, so this is not shown. {advice}',
  unknownTerm: 'The original has no role, scene, kept answer or “means” like “{name}”. {advice}',
  copyIt: 'Copy it from the original, letter for letter.',
  unusedSynonyms: 'No check looks for “{name}”, so its synonyms do nothing.',
  badTag: '“{tag}” must be a language’s code, such as es or pt-BR.',
});
