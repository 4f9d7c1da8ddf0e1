title: Fizz, Buzz

steps:
  - title: El juego
    text: |
      Se cuenta desde el 1, pero algunos números se cambian por una palabra:

      | El número es divisible por | Se dice    |
      | -------------------------- | ---------- |
      | 3                          | `Fizz`     |
      | 5                          | `Buzz`     |
      | los dos                    | `FizzBuzz` |

      Haz que `fizz_buzz` devuelva la lista de lo que se dice, desde el 1 hasta `last` («último»).
      Los demás números se quedan como están.
    hints:
      - El bloque **para** se detiene _antes_ de su segundo número, así que cuenta hasta `last + 1`.
      - '`n % 3` es el resto. Vale 0 cuando `n` es divisible por 3.'
      - Comprueba primero el 15, porque un **si** solo ejecuta la primera rama que se cumple.
  - title: Rechaza lo que no tiene sentido
    text: |
      Nadie puede contar del 1 al 0. Cuando `last` sea menor que 1, usa **lanzar error**, para que
      quien llamó a tu herramienta sepa qué salió mal.

checks:
  Counts to 2:
    name: Cuenta hasta 2
  Says Fizz and Buzz:
    name: Dice Fizz y Buzz
  Says FizzBuzz at 15:
    name: Dice FizzBuzz en el 15
  Refuses 0:
    name: Rechaza el 0
  Counts with a for block:
    name: Cuenta con un bloque «para»
