title: Reglas y adivinanzas

steps:
  - title: Algo para leer
    text: |
      Una herramienta hace algo. Un **recurso** es algo que se lee, como la página de un libro.
      Tiene una dirección, igual que una página web.

      Este guarda un **diccionario**, que empareja cada juego con su regla: `snap` es un juego de
      cartas y `tag` es el de perseguirse. Pulsa **Ejecutar** para leerlo. Siempre sale la regla de
      `snap`.

      Pulsa **+** en el bloque **diccionario** y añade un tercer juego, `charades` (el de adivinar
      con mímica). Escribe su regla con tus propias palabras.
    hints:
      - El nombre del juego va en el primer hueco, en minúsculas, y su regla en el segundo.
  - title: Una página para cada juego
    text: |
      Un nombre entre llaves deja en la dirección un espacio en blanco, que rellena la IA.

      1. Junto a **en**, cambia la dirección a `games://rules/{game}`.
      2. Ahora hay un bloque `game` («juego») en **Variables**. Arrástralo sobre `snap`, en el
         bloque **devolver**.

      Pruébalo con `tag` y con `charades`, y pulsa **Comprobar**.
    hints:
      - El bloque **devolver** tiene que decir **elemento** `game` **de** `book`.
  - title: Un mensaje ya preparado
    text: |
      Un **prompt** es un mensaje que escribes una sola vez. Después, la gente lo elige en un menú
      de su aplicación de IA.

      1. Abre **Servidor**, saca un bloque **prompt** y llámalo `riddle` («adivinanza»).
      2. Pulsa **+** junto a **entrada** y llama a la entrada `topic` («tema»).
      3. Haz que devuelva un bloque **unir** con `Dime una adivinanza sobre ` y `topic`.
      4. Junto a **sirve para**, explica qué hace.

      Herramientas, recursos y prompts: ya conoces las tres cosas que puede ofrecer un servidor.
    hints:
      - Suelta el prompt en una zona vacía del lienzo. No va dentro del recurso.
      - El prompt no inventa la adivinanza. Solo se la pide a la IA.

checks:
  Has a gap in its address:
    name: Su dirección tiene una parte para rellenar
    hint: 'Escribe la dirección exactamente así, con sus llaves: `games://rules/{game}`'
  Gives each game its own rule:
    name: Da a cada juego su propia regla
    hint: Busca `game` en el diccionario, en vez de `snap`.
  Knows charades:
    name: Conoce el juego «charades»
    hint: Añade `charades` al diccionario, en minúsculas, con una regla de dos palabras o más.
  Offers a prompt with a topic:
    name: Ofrece un prompt con un tema
    hint: El prompt se llama `riddle`. Tiene una entrada `topic` y algo escrito junto a **sirve para**.
  Asks for a riddle about the topic:
    name: Pide una adivinanza sobre el tema
    hint: Une tu petición y `topic`, con un espacio en medio.
  Asks about another topic:
    name: Pide una sobre otro tema

terms:
  rule for snap: regla de snap
