title: Fizz, Buzz

steps:
  - title: O jogo
    text: |
      Os jogadores contam a partir de 1, mas alguns números são trocados por uma palavra:

      | O número é divisível por | Diga       |
      | ------------------------ | ---------- |
      | 3                        | `Fizz`     |
      | 5                        | `Buzz`     |
      | 3 e 5                    | `FizzBuzz` |

      Faça `fizz_buzz` retornar a lista do que é dito, de 1 até `last` (o último número). Os outros
      números ficam como estão.
    hints:
      - O bloco **para** só vai até _antes_ do segundo número, então conte até `last + 1`.
      - '`n % 3` é o resto da divisão. Ele dá 0 quando `n` é divisível por 3.'
      - Teste o 15 primeiro, porque um **se** só executa o primeiro ramo que servir.
  - title: Recuse o que não faz sentido
    text: |
      Ninguém consegue contar de 1 até 0. Quando `last` for menor que 1, use **gere o erro**, para
      que quem chamou a sua ferramenta saiba o que deu errado.

checks:
  Counts to 2:
    name: Conta até 2
  Says Fizz and Buzz:
    name: Diz Fizz e Buzz
  Says FizzBuzz at 15:
    name: Diz FizzBuzz no 15
  Refuses 0:
    name: Recusa o 0
  Counts with a for block:
    name: Conta com um bloco “para”
