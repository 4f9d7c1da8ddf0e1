import { backdrop, svg, type Example } from './example.js';

export const flower: Example = {
  title: 'Rainbow flower',
  description: 'A beetle draws with the pen',
  files: {
    'project.yaml': `name: Rainbow flower
stage:
  backdrops: [costumes/night.svg]
sprites:
  - name: Beetle
    source: beetle.sprite.scratch
    costumes: [costumes/beetle.svg]
variables:
  global:
    petals: 0
`,
    'beetle.sprite.scratch': `when green flag clicked
erase all
go to x: (0) y: (0)
set pen size to (3)
set pen (saturation v) to (60)
pen down
set [petals v] to (12)
repeat (petals)
  petal (13)
  turn right ((360) / (petals)) degrees
end
pen up

define petal (step)
repeat (2)
  repeat (12)
    move (step) steps
    turn right (7) degrees
  end
  turn right (96) degrees
  change pen (color v) by (4)
end
`,
    'costumes/night.svg': backdrop('#171a3a', '#2c2254'),
    'costumes/beetle.svg': svg(
      44,
      40,
      '<path d="M13 9L9 3M21 8V2M28 10l4-6M13 31l-4 6M21 32v6M28 30l4 6M38 16l4-4M38 24l4 4" stroke="#c9c5e8" stroke-width="2" stroke-linecap="round"/>',
      '<circle cx="33" cy="20" r="7.5" fill="#57508c"/>',
      '<ellipse cx="19" cy="20" rx="15" ry="13" fill="#ff5d5d"/>',
      '<path d="M4 20h30" stroke="#2b2350" stroke-width="1.5"/>',
      '<path d="M13 14h.1M23 13h.1M13 26h.1M23 27h.1" stroke="#2b2350" stroke-width="5" stroke-linecap="round"/>',
      '<path d="M37 17h.1M37 23h.1" stroke="#fff" stroke-width="3" stroke-linecap="round"/>',
    ),
  },
};
