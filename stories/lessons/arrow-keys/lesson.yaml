# yaml-language-server: $schema=../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: scratch
title: Steer with the arrow keys
language: en
# Translators: for `Beep!`, ask for your language’s first word under `synonyms`.
translations: [es, fr, pt-BR, ar]
starter: starter
solution: solution
toolbox:
  - event_whenflagclicked
  - event_whenkeypressed
  - motion_changexby
  - motion_changeyby
  - motion_gotoxy
  - motion_movesteps
  - looks_say
  - looks_sayforsecs

steps:
  - title: Go left
    text: |
      Click the green flag and press the right arrow key. The robot moves 10 steps.

      Add a script that moves it 10 steps to the **left** when the left arrow is pressed.
    hints:
      - Copy the script for the right arrow, and change two things in it.
      - 'To go left, change x by a negative number: `change x by (-10)`.'
  - title: Speak
    text: |
      Make the robot say `Beep!` when the space bar is pressed.

synonyms:
  beep:
    es: [bip]
    fr: [bip]
    pt-BR: [bip]
    ar: [بيب]

checks:
  - name: The right arrow still works
    input:
      - press: right arrow
    expect:
      - { sprite: Robot, x: 10, y: 0 }
  - name: The left arrow moves left
    weight: 2
    input:
      - press: left arrow
      - press: left arrow
    expect:
      - { sprite: Robot, x: -20, y: 0 }
  - name: Space makes it beep
    weight: 2
    input:
      - press: space
    expect:
      - { sprite: Robot, said: { contains: beep } }
    hint: Start a script with `when [space v] key pressed`.
