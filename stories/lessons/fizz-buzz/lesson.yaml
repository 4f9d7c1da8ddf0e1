# yaml-language-server: $schema=../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: program
title: Fizz, Buzz
language: en
# Translators: keep `Fizz`, `Buzz`, `FizzBuzz`, `fizz_buzz` and `last`, which are checked exactly.
translations: [es, fr, pt-BR, ar]
starter: starter.json
solution: solution.json
assistant: tutor
pass: 0.8

steps:
  - title: The game
    text: |
      Players count from 1, but some numbers are replaced by a word:

      | The number divides by | Say        |
      | --------------------- | ---------- |
      | 3                     | `Fizz`     |
      | 5                     | `Buzz`     |
      | both                  | `FizzBuzz` |

      Make `fizz_buzz` return the list of what is said, from 1 up to `last`. Other numbers stay
      as they are.
    hints:
      - A **for** block stops _before_ its second number, so count to `last + 1`.
      - '`n % 3` is the remainder. It is 0 when `n` divides by 3.'
      - Test for 15 first, since an **if** runs only the first branch that fits.
  - title: Refuse nonsense
    text: |
      Nobody can count from 1 to 0. When `last` is below 1, **raise** an error, so that whoever
      called your tool learns what went wrong.

checks:
  - name: Counts to 2
    call: fizz_buzz
    with: { last: 2 }
    returns: [1, 2]
  - name: Says Fizz and Buzz
    weight: 3
    call: fizz_buzz
    with: { last: 6 }
    returns: [1, 2, Fizz, 4, Buzz, Fizz]
  - name: Says FizzBuzz at 15
    weight: 3
    call: fizz_buzz
    with: { last: 15 }
    returns: [1, 2, Fizz, 4, Buzz, Fizz, 7, 8, Fizz, Buzz, 11, Fizz, 13, 14, FizzBuzz]
  - name: Refuses 0
    weight: 2
    call: fizz_buzz
    with: { last: 0 }
    fails: true
  - name: Counts with a for block
    uses: [for_range]
    avoids: [while]
