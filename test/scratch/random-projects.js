// Seeded projects of random scripts, which favour the values and orders that players get wrong.
import { seededRandom } from '#base';
import { build, square, svg, tone } from './projects.js';

// prettier-ignore
const LITERALS = [
  '0', '1', '2', '3', '-1', '7', '10', '45', '-90', '180', '500', '-300', '0.5', '-2.5', '1.0', '-0', '1e2',
  '0x10', '007', ' ', '', ' 4 ', 'a', 'A', 'apple', 'Apple pie', 'true', 'false', 'NaN', 'Infinity',
  '-Infinity', 'infinity', 'last', 'all', 'random', 'one', 'two', 'next costume', 'É',
];

// In a template, $v is a value, $b a condition, $s a stack, and $(a|b) one of a and b.
const VARIABLE = '$(g|h|own)';
const LIST = '[$(items|mine) v]';
const SPRITE = '$(A|B|C)';
const SHORT = '($(0|0.05|0.1|0.2|-1))';

const VALUES = [
  ...Array(4).fill(`(${VARIABLE})`),
  '($v $(+|-|*|/|mod) $v)',
  '($v $(+|-|*|/|mod) $v)',
  '(round $v)',
  '([$(abs|floor|ceiling|sqrt|sin|cos|tan|asin|acos|atan|ln|log) v] of $v)',
  '(pick random $v to $v)',
  '(join $v (letter $v of $v))',
  '(letter $v of $v)',
  '(length of (join $v []))',
  `(item $v of ${LIST})`,
  `(item # of $v in ${LIST})`,
  `(length of ${LIST})`,
  '(letter (2) of (mine))',
  '($(x position|y position|direction|size|volume|timer|answer|mouse x|mouse y|counter :: control|tempo))',
  '($(costume|backdrop) [$(number|name) v])',
  `([$(x position|direction|costume #|costume name|size|volume|own) v] of [${SPRITE} v])`,
  `(distance to [$(mouse-pointer|A|B) v])`,
  '$b',
];

const CONDITIONS = [
  ...Array(3).fill('<$v $(<|>|=) $v>'),
  '<$b $(and|or) $b>',
  '<not $b>',
  '<(join $v []) contains $v ?>',
  `<${LIST} contains $v ?>`,
  '<key [$(space|a|any|left arrow) v] pressed?>',
  '<mouse down?>',
  '<touching [$(edge|mouse-pointer|A|B|C) v]?>',
];

const COMMANDS = [
  ...Array(4).fill(`set [${VARIABLE} v] to $v`),
  `change [${VARIABLE} v] by $v`,
  ...Array(3).fill(`add $v to ${LIST}`),
  `delete $v of ${LIST}`,
  `insert $v at $v of ${LIST}`,
  `replace item $v of ${LIST} with $v`,
  'move $v steps',
  'turn $(right|left) $v degrees',
  'go to x: $v y: $v',
  '$(change x by|change y by|set x to|set y to|point in direction) $v',
  '$(go to|point towards) [$(mouse-pointer|A|B) v]',
  'go to [random position v]',
  `glide ${SHORT} secs to x: ($(0|100|-300)) y: ($(50|-120))`,
  'if on edge, bounce',
  "set rotation style [$(left-right|don't rotate|all around) v]",
  'switch $(costume|backdrop) to (join $v [])',
  `switch costume to (${VARIABLE})`,
  'switch backdrop to [$(one|two|next backdrop|random backdrop) v]$(| and wait)',
  '$(next costume|next backdrop|show|show|hide|increment counter|reset timer|stop all sounds)',
  'set size to $v %',
  'change size by $v',
  'go to [$(front|back) v] layer',
  'go [$(forward|backward) v] ($(1|2|1.5|-1)) layers',
  '$(say|think) $v',
  `say $v for ${SHORT} seconds`,
  `wait ${SHORT} seconds`,
  'broadcast [$(ping|pong) v]$(| and wait)',
  'broadcast (join [P] [$(ING|ong|ang)])',
  'create clone of [$(myself|A|B) v]',
  'change volume by $v',
  'set [pitch v] effect to ($(0|120|-120))',
  '$(start sound [beep v]|play sound [beep v] until done)',
  'ask $v and wait',
  'stop [other scripts in sprite v]',
  'if $b then\n$(stop [this script v]|stop [this script v]|delete this clone)\nend',
  '$(slow|fast) $v $b',
  '$(slow|fast) $v $b',
];

