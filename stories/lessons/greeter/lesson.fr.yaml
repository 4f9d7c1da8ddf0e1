title: Ton premier outil

steps:
  - title: Essaie l’outil
    text: |
      Un **outil** est une action qu’un assistant IA peut demander à ton programme. Celui-ci
      s’appelle `greet` (« saluer » en anglais).

      Dans le banc d’essai, tape ton prénom et appuie sur **Lancer**. L’outil dit la même chose à
      tout le monde. Tu peux faire mieux !
  - title: Utilise le prénom
    text: |
      Fais répondre `Hello, Ada!` à l’outil quand le prénom est `Ada`, et de même pour tous les autres
      prénoms. Cet outil parle anglais : recopie bien `Hello`, et ne mets pas d’espace avant le `!`.
    hints:
      - Le bloc **regrouper**, dans **Texte**, met des morceaux de texte bout à bout.
      - 'Il te faut trois morceaux : `Hello, ` avec son espace, la variable `name`, et `!`.'
  - title: Crie
    text: |
      Quand `loud` (« fort ») est vrai, donne toute la salutation en majuscules : `HELLO, ADA!`

      Quand tu as fini, appuie sur **Vérifier**.
    hints:
      - Place un bloc **si** au-dessus de ton **renvoyer**, avec `loud` comme condition.

checks:
  Greets Ada:
    name: Salue Ada
  Greets anyone:
    name: Salue tout le monde
    hint: Utilise la variable `name` à la place d’un prénom que tu as tapé.
  Shouts when asked:
    name: Crie quand on le lui demande
  Joins text:
    name: Regroupe du texte
