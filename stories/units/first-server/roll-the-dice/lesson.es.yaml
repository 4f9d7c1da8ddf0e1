title: Lanza el dado

steps:
  - title: Que salga al azar
    text: |
      A una IA le cuesta elegir números al azar: ¡tiene sus favoritos! Una herramienta lo hace sin
      trampas.

      Pulsa **Ejecutar** varias veces para probar `roll` («lanzar»). Con este dado siempre sale un 4.

      Abre **Cálculo** y arrastra **entero al azar** hasta el hueco del bloque **devolver**. Un
      **entero** es un número sin decimales. Elimina el 4 que se suelta y vuelve a pulsar
      **Ejecutar**.
    hints:
      - Pueden salir los dos extremos, así que los números son 1 y 6.
  - title: Añade una entrada
    text: |
      Algunos juegos necesitan un dado de 20 caras. Deja que la IA elija cuántas.

      1. En la herramienta, pulsa **+** junto a **entrada** y cambia el nombre `value` por `sides`
         («caras»).
      2. Cambia su tipo de **texto** a **entero**.
      3. Cambia **obligatoria** a **por defecto** y escribe `6` al lado. Ese valor se usa cuando la
         IA no da ninguno.
      4. Arrastra `sides` desde **Variables** y suéltalo sobre el 6 de **entero al azar**.
    hints:
      - Escribe `sides` en minúsculas. La IA tiene que usar exactamente el mismo nombre.
  - title: Pon un límite
    text: |
      ¿Y si una IA pide un dado de 0 caras? Un **límite** le dice qué está permitido, y rechaza todo
      lo demás antes de que se ejecuten tus bloques.

      Abre el menú **entero** de `sides` y elige **Añadir un límite**, abajo del todo. Haz que diga
      **como mínimo** `2`.

      Después, haz clic en **descríbelo**, al final de esa fila, y explica qué significa `sides`. Si
      no lo ves, arrastra el fondo hacia la izquierda.
    hints:
      - 'Bastan unas pocas palabras: `Cuántas caras tiene el dado`.'
  - title: Mira el Python
    text: |
      Abre **Python**. Este es tu servidor, en el lenguaje en el que se escriben muchos servidores
      de verdad. Cambia a la vez que tus bloques.

      ¿Encuentras tu descripción, tu valor por defecto y tu límite? `ge` es la abreviatura en inglés
      de «mayor o igual que».

      Pulsa **Comprobar** para terminar.

checks:
  Rolls every number from 1 to 6:
    name: Salen todos los números del 1 al 6
    hint: Devuelve un **entero al azar** entre 1 y 6.
  Has an input for the sides:
    name: Tiene una entrada para las caras
    hint: La entrada se llama `sides`, su tipo es **entero** y su valor por defecto es 6.
  Rolls a die with 20 sides:
    name: Lanza un dado de 20 caras
    hint: Pon `sides` en el segundo hueco de **entero al azar**.
  Allows no fewer than 2 sides:
    name: No permite menos de 2 caras
    hint: '**Añadir un límite** está al final del menú que dice **entero**.'
  Says what the input means:
    name: Dice qué significa la entrada
    hint: Haz clic en **descríbelo**, en la fila de `sides`.
  Rolls a die with 3 sides:
    name: Lanza un dado de 3 caras