const CONTROLS = [
  'if $b then\n$s\nend',
  'if $b then\n$s\nelse\n$s\nend',
  'repeat ($(0|1|2|3|2.5))\n$s\nend',
  'for each [own v] in (2)\n$s\nset [own v] to $v\nend',
  'all at once\n$s\nend',
  'wait until $b',
];

const HATS = [
  ...Array(2).fill('when green flag clicked'),
  'when I receive [$(ping|pong) v]',
  'when I receive [$(ping|pong) v]',
  'when I start as a clone',
  'when [$(space|a|any) v] key pressed',
  'when this sprite clicked',
  'when backdrop switches to [$(one|two) v]',
  'when [timer v] > ($(0.1|0.5))',
  'when this sprite touches [$(edge|A|mouse-pointer) v]',
];

/**
 * How often a loop that never redraws runs in a frame depends on the computer, so a script on the
 * stage redraws in every frame, and nothing can stop it.
 */
export const METRONOME = 'when green flag clicked\nforever\nset [ghost v] effect to (0)\nend';

/** Fills templates at random from tables like those above. */
export function scriptWriter(random, { LITERALS, VALUES, CONDITIONS, COMMANDS, CONTROLS }) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const some = (most, make) => Array.from({ length: 1 + Math.floor(random() * most) }, make);

  function fill(template, place) {
    const inner = { ...place, depth: place.depth + 1 };
    const chosen = template.replace(/\$\(([^)]*)\)/g, (_, options) => pick(options.split('|')));
    return chosen.replace(/\$([vbs])/g, (_, kind) => {
      if (kind === 's') return stack(inner);
      if (kind === 'b') {
        if (place.inBlock && random() < 0.1) return '<flag>';
        return fill(place.depth > 3 ? '<mouse down?>' : pick(CONDITIONS), inner);
      }
      if (place.inBlock && random() < 0.2) return '(input)';
      return place.depth > 3 || random() < 0.5 ? `[${pick(LITERALS)}]` : fill(pick(VALUES), inner);
    });
  }

  function stack(place) {
    const allowed = (line) => !place.forbids?.test(line);
    const commands = () =>
      (place.depth < 2 && random() < 0.25 ? CONTROLS : COMMANDS).filter(allowed);
    // Each block that runs leaves a mark, so that any change of order shows.
    const mark = () =>
      `set [trail v] to ((((trail) * (31)) + (${Math.floor(random() * 999)})) mod (1000003))`;
    return some(4, () => `${fill(pick(commands()), place)}\n${mark()}`).join('\n');
  }

  return { pick, some, fill, stack };
}

export function randomScripts(random) {
  const tables = { LITERALS, VALUES, CONDITIONS, COMMANDS, CONTROLS };
  const { pick, some, fill, stack } = scriptWriter(random, tables);
  // Waiting in warp mode takes as long as the computer makes it.
  const waits = /wait (\(|until)|\| and wait|glide|slow/;
  return [
    ...some(5, () => {
      const body = stack({ depth: 0 });
      return `${fill(pick(HATS), {})}\n${random() < 0.4 ? `forever\n${body}\nend` : body}`;
    }),
    `define slow (input) <flag>\n${stack({ depth: 0, inBlock: true, forbids: /slow/ })}
      if <(input) = (2)> then\nslow (1) <flag>\nend\nfast (input) <flag>`,
    `define fast (input) <flag> :: warp\n${stack({ depth: 0, inBlock: true, forbids: waits })}`,
  ].join('\n\n');
}

export function randomProject(seed) {
  const random = seededRandom(seed);
  const ell = svg(60, 30, '<path d="M4 2h20v16h30v10H4z" fill="#0000ff"/>');
  const sprite = (x, y) => ({
    x,
    y,
    costume: 'one',
    scripts: randomScripts(random),
    costumes: {
      one: square('#ff0000'),
      two: { content: ell, center: [10, 25] },
      2: square('#00ff00', 9),
    },
    sounds: { beep: tone(0.15) },
    variables: { own: 1 },
    lists: { mine: ['a', 'b'] },
  });
  return build({
    stage: {
      scripts: METRONOME,
      backdrops: { one: svg(480, 360, ''), two: svg(480, 360, '<g/>') },
    },
    sprites: { A: sprite(0, 0), B: sprite(30, 10), C: sprite(-200, 150) },
    variables: { g: 0, h: 'apple', trail: 0 },
    lists: { items: [1, '2', 'three'] },
  });
}
