title: Dis bonjour

steps:
  - title: Découvre un outil
    text: |
      Toute seule, une IA ne sait que parler. Un **outil** lui permet d’agir. Un **serveur** est un
      ensemble d’outils que tu construis, et **MCP** est le langage dont l’IA se sert pour les appeler.

      En six leçons, tu vas construire un assistant pour tes soirées jeux. Voici son premier outil,
      `greet` (« saluer » en anglais).

      Dans **Essayer**, tape ton prénom dans la case `name` et appuie sur **Lancer**. Tu viens de
      faire comme une IA : tu as **appelé** l’outil.
  - title: Utilise le prénom
    text: |
      L’outil a reçu ton prénom, et il n’en a rien fait ! Fais-lui répondre `Bonjour Ada` quand le
      prénom est Ada.

      1. Ouvre **Texte**, et fais glisser **regrouper** dans le bloc **renvoyer**.
      2. L’ancien texte est éjecté. Fais un clic droit dessus, et choisis **Supprimer le bloc**.
      3. Dans la première case de **regrouper**, tape `Bonjour`, puis un espace.
      4. Ouvre **Variables**, et fais glisser `name` dans la deuxième case.

      Appuie sur **Lancer** avec deux prénoms différents. Puis appuie sur **Vérifier**.
    hints:
      - Sans l’espace, les mots sont collés, comme dans `BonjourAda`.
      - Tu veux un `!` à la fin ? Appuie sur le **+** du bloc **regrouper** pour avoir une troisième case.
  - title: Dis à l’IA à quoi il sert
    text: |
      Une IA ne voit jamais tes blocs. Elle voit le nom de l’outil, ses entrées et sa **description**.
      C’est avec cela qu’elle décide quand l’appeler.

      En haut de l’outil, clique sur **à décrire**, à côté de **description**. Écris une phrase qui
      dit ce que fait l’outil.

      Appuie de nouveau sur **Vérifier**. Tu as construit un vrai outil MCP !
    hints:
      - 'Termine cette phrase, en quatre mots ou plus : « Cet outil… »'
      - 'Par exemple : `Accueille un joueur par son prénom.`'

checks:
  Greets Ada:
    name: Salue Ada
    hint: Regroupe une salutation et `name`, avec un espace après la salutation.
  Greets other people too:
    name: Salue aussi les autres
    hint: Utilise le bloc `name` de **Variables**, à la place d’un prénom que tu as tapé.
  Says what it is for:
    name: Dit à quoi il sert
    hint: Écris quatre mots ou plus à côté de **description**.
  Greets someone new:
    name: Salue une nouvelle personne
