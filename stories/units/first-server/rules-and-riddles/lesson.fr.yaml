title: Règles et devinettes

steps:
  - title: Quelque chose à lire
    text: |
      Un outil fait quelque chose. Une **ressource**, elle, se lit, comme la page d’un livre. Elle a
      une adresse, comme une page web.

      Celle-ci contient un **dictionnaire**, qui associe chaque jeu à sa règle : `snap` est un jeu de
      cartes, et `tag` est le jeu du loup. Appuie sur **Lancer** pour la lire. Tu obtiens toujours
      la règle de `snap`, en anglais.

      Appuie sur le **+** du bloc **dictionnaire**, et ajoute un troisième jeu, `charades` (le jeu
      des mimes). Écris sa règle avec tes propres mots.
    hints:
      - Le nom du jeu va dans la première case, en minuscules, et sa règle dans la deuxième.
  - title: Une page par jeu
    text: |
      Dans une adresse, un nom entre accolades fait un trou, que l’IA remplit.

      1. À côté du mot **adresse**, remplace le texte par `games://rules/{game}`.
      2. Il y a maintenant un bloc `game` dans **Variables**. Fais-le glisser sur `snap`, dans le
         bloc **renvoyer**.

      Essaie avec `tag` et avec `charades`, puis appuie sur **Vérifier**.
    hints:
      - Dans le bloc **renvoyer**, on doit lire **élément** `game` **de** `book`.
  - title: Un message tout prêt
    text: |
      Un **prompt** est un message que tu écris une fois pour toutes. On le choisit ensuite dans un
      menu de son appli d’IA.

      1. Ouvre **Serveur**, sors un bloc **prompt**, et nomme-le `riddle` (« devinette »).
      2. Appuie sur le **+** à côté du mot **entrée**, et nomme l’entrée `topic` (« sujet »).
      3. Fais-lui renvoyer un bloc **regrouper**, avec `Pose-moi une devinette sur ` et `topic`.
      4. À côté de **description**, dis à quoi il sert.

      Outils, ressources et prompts : tu connais maintenant les trois choses qu’un serveur peut
      proposer.
    hints:
      - Dépose le prompt à un endroit vide de l’espace de travail. Il ne va pas dans la ressource.
      - Un prompt n’invente pas la devinette. Il ne fait que la demander à l’IA.

checks:
  Has a gap in its address:
    name: A un trou dans son adresse
    hint: 'Tape l’adresse exactement comme ceci, avec ses accolades : `games://rules/{game}`'
  Gives each game its own rule:
    name: Donne à chaque jeu sa propre règle
    hint: Cherche `game` dans le dictionnaire, à la place de `snap`.
  Knows charades:
    name: Connaît le jeu « charades »
    hint: Ajoute `charades` au dictionnaire, en minuscules, avec une règle de deux mots ou plus.
  Offers a prompt with a topic:
    name: Propose un prompt avec un sujet
    hint: Le prompt s’appelle `riddle`. Il a une entrée `topic`, et un texte à côté de **description**.
  Asks for a riddle about the topic:
    name: Demande une devinette sur le sujet
    hint: Regroupe ta demande et `topic`, avec un espace entre les deux.
  Asks about another topic:
    name: Demande une devinette sur un autre sujet

terms:
  rule for snap: règle de snap
