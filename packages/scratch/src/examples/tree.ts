import { backdrop, svg, type Example } from './example.js';

export const tree: Example = {
  title: 'Blossom tree',
  description: 'A block that uses itself, and a slider that bends the branches',
  files: {
    'project.yaml': `name: Blossom tree
stage:
  backdrops: [costumes/meadow.svg]
sprites:
  - name: Blossom
    source: blossom.sprite.scratch
    costumes: [costumes/blossom.svg]
    y: -150
variables:
  global: { angle: 24, drawn: 0 }
monitors:
  - { variable: angle, mode: slider, min: 5, max: 90 }
`,
    'blossom.sprite.scratch': `when green flag clicked
set pen color to [#6b4226]
forever
  set [drawn v] to (angle)
  erase all
  go to x: (0) y: (-150)
  point in direction (0)
  branch (80)
  wait until <not <(angle) = (drawn)>>
end

define branch (length) :: warp
set pen size to ((length) / (7))
pen down
move (length) steps
pen up
if <(length) < (14)> then
  stamp
else
  turn left (angle) degrees
  branch ((length) * (0.76))
  turn right ((angle) * (2)) degrees
  branch ((length) * (0.7))
  turn left (angle) degrees
end
move ((0) - (length)) steps
`,
    'costumes/meadow.svg': backdrop(
      '#a9ddff',
      '#f0faff',
      '<circle cx="420" cy="56" r="28" fill="#ffe27a"/>',
      '<path d="M0 318q120-34 250-8t230-12v62H0z" fill="#8fd47a"/>',
    ),
    'costumes/blossom.svg': svg(
      16,
      16,
      '<path d="M8 3.5h.1M12.3 6.6h.1M10.6 11.6h.1M5.4 11.6h.1M3.7 6.6h.1" stroke="#ff8fb8" stroke-width="6" stroke-linecap="round"/>',
      '<circle cx="8" cy="8" r="2" fill="#fff3b0"/>',
    ),
  },
};
