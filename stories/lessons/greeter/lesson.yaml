# yaml-language-server: $schema=../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: program
title: Your first tool
language: en
# Translators: keep `Hello, Ada!`, `HELLO, ADA!`, `greet`, `name` and `loud`, which are checked exactly.
translations: [es, fr, pt-BR, ar]
starter: starter.json
solution: solution.json
toolbox: [return, text, join, text_case, if, variable]

steps:
  - title: Try the tool
    text: |
      A **tool** is something that an AI assistant can ask your program to do. This one is called
      `greet`.

      In the test panel, type your name and press **Run**. The tool says the same thing to
      everyone. You can do better!
  - title: Use the name
    text: |
      Make the tool answer `Hello, Ada!` when the name is `Ada`, and likewise for any other name.
    hints:
      - The **join** block, under Text, puts pieces of text together.
      - 'You need three pieces: `Hello, ` with its space, the `name` variable, and `!`.'
  - title: Shout
    text: |
      When `loud` is true, give the whole greeting in capitals: `HELLO, ADA!`

      Press **Check** when you are ready.
    hints:
      - Put an **if** block above your **return**, with `loud` as its condition.

checks:
  - name: Greets Ada
    call: greet
    with: { name: Ada }
    returns: Hello, Ada!
  - name: Greets anyone
    weight: 2
    call: greet
    with: { name: Zoë }
    returns: Hello, Zoë!
    hint: Use the `name` variable in place of a name that you typed.
  - name: Shouts when asked
    call: greet
    with: { name: Grace, loud: true }
    returns: HELLO, GRACE!
  - name: Joins text
    uses: [join]
