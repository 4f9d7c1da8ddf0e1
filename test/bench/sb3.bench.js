// Compiling, decompiling and parsing, with the scratchblocks library's parser as the peer.
import { compile, decompile, parseScripts, SOURCE_LIMITS } from 'blockwright/sb3';
import { parse } from 'scratchblocks/syntax/index.js';
import { median, report } from './measure.js';

/** Twenty lines of a game. */
const piece = (n) => `when I receive [level ${n} v]
set [speed v] to (pick random (1) to (${n}))
repeat until <<touching (edge v)?> or <(score) > (${n})>>
  if <key (space v) pressed?> then
    step ${n} ((speed) * (2)) <mouse down?>
  else
    say (join [Score: ] (item (score) of [best v])) for (2) seconds
  end
end
broadcast (level ${n + 1} v)

define step ${n} (far) <turns>
move (far) steps
if <turns> then
  turn right (([sqrt v] of (far)) + (15)) degrees // a little more
end
change [score v] by (1)
add (x position) to [best v]
go to x: (0) y: (${n})

`;
const game = (lines) => Array.from({ length: lines / 20 }, (_, n) => piece(n)).join('');

function ambiguous(lines) {
  let condition = '(score)';
  for (let depth = 0; depth < SOURCE_LIMITS.nesting - 2; depth++) {
    condition = depth % 2 ? `<${condition} > (1)>` : `<(1) < ${condition}>`;
  }
  return `when flag clicked\n${`wait until ${condition}\n`.repeat(lines)}`;
}

const manifest = `sprites: [{ name: Cat, source: cat.scratch }]
variables: { global: { score: 0, speed: 0 } }
lists: { global: { best: [] } }`;

/** The median CPU time, which other programs' load disturbs less than elapsed time. */
async function cpu(work) {
  const times = [];
  for (let run = 0; run < 3; run++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return Math.round(median(times));
}

const rows = [];
for (const [name, text, ok = true] of [
  ['10,000 lines', game(10_000)],
  ['100,000 lines', game(100_000)],
  ['100 lines of `<` and `>`, 398 deep', ambiguous(100)],
  [
    '10,000 lines, a third of them wrong',
    game(10_000)
      .replaceAll('score', 'socre')
      .replaceAll('go to', 'goo to')
      .replaceAll('move', 'mvoe')
      .replace(/^add/gm, 'ad'),
    false,
  ],
]) {
  const files = { 'project.yaml': manifest, 'cat.scratch': text };
  const { sb3 } = await compile(files);
  if (Boolean(sb3) !== ok) throw new Error(`${name} did not compile as expected.`);
  const [ours, theirs] = [await cpu(() => parseScripts(text)), await cpu(() => parse(text))];
  rows.push({
    source: name,
    'compile, CPU ms': await cpu(() => compile(files)),
    'decompile, CPU ms': sb3 ? await cpu(() => decompile(sb3)) : '',
    'parse, CPU ms': ours,
    'scratchblocks parse ÷ ours': theirs / ours,
  });
}
report(rows);
