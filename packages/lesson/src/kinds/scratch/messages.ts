import { defineMessages } from '#base';

export const scratchMessages = defineMessages('lesson.scratch', {
  define: 'define',
  myBlock: 'one of My Blocks',

  keepsRunning: 'The project keeps running smoothly.',
  tooSlow: 'It took too long. Look for a loop that never ends.',
  hasVariable: 'There is a variable “{name}” for all sprites.',
  hasSprite: 'There is a sprite named “{name}”.',
  hasSpriteToClick: 'There is a sprite “{name}” to click.',
  none: 'There is none.',
  noSprite: 'There is no sprite named “{name}”.',
  hasQuestion: 'A question is asked, to be answered with “{answer}”.',
  noQuestion: 'None was asked.',

  // What the check did, before what it then wanted.
  given: 'This check {inputs:and}.',
  wait: 'waits {count} second|waits {count} seconds',
  press: 'presses the “{key}” key',
  hold: 'holds the “{key}” key for {count} second|holds the “{key}” key for {count} seconds',
  click: 'clicks {who}',
  clickAt: 'clicks at x: {x} y: {y}',
  mouse: 'moves the mouse to x: {x} y: {y}',
  answer: 'answers {answer}',
  broadcast: 'broadcasts “{name}”',
  set: 'sets {who} to {value}',
  more: 'does {count} more thing|does {count} more things',

  is: '{what} is {wanted}.',
  was: '{what} was {found}.',
  stayed: '{what} stayed at {found}.',
  went: '{what} went from {before} to {found}.',
  missing: '{what} is missing.',
  holds: '{what} holds {wanted}.',
  held: '{what} held {found}.',
  says: '{who} says {wanted}.',
  said: '{who} said {found}.',
  asks: '{who} asks {wanted}.',
  asked: '{who} asked {found}.',
  plays: '{who} plays {wanted}.',
  sound: '{who} played {found}.',

  // What those sentences are about.
  x: '{sprite}’s x',
  y: '{sprite}’s y',
  direction: '{sprite}’s direction',
  size: '{sprite}’s size',
  visible: '{sprite}’s visible',
  costume: '{sprite}’s costume',
  bubble: '{sprite}’s speech bubble',
  clones: '{sprite}’s clones',
  width: '{sprite}’s width',
  height: '{sprite}’s height',
  pen: 'The drawing’s “{fact}”',
  backdrop: 'The backdrop',
  variable: 'The variable “{name}”',
  list: 'The list “{name}”',
  project: 'The project',

  // What they want or found.
  above: 'above {value}',
  below: 'below {value}',
  min: 'at least {value}',
  max: 'at most {value}',
  contains: 'something with {value}',
  rises: 'higher than before',
  risesNot: 'no higher than before',
  risesBy: '{amount} higher than before',
  falls: 'lower than before',
  fallsNot: 'no lower than before',
  fallsBy: '{amount} lower than before',
  stays: 'the same as before',
  staysNot: 'not the same as before',
  aSound: 'a sound',
  bounds: '{bounds:and}',
  nothing: 'nothing',
});

export const roleMessages = defineMessages('lesson.role', {
  taken: 'Taken for the {name}: {who}.',
  either: 'Taken for the {name}: {who:or}.',
  somebody: 'Something plays the part of the {name}.',
  nobody: 'Nothing was found that acts as the {name}.',
  perhapsDrawn: 'No sprite acts as the {name}, but the pen may be drawing that.',
  doubt: 'This depends on what is taken for {names:and}, which is not clear.',
  inScripts: 'This is about the scripts of {who}.',

  // Who was taken.
  sprite: 'the sprite “{name}”',
  clonesOf: 'the clones of “{name}”',
  named: 'the variable “{name}”',
  all: '{parts:and}',

  // What other sentences call a role, or a sprite.
  subject: 'The {name}',
  oneOf: 'One of the {name}',
  aClone: 'A clone of {name}',
  object: 'the {name}',
  quoted: '“{name}”',
  variable: 'The variable for the {name}',
  factOfOne: 'The “{fact}” of one of {name}',
  factOfClone: 'The “{fact}” of a clone of {name}',
});

