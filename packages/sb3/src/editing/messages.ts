import { defineMessages } from '#base';

export const say = defineMessages('sb3.editing', {
  tooLarge: '“{file}” is larger than {limit} MB.',
  notSound: '“{file}” is not a WAV or MP3 sound, or is damaged.',
  notPicture: '“{file}” is not an SVG, PNG or JPEG picture, or is damaged.',
  noSize: '“{file}” does not say how large it is. Give it a viewBox.',
  mendFirst: 'Mend {file} first.',
  unnamedSprite: 'Give the sprite a name.',
  unnamed: 'Give it a name.',
  cannotWrite: 'That change does not fit the text around line {line}. Make it in the text.',
  mendToTranslate: 'Mend this before you change the language. {problem}',
  cannotTranslate: 'The script on this line cannot be written in that language.',
  blockTaken: 'There is a block like this already. Give it other words.',
  nameTaken: 'The name “{name}” is taken. Choose another.',
});
