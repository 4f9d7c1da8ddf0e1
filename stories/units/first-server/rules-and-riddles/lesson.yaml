# yaml-language-server: $schema=../../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: program
title: Rules and riddles
language: en
# Translators: keep `snap`, `tag`, `charades`, `game`, `book`, `riddle`, `topic` and the address.
# The question may be in any language, in two words or more and a space. `terms` takes `rule for snap`.
translations: [es, fr, pt-BR, ar]
starter: starter.py
solution: solution.py
toolbox:
  - resource
  - prompt
  - return
  - if
  - compare
  - contains
  - text
  - join
  - text_case
  - item
  - dictionary
  - dictionary_get
  - set
  - variable

steps:
  - title: Something to read
    text: |
      A tool does something. A **resource** is something to read, like a page of a book. It has an
      address, as a web page does.

      This one holds a **dictionary**, which pairs each game with its rule. Press **Run** to read
      it. You always get the rule for snap.

      Press **+** on the **dictionary** block, and add a third game, `charades`, with a rule in your
      own words.
    hints:
      - The game's name goes in the first space, in small letters, and its rule in the second.
  - title: A page for each game
    text: |
      A name in curly braces makes a gap in an address, which the AI fills in.

      1. Next to **at**, change the address to `games://rules/{game}`.
      2. **Variables** now has a `game` block. Drag it over `snap` in the **return** block.

      Try it with `tag` and with `charades`, and press **Check**.
    hints:
      - The return block should say **item** `game` **of** `book`.
  - title: A ready-made message
    text: |
      A **prompt** is a message that you write once. People then pick it from a menu in their AI
      app.

      1. Open **Server**, drag out a **prompt**, and name it `riddle`.
      2. Press **+** next to **input**, and name the input `topic`.
      3. Make it return a **join** of `Ask me a riddle about ` and `topic`.
      4. Next to **about**, say what it is for.

      Tools, resources and prompts: now you know all three things that a server can offer.
    hints:
      - Drop the prompt on an empty part of the canvas. It does not go inside the resource.
      - A prompt does not make up the riddle. It only asks the AI for one.

checks:
  - name: Has a gap in its address
    step: 2
    offers: { resource: 'games://rules/{game}' }
    hint: Type the address just like this, with its curly braces. `games://rules/{game}`
  - name: Gives each game its own rule
    step: 2
    needs: [Has a gap in its address]
    sequence:
      - { read: games://rules/snap, answer: { words: { min: 2 } }, keep: rule for snap }
      - { read: games://rules/tag, answer: { words: { min: 2 }, not: { sameAs: rule for snap } } }
    hint: Look up `game` in the dictionary, in place of `snap`.
  - name: Knows charades
    step: 2
    needs: [Gives each game its own rule]
    sequence:
      - { read: games://rules/snap, keep: rule for snap }
      - read: games://rules/charades
        answer: { words: { min: 2 }, not: { sameAs: rule for snap } }
    hint: Add `charades` to the dictionary, in small letters, with a rule of two words or more.
  - name: Offers a prompt with a topic
    step: 3
    offers:
      prompt: riddle
      description: true
      inputs: { topic: {} }
    hint: The prompt is named `riddle`. It has an input `topic`, and something next to **about**.
  - name: Asks for a riddle about the topic
    step: 3
    needs: [Offers a prompt with a topic]
    prompt: riddle
    with: { topic: penguins }
    answer: { mentions: penguins, words: { min: 3 } }
    hint: Join your question and `topic`, with a space between them.
  - name: Asks about another topic
    step: 3
    hidden: true
    prompt: riddle
    with: { topic: ice cream }
    answer: { mentions: ice cream, words: { min: 4 } }
