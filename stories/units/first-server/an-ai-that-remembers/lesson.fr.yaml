title: Une IA qui se souvient

steps:
  - title: Prends des notes
    text: |
      Quand une discussion se termine, l’IA l’oublie. Ton serveur peut lui servir de carnet !

      `remember` (« retenir ») met une info dans une liste, mais ne garde jamais cette liste.
      Répare-le avec les blocs de **Mémoire**.

      1. Fais glisser **valeur stockée sous** sur la **liste** vide, et remplace `note` par `facts`.
      2. La **liste** est éjectée. Mets-la après **ou sinon**, pour le cas où rien n’est encore stocké.
      3. Place **stocker** sous **ajouter**. Fais-lui stocker la variable `facts` sous l’étiquette
         `facts`.
      4. Descends jusqu’à `recall` (« se rappeler »), et refais-y les points 1 et 2.

      Dans le menu à côté de **Lancer**, choisis `remember`, et donne-lui deux infos, l’une après
      l’autre. Puis lance `recall`.
    hints:
      - Lis la liste, modifie-la, puis stocke-la de nouveau, dans cet ordre.
      - Tape l’étiquette `facts` dans les trois blocs. `forget_all` s’en sert aussi.
      - La variable `facts` est dans **Variables**. Fais-la glisser sur `Hello`, dans **stocker**.
  - title: Dis à l’IA quand s’en servir
    text: |
      L’IA choisit un outil d’après sa description. Dans `remember` et dans `recall`, à côté de
      **description**, dis ce que fait l’outil et **quand l’utiliser**.

      Ouvre ensuite **Dialogue**, et place **cet outil ne fait que lire : oui** tout en haut de
      `recall`. Une appli d’IA saura ainsi que l’outil ne change rien.
    hints:
      - 'Pour `remember` : `Retient une info sur la personne. À utiliser quand elle dit ce qu’elle aime.`'
      - 'Pour `recall` : `Donne les infos sur la personne. À utiliser avant de proposer un jeu.`'
  - title: Demande d’abord
    text: |
      Une IA peut se tromper. Avant d’effacer quoi que ce soit, un outil doit donc demander l’accord
      d’une personne.

      1. Place un bloc **si** de **Contrôle** tout en haut de `forget_all` (« tout oublier »), et
         fais glisser les anciens blocs dedans.
      2. À côté de **si**, mets le bloc **demander à l’utilisateur** de **Dialogue**. Tape une
         question, et choisis **un simple OK** à la place du choix **un texte**.
      3. Sous le **si**, ajoute le bloc **renvoyer** de **Serveur**. Donne-lui un texte qui dit que
         rien n’a été oublié.

      Lance `forget_all`. **Répondre** veut dire oui, et **Refuser** veut dire non.
    hints:
      - Laisse vide la case après **ou selon**.
      - Le bloc pour écrire un texte est le premier de **Texte**.
  - title: Laisse une IA s’en servir
    text: |
      Ouvre **Discussion**. Là, l’IA peut appeler tes outils. Si tu vois **Choisir un modèle**,
      demande à ton prof lequel utiliser.

      1. Dis-lui : `Retiens que j’adore les jeux de cartes.` Regarde quel outil elle appelle.
      2. Appuie sur le **+** en haut pour ouvrir une nouvelle discussion. L’IA oublie tout ce qui a
         été dit.
      3. Demande-lui : `Quel jeu me plairait ?`

      Si elle n’appelle pas ton outil, rends la description plus claire, et réessaie. Utilise des
      infos inventées, car ce que tu tapes est envoyé à l’ordinateur de l’IA.

      Appuie sur **Vérifier**. Tu as construit un serveur qui donne de la mémoire à une IA !

checks:
  Recalls a fact:
    name: Se rappelle une info
    hint: L’outil `remember` doit stocker la liste, et `recall` doit la lire sous la même étiquette.
  Keeps every fact, even after a restart:
    name: Garde toutes les infos, même après un redémarrage
    hint: Dans `remember`, pars de la liste stockée. Une nouvelle liste vide ferait perdre les infos précédentes.
  Starts with an empty notebook:
    name: Commence avec un carnet vide
    hint: Mets une **liste** vide après **ou sinon**, pour le cas où rien n’est encore stocké.
  Says when to remember:
    name: Dit quand utiliser remember
    hint: Dis ce que fait l’outil et quand l’utiliser, en six mots ou plus.
  Says when to recall, and that it only reads:
    name: Dit quand utiliser recall, et qu’il ne fait que lire
    hint: Écris six mots ou plus, et place **cet outil ne fait que lire** tout en haut de l’outil.
  Keeps the facts when the user says no:
    name: Garde les infos quand l’utilisateur dit non
    hint: Demande **un simple OK**. Le bloc **oublier** va dans le **si**, et un **renvoyer** va en dessous.
  Forgets when the user says yes:
    name: Oublie quand l’utilisateur dit oui
    hint: Le bloc **oublier** a besoin de l’étiquette sous laquelle `remember` stocke la liste.
  Keeps new facts when the question is closed:
    name: Garde les nouvelles infos quand on ferme la question
