import { backdrop, svg, type Example } from './example.js';

export const starCatcher: Example = {
  title: 'Star catcher',
  description: 'A game for the left and right arrow keys',
  files: {
    'project.yaml': `name: Star catcher
stage:
  source: stage.scratch
  backdrops: [costumes/dusk.svg]
sprites:
  - name: Basket
    source: basket.sprite.scratch
    costumes: [costumes/basket.svg]
    y: -140
  - name: Star
    source: star.sprite.scratch
    costumes: [costumes/star.svg]
    y: 110
variables:
  global: { score: 0, lives: 3 }
monitors:
  - { variable: score }
  - { variable: lives }
`,
    'basket.sprite.scratch': `when green flag clicked
set [score v] to (0)
set [lives v] to (3)
go to x: (0) y: (-140)
repeat until <(lives) < (1)>
  if <key (left arrow v) pressed?> then
    change x by (-12)
  end
  if <key (right arrow v) pressed?> then
    change x by (12)
  end
end
broadcast (game over v)
say (join [Stars caught: ] (score))
`,
    'star.sprite.scratch': `when green flag clicked
hide
forever
  create clone of (myself v)
  wait (1.5) seconds
end

when I start as a clone
go to x: (pick random (-200) to (200)) y: (180)
show
repeat until <(y position) < (-170)>
  change y by ((-4) - ((score) / (4))) // faster as you score
  turn right (5) degrees
  if <touching (Basket v)?> then
    change [score v] by (1)
    broadcast (caught v)
    delete this clone
  end
end
change [lives v] by (-1)
delete this clone

when I receive [game over v]
stop [other scripts in sprite v]
delete this clone
`,
    'stage.scratch': `when I receive [caught v]
play note ((72) + ((score) mod (12))) for (0.2) beats
`,
    'costumes/dusk.svg': backdrop(
      '#1b1f4b',
      '#8a4f8f',
      '<path d="M60 110h.1M150 40h.1M215 130h.1M290 55h.1M335 165h.1M455 140h.1M110 190h.1M30 220h.1" stroke="#fff" stroke-opacity=".7" stroke-width="3" stroke-linecap="round"/>',
      '<path d="M410 34a30 30 0 1 0 26 42 26 26 0 0 1-26-42z" fill="#fff3c9"/>',
      '<path d="M0 290q90-60 200-10t280-20v100H0z" fill="#3d2f6b"/>',
      '<path d="M0 330q130-40 260-10t220-5v45H0z" fill="#261f4d"/>',
    ),
    'costumes/basket.svg': svg(
      92,
      48,
      '<path d="M8 10h76l-8 29q-2 7-10 7H26q-8 0-10-7z" fill="#e8a04c" stroke="#7a4416" stroke-width="3"/>',
      '<rect x="2" y="2" width="88" height="12" rx="6" fill="#ffc978" stroke="#7a4416" stroke-width="3"/>',
      '<path d="M34 25h.1M58 25h.1" stroke="#4a2809" stroke-width="7" stroke-linecap="round"/>',
      '<path d="M39 33q7 7 14 0" fill="none" stroke="#4a2809" stroke-width="3" stroke-linecap="round"/>',
    ),
    'costumes/star.svg': svg(
      44,
      44,
      '<path d="M22 3l6 12 13 2-10 10 3 13-12-6-12 6 3-13L3 17l13-2z" fill="#ffd84d" stroke="#f5a623" stroke-width="3" stroke-linejoin="round"/>',
      '<path d="M18 22h.1M26 22h.1" stroke="#6b4300" stroke-width="3.5" stroke-linecap="round"/>',
    ),
  },
};
