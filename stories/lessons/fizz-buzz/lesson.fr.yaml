title: Fizz, Buzz

steps:
  - title: Le jeu
    text: |
      On compte à partir de 1, mais certains nombres sont remplacés par un mot :

      | Le nombre est divisible par | On dit     |
      | --------------------------- | ---------- |
      | 3                           | `Fizz`     |
      | 5                           | `Buzz`     |
      | les deux                    | `FizzBuzz` |

      Fais renvoyer à `fizz_buzz` la liste de ce qu’on dit, de 1 jusqu’à `last` (le dernier nombre).
      Les autres nombres ne changent pas.
    hints:
      - Un bloc **pour** s’arrête _avant_ son deuxième nombre. Compte donc jusqu’à `last + 1`.
      - Le calcul `n % 3` donne le reste. Il vaut 0 quand `n` est divisible par 3.
      - Teste 15 en premier, car un **si** n’exécute que la première branche qui convient.
  - title: Refuse l’impossible
    text: |
      Personne ne peut compter de 1 à 0. Quand `last` est plus petit que 1, utilise le bloc
      **déclencher l’erreur**, pour que celui qui a appelé ton outil sache ce qui ne va pas.

checks:
  Counts to 2:
    name: Compte jusqu’à 2
  Says Fizz and Buzz:
    name: Dit Fizz et Buzz
  Says FizzBuzz at 15:
    name: Dit FizzBuzz à 15
  Refuses 0:
    name: Refuse 0
  Counts with a for block:
    name: Compte avec un bloc « pour »
