title: Lance le dé

steps:
  - title: Ajoute du hasard
    text: |
      Une IA choisit mal les nombres au hasard : elle a ses préférés ! Un outil, lui, ne triche pas.

      Appuie plusieurs fois sur **Lancer** pour essayer `roll`. Ce dé tombe toujours sur 4.

      Ouvre **Maths**, et fais glisser **entier aléatoire** dans le bloc **renvoyer**. Un **entier**
      est un nombre sans virgule. Supprime le 4 qui est éjecté, et appuie de nouveau sur **Lancer**.
    hints:
      - Les deux nombres du bloc peuvent sortir, eux aussi. Il faut donc 1 et 6.
  - title: Ajoute une entrée
    text: |
      Certains jeux se jouent avec un dé à 20 faces. Laisse l’IA choisir.

      1. Sur l’outil, appuie sur le **+** à côté du mot **entrée**, et remplace le nom `value` par
         `sides` (« faces » en anglais).
      2. Change son type : **entier** au lieu de **texte**.
      3. Remplace **obligatoire** par le choix **par défaut**, et tape `6` à côté. Cette valeur sert
         quand l’IA ne précise rien.
      4. Depuis **Variables**, fais glisser `sides` sur le 6 du bloc **entier aléatoire**.
    hints:
      - Écris `sides` en minuscules. Une IA doit utiliser exactement le même nom.
  - title: Fixe une limite
    text: |
      Et si une IA demandait un dé à 0 face ? Une **limite** lui dit ce qui est permis, et refuse
      tout le reste avant même que tes blocs s’exécutent.

      Ouvre le menu **entier** de `sides`, et choisis **Ajouter une limite**, tout en bas. Règle-la
      sur **au moins** `2`.

      Clique ensuite sur **à décrire** au bout de cette ligne, et explique ce que veut dire `sides`.
      Si tu ne le vois pas, fais glisser le fond vers la gauche.
    hints:
      - 'Quelques mots suffisent : `Le nombre de faces du dé`.'
  - title: Regarde le Python
    text: |
      Ouvre **Python**. Voici ton serveur, dans le langage de beaucoup de vrais serveurs. Il change
      en même temps que tes blocs.

      Retrouves-tu ta description, ta valeur par défaut et ta limite ? `ge` est l’abréviation
      anglaise de « supérieur ou égal à ».

      Appuie sur **Vérifier** pour terminer.

checks:
  Rolls every number from 1 to 6:
    name: Fait sortir tous les nombres de 1 à 6
    hint: Renvoie un **entier aléatoire** entre 1 et 6.
  Has an input for the sides:
    name: A une entrée pour les faces
    hint: L’entrée s’appelle `sides`, son type est **entier**, et sa valeur par défaut est 6.
  Rolls a die with 20 sides:
    name: Lance un dé à 20 faces
    hint: Mets `sides` dans la deuxième case du bloc **entier aléatoire**.
  Allows no fewer than 2 sides:
    name: Refuse moins de 2 faces
    hint: '**Ajouter une limite** est tout en bas du menu qui affiche **entier**.'
  Says what the input means:
    name: Explique ce que veut dire l’entrée
    hint: Clique sur **à décrire**, sur la ligne de `sides`.
  Rolls a die with 3 sides:
    name: Lance un dé à 3 faces