export const playMessages = defineMessages('lesson.play', {
  scene: '{name}.',
  focus: 'It tries {who}.',
  lastly: 'In the end, this check {inputs:and}.',
  tried: 'Something is tried.',
  untried: 'Nothing could be tried, since an earlier check failed.',

  // What the check did.
  flag: 'clicks the green flag',
  flagAgain: 'clicks the green flag again',
  tap: 'taps the “{key}” key',
  place: 'puts {who} at {where}',
  bring: 'makes {who} touch {other}',
  apart: 'keeps {who} away from {other}',
  meeting: 'keeps {who} in the path of {other}',
  through: 'lets {who} go through {other}',
  keepAt: 'keeps {who} at {value}',
  release: 'lets go of {who}',

  // What it could not do.
  hasRoom: 'There is room for {who} to get past {others}.',
  noRoom: 'No way past was found.',
  canTouch: 'It is possible for {who} to touch {other}.',
  outOfReach: 'They did not meet in {count} second.|They did not meet in {count} seconds.',

  // What is true at a moment.
  left: '{who} moves left.',
  right: '{who} moves right.',
  up: '{who} moves up.',
  down: '{who} moves down.',
  moves: '{who} moves.',
  rests: '{who} stands still.',
  touches: '{who} touches {other}.',
  edge: 'the edge',
  passes: '{who} goes past {other}.',
  landsOn: '{who} lands on {other}.',
  from_left: '{who} comes in from the left.',
  from_right: '{who} comes in from the right.',
  from_top: '{who} comes down from the top.',
  from_bottom: '{who} comes up from the bottom.',
  didNot: 'It did not.',
  noneDid: 'None did.',
  noneShowed: 'None was showing.',
  idle: 'No script is running.',
  busy: 'A script is running.',
  noLeftovers: 'Nothing from the end of the last game is showing.',
  leftovers: 'Still showing: {names}.',
  all: '{facts:sentences}',
  or: '{first} Or else: {second}',

  // What is expected over time.
  eventually: 'After that: {facts}',
  always: 'After that, all the time: {facts}',
  never: 'After that, this must not happen: {facts}',
  once: 'Just once: {facts}',
  keeps:
    'Again and again, at least every second: {facts}|Again and again, at least every {count} seconds: {facts}',
  varies: 'Its {axis} is not always the same.',
  eachUp: '{facts} Each time, and at no other time: {what} goes up by {amount}.',
  eachDown: '{facts} Each time, and at no other time: {what} goes down by {amount}.',

  // What happened.
  asExpected: 'That is what happened.',
  at: 'At second {count}: {what}',
  notIn:
    'The check waited {count} second. In the end: {what}|The check waited {count} seconds. In the end: {what}',
  neverHappened: 'It never happened.',
  again: 'It happened a second time.',
  stopped:
    'It happened once, and no more after second {seconds}.|It happened {count} times, and no more after second {seconds}.',
  samePlace: 'All {count} times, {axis} was about {at}.',
  tally: 'The check had counted {count} by then. {what} went from {before} to {found}.',
  tallyStill: 'The check had counted {count} by then. {what} was still {found}.',
  noTally: 'The check had counted none by then. {what} went from {before} to {found}.',
  unclear: 'It was never clear that this had happened.',
});

/** What can be measured of a sprite or of a drawing. */
export const factMessages = defineMessages('lesson.fact', {
  direction: 'direction',
  size: 'size',
  visible: 'visible',
  costume: 'costume',
  says: 'says',
  clones: 'clones',
  width: 'width',
  height: 'height',
  lines: 'lines',
  length: 'length',
  stamps: 'stamps',
  closed: 'closed',
});
