import { backdrop, svg, type Example } from './example.js';

const fish = (tail: string) =>
  svg(
    84,
    52,
    `<path d="${tail}" fill="#ff7a45"/>`,
    '<path d="M38 12q8-14 22-2zM42 40q4 13 14 2z" fill="#ff7a45"/>',
    '<ellipse cx="51" cy="26" rx="30" ry="18" fill="#ffa94d"/>',
    '<path d="M40 11q7 15 0 30M53 10q7 16 0 32" fill="none" stroke="#fff4e0" stroke-width="4"/>',
    '<circle cx="68" cy="22" r="5" fill="#fff"/><circle cx="69" cy="22" r="2.5" fill="#222"/>',
  );

export const aquarium: Example = {
  title: 'Aquarium',
  description: 'Clones swim about, and a click blows bubbles',
  files: {
    'project.yaml': `name: Aquarium
stage:
  backdrops: [costumes/sea.svg]
sprites:
  - name: Fish
    source: fish.sprite.scratch
    costumes: [costumes/fish.svg, costumes/flick.svg]
    rotationStyle: left-right
    variables: { speed: 0 }
  - name: Bubble
    source: bubble.sprite.scratch
    costumes: [costumes/bubble.svg]
    visible: false
`,
    'fish.sprite.scratch': `when green flag clicked
hide
repeat (8)
  create clone of (myself v)
end

when I start as a clone
go to (random position v)
point in direction (pick random (70) to (110))
set size to (pick random (50) to (110)) %
set [color v] effect to (pick random (0) to (200))
set [speed v] to (pick random (1.5) to (4))
show
forever
  repeat (6)
    move (speed) steps
    if on edge, bounce
  end
  next costume
end
`,
    'bubble.sprite.scratch': `when green flag clicked
forever
  wait until <mouse down?>
  go to (mouse-pointer v)
  create clone of (myself v)
  wait (0.1) seconds
end

when I start as a clone
set size to (pick random (40) to (100)) %
show
repeat until <(y position) > (175)>
  change y by (4)
  change x by (pick random (-2) to (2))
end
delete this clone
`,
    'costumes/sea.svg': backdrop(
      '#5fd0e8',
      '#1560a8',
      '<path d="M90 0h50L70 330H10zM250 0h30l-20 330h-60zM380 0h50l30 330h-70z" fill="#fff" opacity=".07"/>',
      '<path d="M50 340q-18-35 0-60t0-60M74 340q16-25 0-45t4-40M410 340q18-35 0-65t0-70M434 340q-14-25 2-45t-2-35" fill="none" stroke="#2fb87a" stroke-width="9" stroke-linecap="round"/>',
      '<path d="M0 328q110-26 240 0t240-6v38H0z" fill="#f2d69b"/>',
      '<ellipse cx="150" cy="334" rx="26" ry="13" fill="#8d93ad"/><ellipse cx="182" cy="341" rx="14" ry="8" fill="#aab0c7"/>',
    ),
    'costumes/fish.svg': fish('M28 26L3 8q7 18 0 36z'),
    'costumes/flick.svg': fish('M28 26L10 12q4 14 0 28z'),
    'costumes/bubble.svg': svg(
      28,
      28,
      '<circle cx="14" cy="14" r="12" fill="#fff" fill-opacity=".2" stroke="#bdeeff" stroke-width="2"/>',
      '<path d="M8 12q1-4 5-5" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round"/>',
    ),
  },
};
