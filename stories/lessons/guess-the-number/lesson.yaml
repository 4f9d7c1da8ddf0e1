# yaml-language-server: $schema=../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: scratch
title: Guess the number
language: en
# Translators: keep `secret` and `tries`. For what the robot says, ask for your language’s first
# phrase under `synonyms`.
translations: [es, fr, pt-BR, ar]
starter: starter
solution: solution
assistant: tutor

steps:
  - title: Give a clue
    text: |
      The robot picks a `secret` number from 1 to 100 and asks for a guess. Make it say `Too low`,
      `Too high` or `You got it`.
    hints:
      - |
        Start with one clue:

        ```
        if <(answer) < (secret)> then
          say [Too low] for (1) seconds
        end
        ```
  - title: Keep asking
    text: |
      Let the player guess until they are right, and count their guesses in `tries`.

      You can also work in the Scratch editor. Save your project to your computer, and open that
      file here with the folder button.
    hints:
      - Put the question and the clues inside `repeat until <(answer) = (secret)>`.

synonyms:
  Too low:
    es: [Muy bajo, Demasiado bajo]
    fr: [Trop petit, Trop bas]
    pt-BR: [Muito baixo]
    ar: [صغير جدًا]
  Too high:
    es: [Muy alto, Demasiado alto]
    fr: [Trop grand, Trop haut]
    pt-BR: [Muito alto]
    ar: [كبير جدًا]
  You got it:
    es: [Acertaste]
    fr: [Gagné]
    pt-BR: [Acertou, Você acertou]
    ar: [أحسنت]

checks:
  - name: A low guess gets a clue
    input:
      - answer: 0
    expect:
      - said: Too low
  - name: A high guess gets a clue
    input:
      - answer: 101
    expect:
      - said: Too high
  - name: A whole game
    weight: 3
    input:
      - { set: secret, to: 42 }
      - answer: 50
      - answer: 25
      - answer: 42
    expect:
      - speech: [Too high, Too low, You got it]
      - variables: { tries: 3 }
  - name: Uses chance and a loop
    uses: [operator_random, control_repeat_until]
