# yaml-language-server: $schema=../../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: program
title: Roll the dice
language: en
# Translators: keep `roll` and `sides`. The example of a description needs two words or more.
translations: [es, fr, pt-BR, ar]
starter: starter.py
solution: solution.py
python: view
toolbox: [return, if, raise, compare, number, arithmetic, random_integer, text, join, set, variable]

steps:
  - title: Make it random
    text: |
      An AI is bad at picking numbers by chance: it has favourites! A tool can do it fairly.

      **Run** `roll` a few times. This die always lands on 4.

      Open **Math**, and drag **random integer** into the **return** block. An **integer** is a whole
      number. Delete the 4 that pops out, and **Run** it again.
    hints:
      - Both ends can come up, so the two numbers are 1 and 6.
  - title: Add an input
    text: |
      Some games need a die with 20 sides. Let the AI choose.

      1. Press **+** next to **input** on the tool, and change the name `value` to `sides`.
      2. Change its type from **text** to **integer**.
      3. Change **required** to **default**, and type `6` beside it. That is used when the AI does
         not say.
      4. Drag `sides` from **Variables** over the 6 in **random integer**.
    hints:
      - Write `sides` in small letters. An AI has to use the very same name.
  - title: Set a limit
    text: |
      What if an AI asks for a die with 0 sides? A **limit** tells it what is allowed, and turns
      away anything else before your blocks run.

      Open the **integer** menu of `sides`, and choose **Add a limit** at the very bottom. Make it
      **at least** `2`.

      Then click **describe it** at the end of that row, and say what `sides` means. Drag the
      background to the left if you cannot see it.
    hints:
      - 'A few words will do: `How many sides the die has`.'
  - title: Look at the Python
    text: |
      Open **Python**. This is your server, in the language that many real ones are written in. It
      changes as your blocks do.

      Can you find your description, your default and your limit? `ge` is short for “greater than or
      equal to”.

      Press **Check** to finish.

checks:
  - name: Rolls every number from 1 to 6
    step: 1
    call: roll
    times: 100
    answer: { type: integer, min: 1, max: 6 }
    answers: { different: 6 }
    hint: Return **random integer** from 1 to 6.
  - name: Has an input for the sides
    step: 2
    offers:
      tool: roll
      inputs: { sides: { type: integer, default: 6 } }
    hint: The input is named `sides`, its type is **integer**, and its default is 6.
  - name: Rolls a die with 20 sides
    step: 2
    needs: [Has an input for the sides]
    call: roll
    with: { sides: 20 }
    times: 100
    answer: { min: 1, max: 20 }
    answers: { some: { above: 12 } }
    hint: Put `sides` in the second space of **random integer**.
  - name: Allows no fewer than 2 sides
    step: 3
    needs: [Has an input for the sides]
    offers:
      tool: roll
      inputs: { sides: { min: 2 } }
    hint: '**Add a limit** is at the end of the menu that says **integer**.'
  - name: Says what the input means
    step: 3
    needs: [Has an input for the sides]
    offers:
      tool: roll
      inputs: { sides: { description: { words: { min: 2 } } } }
    hint: Click **describe it** on the row of `sides`.
  - name: Rolls a die with 3 sides
    step: 2
    hidden: true
    call: roll
    with: { sides: 3 }
    times: 60
    answer: { min: 1, max: 3 }
    answers: { different: 3 }
