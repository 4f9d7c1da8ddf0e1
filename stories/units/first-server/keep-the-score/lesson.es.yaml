title: Lleva la puntuación

steps:
  - title: Una herramienta olvidadiza
    text: |
      `add_points` suma puntos. Dale 5 y pulsa **Ejecutar** dos veces. La puntuación debería ser 10,
      pero sigue en 5. ¡Cada llamada empieza poniéndola a 0!

      1. Abre **Recordar** y arrastra **al iniciar el servidor** a una zona vacía del lienzo.
      2. Dentro de ese bloque, abre el menú que dice `count`. Elige **Nueva variable…** y escribe
         `score` («puntuación»).
      3. En la herramienta, haz clic derecho en **fijar** `score` **a** `0` y elige **Eliminar 2
         bloques**.

      Una variable que se fija al iniciar es de todo el servidor. Pulsa **Ejecutar** otras dos
      veces.
    hints:
      - En la herramienta solo deben quedar dos bloques, **cambiar** y **devolver**.
  - title: Una segunda herramienta
    text: |
      Todas las herramientas pueden usar las variables del servidor. Crea una que solo mire la
      puntuación.

      1. Abre **Servidor**, saca una **herramienta** y llámala `get_score`.
      2. Haz que devuelva `score` y cambia su salida de **texto** a **entero**.
      3. Junto a **sirve para**, dile a la IA qué hace.
    hints:
      - '`score` está en **Variables**.'
  - title: Sobrevive a un reinicio
    text: |
      Suma algunos puntos. Después busca **Lo que recuerda el servidor**, debajo de los bloques, y
      pulsa **Reiniciar**. Es como apagar el servidor y volver a encenderlo. ¡La puntuación ha
      desaparecido!

      Lo **guardado** es como un cuaderno: sigue ahí después de reiniciar.

      1. Saca **guardar** de **Recordar** y ponlo justo encima de **devolver**, en `add_points`.
      2. Arrastra la variable `score` a su primer hueco. En el segundo, escribe la etiqueta `equipo`.
      3. En **al iniciar el servidor**, fija `score` a **lo guardado bajo** `equipo` **o si no** `0`.

      Suma puntos, pulsa **Reiniciar** y ejecuta `get_score`. Después abre **Python** para ver cómo
      se escribe.
    hints:
      - Escribe exactamente la misma etiqueta en los dos bloques, en lugar de `note`.
      - La primera vez todavía no hay nada guardado. Para eso sirve **o si no** `0`. Puedes usar el 0 que se suelta.

checks:
  Adds up the points:
    name: Va sumando los puntos
    hint: Fija `score` a 0 solo en **al iniciar el servidor**, no en la herramienta.
  Offers get_score:
    name: Ofrece get_score
    hint: Llama `get_score` a la nueva herramienta y escribe algo junto a **sirve para**.
  Tells the score without changing it:
    name: Dice la puntuación sin cambiarla
    hint: '`get_score` solo devuelve `score`. Su salida es un **entero**.'
  Keeps the score after a restart:
    name: Conserva la puntuación después de reiniciar
    hint: Guarda la puntuación después de cambiarla, y léela con la misma etiqueta al iniciar.
  A long evening:
    name: Una tarde muy larga
