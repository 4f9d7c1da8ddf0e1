// Seeded games of over 1,000 blocks. A hero shoots, and waves of clones move, collide and keep
// score, each kind by rules of its own. Their values are tamer than those of random-projects.js,
// so that a game goes on for long.
import { seededRandom } from '#base';
import { scriptedInput } from './official.js';
import { build, square, svg, tone } from './projects.js';
import { METRONOME, scriptWriter } from './random-projects.js';

const FOES = ['Bat', 'Crab', 'Ghost', 'Rock'];
const KEYS = ['space', 'left arrow', 'right arrow', 'up arrow', 'down arrow'];

const FLAG = 'when green flag clicked';
const OTHER = `$(Hero|Shot|${FOES.join('|')})`;
const OWN = '$(dx|dy|health|age)';
const LIST = '[$(heights|path) v]';
const SHORT = '($(0|0.05|0.1|0.3))';
const MESSAGE = '[$(hit|bonus|wave) v]';

const LITERALS = ['0', '1', '2', '3', '5', '8', '12', '40', '-1', '-4', '0.5', '0.9', '-2.5', ''];

const VALUES = [
  ...Array(3).fill(`($(dx|dy|health|age|id|score|level))`),
  '($v $(+|-) $v)',
  '(($v * $v) mod ($(7|12|-5|2.5)))',
  '(($v + (id)) / ($(2|3|10)))',
  '(($(3|8)) * ([$(sin|cos) v] of (((age) + (id)) * ($(9|20)))))',
  '([$(abs|floor|ceiling) v] of $v)',
  '(round (($(x position|y position|direction|mouse x|size)) / (20)))',
  '(pick random ($(-5|1|0.5)) to ($(3|10)))',
  `(item (((id) mod (5)) + (1)) of ${LIST})`,
  `(item ($(1|2)) of ${LIST})`,
  `(item # of $v in ${LIST})`,
  `(length of ${LIST})`,
  '(letter (((age) mod (6)) + (1)) of [314159])',
  '(costume [number v])',
  `(([$(x position|y position|health) v] of [${OTHER} v]) / (30))`,
];

const CONDITIONS = [
  ...Array(3).fill('<$v $(<|>|=) $v>'),
  ...Array(2).fill(`<touching [${OTHER} v]?>`),
  '<touching [$(edge|mouse-pointer) v]?>',
  '<(distance to [Hero v]) < ($(60|150))>',
  '<((age) mod ($(2|5|9))) = (0)>',
  '<(mood) = [$(calm|ANGRY)]>',
  '<(timer) > ($(1|2.5))>',
  `<key [$(${KEYS.join('|')}) v] pressed?>`,
  `<${LIST} contains $v ?>`,
  '<$b $(and|or) $b>',
  '<not $b>',
];

const COMMANDS = [
  ...Array(2).fill('set [$(dx|dy) v] to ($v mod ($(9|-9)))'),
  'set [$(dx|dy) v] to (($(dx|dy)) * ($(-1|0.9)))',
  `change [${OWN} v] by ($(1|-1|0.5))`,
  'change [score v] by ($v mod (10))',
  'set [mood v] to [$(calm|angry|Angry)]',
  '$(change x by|change y by) ($v mod (15))',
  'move ($(2|5|-3)) steps',
  'turn $(right|left) $v degrees',
  'point towards [$(Hero|mouse-pointer) v]',
  'if on edge, bounce',
  'go [$(forward|backward) v] (2) layers',
  '$(next costume|show|go to [front v] layer|start sound [beep v])',
  'set size to ((60) + ($v mod (70))) %',
  'set [$(ghost|color|brightness) v] effect to $v',
  `add $v to ${LIST}\nif <(length of [heights v]) > (12)> then\ndelete (1) of [heights v]\nend`,
  `replace item $v of ${LIST} with $v`,
  'delete ($(1|2)) of [path v]',
  `if <((age) mod (17)) = (3)> then\nbroadcast ${MESSAGE}\nend`,
  `wait ${SHORT} seconds`,
  `glide ${SHORT} secs to x: ((x position) + (dx)) y: ((y position) - (10))`,
  `say (join [#] (id)) for ${SHORT} seconds`,
  'steer $v $b',
  'search ($(1|2|3)) $v',
];

const CONTROLS = [
  ...Array(2).fill('if $b then\n$s\nend'),
  'if $b then\n$s\nelse\n$s\nend',
  'repeat ($(1|2|3))\n$s\nend',
];

/** Custom blocks run without screen refresh, where a wait takes as long as the computer makes it. */
const IN_BLOCK = { depth: 0, inBlock: true, forbids: /wait|glide|say|steer|search/ };

