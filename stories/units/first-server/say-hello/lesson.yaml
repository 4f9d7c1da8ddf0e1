# yaml-language-server: $schema=../../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: program
title: Say hello
language: en
# Translators: keep `greet` and `name`. The greeting may be in any language. The example of a
# description needs four words or more.
translations: [es, fr, pt-BR, ar]
starter: starter.py
solution: solution.py
toolbox: [return, text, join, text_case, arithmetic, variable]

steps:
  - title: Meet a tool
    text: |
      On its own, an AI can only talk. A **tool** lets it do something. A **server** is a set of
      tools that you build, and **MCP** is the language that an AI uses to call them.

      In six lessons you will build a helper for games night. Here is its first tool, `greet`.

      Under **Try it**, type your name in the `name` box and press **Run**. You have just done what
      an AI does: you **called** the tool.
  - title: Use the name
    text: |
      The tool was given your name, and took no notice! Make it answer `Hello Ada` when the name
      is Ada.

      1. Open **Text**, and drag **join** into the **return** block.
      2. The old text pops out. Right-click it, and choose **Delete Block**.
      3. In the first space of **join**, type `Hello` and then a space.
      4. Open **Variables**, and drag `name` into the second space.

      **Run** it with two different names. Then press **Check**.
    hints:
      - Without the space, the words run together, as in `HelloAda`.
      - Would you like a `!` at the end? Press **+** on the **join** block for a third space.
  - title: Tell the AI what it is for
    text: |
      An AI never sees your blocks. It sees the tool's name, its inputs and its **description**, and
      decides from those when to call it.

      Click **describe it**, next to **about** at the top of the tool. Write one sentence that says
      what the tool does.

      Press **Check** again. You have built a real MCP tool!
    hints:
      - Finish this sentence, in four words or more. “This tool…”
      - 'One way to say it: `Welcomes a player by name.`'

checks:
  - name: Greets Ada
    step: 2
    call: greet
    with: { name: Ada }
    answer: { mentions: Ada, words: { min: 2 } }
    hint: Join a greeting and `name`, with a space after the greeting.
  - name: Greets other people too
    step: 2
    needs: [Greets Ada]
    call: greet
    with: { name: Kofi }
    answer: { mentions: Kofi, words: { min: 2 }, not: { mentions: Ada } }
    hint: Use the `name` block from **Variables**, in place of a name that you typed.
  - name: Says what it is for
    step: 3
    offers:
      tool: greet
      description: { words: { min: 4 } }
    hint: Write four words or more next to **about**.
  - name: Greets someone new
    step: 2
    hidden: true
    call: greet
    with: { name: Zoë Li }
    answer: { mentions: Zoë Li, words: { min: 3 } }
