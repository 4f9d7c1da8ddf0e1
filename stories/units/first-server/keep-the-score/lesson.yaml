# yaml-language-server: $schema=../../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: program
title: Keep the score
language: en
# Translators: keep `add_points`, `get_score` and `score`. The label `team` may be any word.
translations: [es, fr, pt-BR, ar]
starter: starter.py
solution: solution.py
python: view
toolbox:
  - tool
  - return
  - number
  - arithmetic
  - text
  - join
  - set
  - change
  - variable
  - start
  - storage_set
  - storage_get

steps:
  - title: A forgetful tool
    text: |
      **Run** `add_points` with 5 points, and then again. The score should be 10, but it is still 5.
      Every call begins by setting it to 0!

      1. Open **Remember**, and drag **when the server starts** to an empty part of the canvas.
      2. Inside it, open the menu that says `count`. Choose **New variable…**, and type `score`.
      3. In the tool, right-click **set** `score` **to** `0`, and choose **Delete 2 Blocks**.

      A variable that is set at the start belongs to the whole server. **Run** it twice again.
    hints:
      - The tool should be left with just two blocks, **change** and **return**.
  - title: A second tool
    text: |
      Every tool can use the server's variables. Make one that only looks at the score.

      1. Open **Server**, drag out a **tool**, and name it `get_score`.
      2. Make it return `score`, and change its output from **text** to **integer**.
      3. Next to **about**, tell the AI what it does.
    hints:
      - '`score` is in **Variables**.'
  - title: Survive a restart
    text: |
      Add some points. Then find **What the server remembers**, under the blocks, and press **Reset**. That
      is like switching the server off and on. The score is gone!

      **Storage** is like a notebook: it is still there after a restart.

      1. From **Remember**, put **store** just above **return** in `add_points`.
      2. Drag the variable `score` into its first space. In the second, type the label `team`.
      3. At the start, set `score` to **stored under** `team` **or else** `0`.

      Add points, **Reset**, and run `get_score`. Then open **Python** to see how it is written.
    hints:
      - Type the very same label in both blocks, in place of `note`.
      - The first time, nothing is stored yet. That is what **or else** `0` is for. You can use the 0 that pops out.

checks:
  - name: Adds up the points
    step: 1
    sequence:
      - { call: add_points, with: { points: 5 }, answer: { mentions: 5 } }
      - { call: add_points, with: { points: 3 }, answer: { mentions: 8 } }
    hint: Set `score` to 0 only **when the server starts**, and not in the tool.
  - name: Offers get_score
    step: 2
    offers: { tool: get_score, description: true }
    hint: Name the new tool `get_score`, and write something next to **about**.
  - name: Tells the score without changing it
    step: 2
    needs: [Adds up the points, Offers get_score]
    sequence:
      - { call: add_points, with: { points: 7 } }
      - { call: get_score, times: 2, answer: { mentions: 7 } }
    hint: '`get_score` only returns `score`. Its output is an **integer**.'
  - name: Keeps the score after a restart
    step: 3
    needs: [Adds up the points]
    sequence:
      - { call: add_points, with: { points: 10 } }
      - restart: true
      - { call: add_points, with: { points: 2 }, answer: { mentions: 12 } }
    hint: Store the score after you change it, and read it from the same label at the start.
  - name: A long evening
    step: 3
    hidden: true
    sequence:
      - { call: get_score, answer: { mentions: 0 } }
      - { call: add_points, with: { points: 11 }, times: 3 }
      - restart: true
      - { call: add_points, with: { points: -4 } }
      - restart: true
      - { call: get_score, answer: { mentions: 29 } }
