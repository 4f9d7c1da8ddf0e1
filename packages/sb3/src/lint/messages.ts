import { defineMessages } from '#base';

export const say = defineMessages('sb3.lint', {
  sayInForever:
    'This say or think runs on every frame of a “{forever}” loop. That redraws the stage each time, and slows other loops. Move it out of the loop, or add a wait.',
  afterEndlessBlock:
    'This never runs: the custom block above it has a “{forever}” loop. Move it up, or into a script of its own.',
  afterForever:
    'This never runs: the “{forever}” loop on line {line} never ends. Move it up, or into a script of its own.',
  afterEnd:
    'This never runs: line {line} ends the script. Move it up, or into a script of its own.',
  noHat: 'Nothing starts this script. Put a block such as “{block}” on top of it.',
  foreverWithoutRefresh:
    'A “{forever}” loop in a block that runs without screen refresh makes the whole project crawl. Remove :: warp.',
  cloneNeverDeleted:
    'These clones are never deleted, and Scratch stops making them at 300. Add “{block}” when one is finished.',
  neverCloned: 'Nothing makes a clone of this sprite, so this never runs. Add “{block}”.',
  spriteOnly: 'This block does nothing on the stage. Move it to a sprite.',
  neverReceived: 'No script receives “{name}”. {advice}',
  neverSent: 'This never runs: no script broadcasts “{name}”. {advice}',
  addReceiver: 'Add a “{block}” for it.',
  addBroadcast: 'Add a “{block}” for it.',
  addToManifest: 'Add it to the project, or choose another.',
  noCostumeChosen: 'No costume is chosen here.',
  missingCostume: 'There is no costume “{name}”. {advice}',
  noBackdropChosen: 'No backdrop is chosen here.',
  missingBackdrop: 'There is no backdrop “{name}”. {advice}',
  noSoundChosen: 'No sound is chosen here.',
  missingSound: 'There is no sound “{name}”. {advice}',
  noSpriteChosen: 'No sprite is chosen here.',
  missingSprite: 'There is no sprite “{name}”. {advice}',
  unusedVariable: 'No script uses the variable “{name}”. Use it, or remove it.',
  unusedList: 'No script uses the list “{name}”. Use it, or remove it.',
  unusedBlock: 'No script uses the custom block “{block}”. Use it, or remove it.',
  definedTwice:
    '“{block}” is already defined on line {line}, and only that one runs. Rename this one.',
  inputOutsideDefinition:
    'This script has no input “{name}”. An input only has a value below its own “{define}”.',
  roundBrackets: 'Write ({name}) for its value: [{name}] is only the word.',
  compareSomething: 'Put a variable or a block on one side.',
  constantComparison: 'This compares two fixed values, so its answer never changes. {advice}',
  notCondition:
    'This is not a condition. It runs, but the Scratch editor cannot open it here. Compare it with something, as in <(lives) > (0)>.',
  emptyCondition: 'This condition is empty, so it is always false. Fill it in.',
  notNumber: '“{text}” is not a number, so it counts as 0. {advice}',
  writeNumber: 'Write a number.',
  notColor: '“{text}” counts as black. Write a colour such as [#ff0000].',
  emptyColor: 'An empty slot counts as black. Write a colour such as [#ff0000].',
  conditionNeverChanges:
    'No script changes “{name}”, so this either ends at once or holds up the rest of its script for ever.',
});
