# yaml-language-server: $schema=../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: blocksworld
title: The towers of Hanoi
language: en
translations: [es, fr, pt-BR, ar]
starter: problem.json
solution: solution.plan
assistant: tutor
pass: 0.75

steps:
  - title: Move the tower
    text: |
      Move the whole tower from the right to the left. There are only three places, and a block
      can never rest on a narrower one. A block set on the ground takes the leftmost free place.
    hints:
      - Before C can move, A and B must both be out of the way, in the middle.
  - title: Find the pattern
    text: |
      To move a tower of three:

      1. Move the tower of two that is on top of it.
      2. Move the widest block.
      3. Move the tower of two again.

      How would you move a tower of two? Use the pattern to finish in the fewest moves.
    hints:
      - The first block to move goes to the left.

checks:
  - name: The tower has moved
    weight: 2
    goal: true
  - name: Close to the best
    extraMoves: 6
  - name: The fewest moves
    extraMoves: 0
