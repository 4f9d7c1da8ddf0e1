import { backdrop, svg, type Example } from './example.js';

const owl = (wings: string, eyes: string) =>
  svg(
    150,
    140,
    `<path d="${wings}" fill="#6b4a8f"/>`,
    '<path d="M60 128v9M90 128v9" stroke="#ffb020" stroke-width="7" stroke-linecap="round"/>',
    '<path d="M32 6l24 14q19-5 38 0l24-14q8 45 4 80-4 44-47 44T28 86q-4-35 4-80z" fill="#8e68b8"/>',
    '<ellipse cx="75" cy="101" rx="28" ry="25" fill="#e6d7f5"/>',
    '<circle cx="56" cy="50" r="18" fill="#fff"/><circle cx="94" cy="50" r="18" fill="#fff"/>',
    `<path d="${eyes}" fill="none" stroke="#2b2140" stroke-width="${eyes.includes('q') ? 5 : 16}" stroke-linecap="round"/>`,
    '<path d="M67 64h16l-8 14z" fill="#ffb020"/>',
  );

export const quiz: Example = {
  title: 'Times tables',
  description: 'An owl asks questions, and lists the ones to practise',
  files: {
    'project.yaml': `name: Times tables
stage:
  backdrops: [costumes/branch.svg]
sprites:
  - name: Owl
    source: owl.sprite.scratch
    costumes: [costumes/calm.svg, costumes/glad.svg]
    x: -60
    y: -22
variables:
  global: { score: 0, a: 0, b: 0 }
lists:
  global: { to practise: [] }
monitors:
  - { variable: score }
  - { list: to practise, x: 350, y: 10, width: 120, height: 170, visible: false }
`,
    'owl.sprite.scratch': `when green flag clicked
set [score v] to (0)
delete all of [to practise v]
hide list [to practise v]
repeat (5)
  set [a v] to (pick random (2) to (10))
  set [b v] to (pick random (2) to (10))
  test (join (a) (join [ × ] (b))) ((a) * (b))
end
say (join (score) [ out of 5!])

define test (sum) (result)
switch costume to (calm v)
ask (join (sum) [ = ?]) and wait
if <(answer) = (result)> then
  switch costume to (glad v)
  change [score v] by (1)
  say [Yes!] for (1) seconds
else
  add (sum) to [to practise v]
  show list [to practise v]
  say (join [It is ] (result)) for (2) seconds
end
`,
    'costumes/branch.svg': backdrop(
      '#bfe8ff',
      '#fff4d6',
      '<path d="M345 60h80M370 42h34M60 70h70" stroke="#fff" stroke-width="30" stroke-linecap="round"/>',
      '<path d="M-10 290q150-24 350-8M280 278q30-8 48-34" fill="none" stroke="#8a5a33" stroke-width="18" stroke-linecap="round"/>',
      '<path d="M328 244q-8-40 30-50 8 36-30 50zM344 282q26-28 58-6-26 28-58 6z" fill="#4cb963"/>',
    ),
    'costumes/calm.svg': owl(
      'M34 62q-24 26-4 54l20-20zM116 62q24 26 4 54l-20-20z',
      'M59 51h.1M91 51h.1',
    ),
    'costumes/glad.svg': owl(
      'M36 96Q0 84 3 44l36 24zM114 96q36-12 33-52l-36 24z',
      'M48 54q8-12 16 0M86 54q8-12 16 0',
    ),
  },
};
