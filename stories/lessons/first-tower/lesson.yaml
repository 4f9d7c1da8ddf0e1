# yaml-language-server: $schema=../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: blocksworld
title: One step back
language: en
translations: [es, fr, pt-BR, ar]
starter: problem.json
solution: solution.plan

steps:
  - title: Build the tower
    text: |
      The arm can hold one block at a time. Click a stack to lift its top block, and click again
      where you want to set it down.

      Build the tower in the goal: **A** on **B** on **C**.
    hints:
      - Towers are built from the bottom. Which block has to be on the ground?
  - title: Waste no move
    text: |
      Lifting a block is one move, and setting it down is another. Can you do it in **6**?

      Putting B on C straight away looks like progress, but is it?
    hints:
      - C is in the way of A. Move it to the ground first.

checks:
  - name: The tower stands
    weight: 3
    goal: true
  - name: No move is wasted
    extraMoves: 0
    hint: Undo takes a move back, and moves that you undo do not count.
