title: Dedans ou dehors ?

steps:
  - title: Interroge le web
    text: |
      Une IA a appris tout ce qu’elle sait il y a longtemps : elle ne peut donc pas connaître la
      météo du jour. Un outil, lui, peut aller la chercher.

      Sous l’outil, la **fonction** `temperature` interroge un service météo sur le web. Une fonction
      sert à tes propres blocs. L’IA ne la voit pas.

      La **latitude** et la **longitude** situent un lieu vers le nord et vers l’est. Essaie l’outil
      pour Nairobi, à `-1.3` et `36.8` : appuie sur **Lancer**, puis sur **Autoriser** quand on te
      le demande.

      Oups, c’est la météo de Londres ! Depuis **Variables**, fais glisser `latitude` et `longitude`
      sur les deux nombres de Londres, dans l’outil.
    hints:
      - D’abord la latitude, ensuite la longitude.
      - Si ton école bloque le site, continue quand même. **Vérifier** utilise une météo inventée, et n’a pas besoin du web.
  - title: Décide
    text: |
      Quand il fait **15 degrés ou plus**, la réponse doit dire `dehors`. Quand il fait plus froid,
      elle doit dire `dedans`. Ne mets qu’un seul de ces deux mots dans chaque réponse, et garde
      aussi la température.

      Il te faut le bloc **si** de **Contrôle**, et le bloc avec **=** de **Logique**. Dans son menu,
      **≥** veut dire « au moins ».
    hints:
      - Place le **si** entre **mettre** et **renvoyer**, avec `degrees` **≥** `15` comme condition. `degrees`, ce sont les degrés.
      - Dans le **si**, renvoie la réponse pour un jour chaud. Le **renvoyer** du dessous sert pour un jour froid.
      - Pour copier un bloc, fais un clic droit dessus et choisis **Dupliquer**.
  - title: Quand le web est en panne
    text: |
      Parfois, un site web ne répond pas. Un bon outil le dit alors clairement, et n’invente jamais
      rien.

      1. Depuis **Contrôle**, fais glisser **essayer** tout en haut de l’outil.
      2. Fais glisser **mettre** dans sa première partie. Les blocs du dessous le suivent.
      3. Sous **en cas d’erreur**, ajoute le bloc **renvoyer** de **Serveur**. Donne-lui un texte
         qui contient le mot `météo`, comme `Impossible de trouver la météo.`
    hints:
      - Le bloc **mettre** doit être dans le bloc **essayer**, car c’est lui qui interroge le web.

checks:
  Looks up the right place:
    name: Cherche le bon endroit
    hint: Donne à `temperature` les entrées de l’outil, d’abord `latitude`, puis `longitude`.
  Outside when it is warm:
    name: Dehors quand il fait chaud
  Inside when it is cold:
    name: Dedans quand il fait froid
  Outside at exactly 15 degrees:
    name: Dehors à 15 degrés pile
    hint: Avec **>**, 15 ne compte pas. Avec **≥**, il compte.
  Says when there is no weather:
    name: Prévient quand il n’a pas la météo
    hint: Sous **en cas d’erreur**, renvoie un message qui contient le mot `météo`.
  Inside just under 15 degrees, somewhere else:
    name: Dedans juste sous 15 degrés, à un autre endroit