const BLOCKS = [
  'define steer (input) <flag> :: warp\n$s\nif <flag> then\nstop [this script v]\nend\n$s',
  `define search (depth) (input) :: warp
  if <(depth) < (1)> then\nchange [score v] by ((input) mod (3))\nstop [this script v]\nend
  repeat (2)\nsearch ((depth) - (1)) ((input) + (depth))\nend`,
];

const HERO = [
  `${FLAG}\nset [score v] to (0)\nforever
  if <key [left arrow v] pressed?> then\nchange x by (-9)\nend
  if <key [right arrow v] pressed?> then\nchange x by (9)\nend
  if <key [up arrow v] pressed?> then\nset [dy v] to (8)\nend
  change [dy v] by (-0.6)\nchange y by (dy)
  if <(y position) < (-120)> then\nset y to (-120)\nset [dy v] to (0)\nend
  change [age v] by (1)\n$s\nend`,
  `${FLAG}\nforever\nwait ($(0.8|1.5)) seconds\nchange [level v] by (1)\nnext backdrop
  broadcast [wave v]$(| and wait)\nend`,
  'when [$(space|any) v] key pressed\nrepeat ($(1|3))\ncreate clone of [Shot v]\nend',
  'when I receive [hit v]\nchange [health v] by (-1)\n$s',
];

const SHOT = [
  `${FLAG}\nhide\nforever\ncreate clone of [myself v]\nwait ($(0.2|0.4)) seconds\nend`,
  `when I start as a clone\ngo to [Hero v]\npoint towards [$(mouse-pointer|Bat|Rock) v]\nshow
  repeat until <<touching [edge v]?> or <(age) > (30)>>\nmove ($(9|14)) steps\nchange [age v] by (1)
  if $b then\n$s\nend\nend\ndelete this clone`,
];

const FOE = [
  `${FLAG}\n$(hide|show)\nforever\nrepeat ($(3|5|8))\nchange [id v] by (1)\ncreate clone of [myself v]\nend
  wait ($(0.5|1|2)) seconds\nend`,
  `when I start as a clone\nset [age v] to (0)\nset [health v] to ($(2|5))
  go to x: ((((id) * ($(67|131))) mod (440)) - (220)) y: (pick random (-60) to (170))
  point in direction ((id) * (47))\nshow\n$s
  repeat until <<(health) < (1)> or <(age) > ($(40|70))>>
  change [age v] by (1)\nchange x by (dx)\nchange y by (dy)\n$s\nend
  repeat (3)\nchange size by (-15)\nend\ndelete this clone`,
  `when I start as a clone\nforever\nwait until <touching [$(Shot|Hero) v]?>
  change [health v] by (-1)\nchange [score v] by (level)\nbroadcast [$(hit|bonus) v]\n$s
  if <<(id) > (0)> and <((id) mod (4)) = (0)>> then\nset [id v] to ((0) - (id))\ncreate clone of [myself v]\nend
  wait ${SHORT} seconds\nend`,
];

const REACTIONS = [
  ...Array(3).fill(`when I receive ${MESSAGE}\n$s`),
  'when backdrop switches to [$(day|night) v]\n$s',
  'when this sprite clicked\n$s\ndelete this clone',
  `when [$(${KEYS.join('|')}) v] key pressed\n$s`,
  'when I receive [wave v]\nif $b then\nstop [other scripts in sprite v]\ndelete this clone\nend',
];

export function randomGame(seed) {
  const tables = { LITERALS, VALUES, CONDITIONS, COMMANDS, CONTROLS };
  const { pick, fill } = scriptWriter(seededRandom(seed), tables);
  const sprite = (templates, x, y) => ({
    x,
    y,
    scripts: [
      ...[...templates, pick(REACTIONS), pick(REACTIONS)].map((each) => fill(each, { depth: 0 })),
      ...BLOCKS.map((each) => fill(each, IN_BLOCK)),
    ].join('\n\n'),
    costumes: {
      box: square('#ff0000', pick([10, 18, 26])),
      dart: svg(30, 20, '<path d="M2 2l26 8l-26 8z" fill="#0000ff"/>'),
    },
    sounds: { beep: tone(0.1) },
    variables: { id: 0, age: 0, health: 3, dx: pick([-3, 2]), dy: -2, mood: 'calm' },
    lists: { path: [4, '2', 7] },
  });
  return build({
    stage: {
      scripts: METRONOME,
      backdrops: { day: svg(480, 360, ''), night: svg(480, 360, '<g/>') },
    },
    sprites: {
      Hero: sprite(HERO, 0, -100),
      Shot: sprite(SHOT, 0, 0),
      ...Object.fromEntries(FOES.map((name, at) => [name, sprite(FOE, 100 * at - 150, 120)])),
    },
    variables: { score: 0, level: 1, trail: 0 },
    lists: { heights: [3, 1, 4, 1, 5] },
  });
}

export const gameInput = (seed, frames) => scriptedInput(seed, frames, KEYS, [[-150, 120]]);
