title: Una IA que recuerda

steps:
  - title: Anótalo
    text: |
      Cuando un chat termina, la IA lo olvida. ¡Tu servidor puede ser su cuaderno!

      `remember` («recordar») pone un dato en una lista, pero nunca guarda la lista. Arréglalo con
      los bloques de **Recordar**.

      1. Arrastra **lo guardado bajo** sobre la **lista** vacía y cambia `note` por `facts`
         («datos»).
      2. La **lista** se suelta. Ponla después de **o si no**, para cuando aún no haya nada guardado.
      3. Pon **guardar** debajo de **añadir**. Haz que guarde la variable `facts` bajo la etiqueta
         `facts`.
      4. Baja hasta `recall` («hacer memoria») y repite allí los pasos 1 y 2.

      En el menú que hay junto a **Ejecutar**, elige `remember` y dale dos datos. Después ejecuta
      `recall`.
    hints:
      - Lee la lista, cámbiala y vuelve a guardarla, en ese orden.
      - Escribe la etiqueta `facts` en los tres bloques. `forget_all` también la usa.
      - La variable `facts` está en **Variables**. Arrástrala sobre el `Hello` de **guardar**.
  - title: Dile a la IA cuándo
    text: |
      La IA elige una herramienta por su descripción. En `remember` y en `recall`, escribe junto a
      **sirve para** qué hace la herramienta y **cuándo hay que usarla**.

      Después abre la categoría **Responder** y pon **esta herramienta solo lee: sí** al principio
      de `recall`. Así la aplicación de IA sabe que la herramienta no cambia nada.
    hints:
      - 'Para `remember`: `Guardar un dato sobre el usuario. Úsala cuando te cuente qué le gusta.`'
      - 'Para `recall`: `Ver los datos sobre el usuario. Úsala antes de proponer un juego.`'
  - title: Pregunta primero
    text: |
      Una IA puede equivocarse, así que una herramienta que borra cosas debería preguntar antes a
      una persona.

      1. Pon un **si**, de **Control**, al principio de `forget_all` («olvidarlo todo») y arrastra
         dentro los bloques que ya había.
      2. Junto a **si**, pon **preguntar al usuario**, de la categoría **Responder**. Escribe una
         pregunta y cambia **texto** a **solo una confirmación**.
      3. Debajo del **si**, añade **devolver**, de **Servidor**. Ponle un texto que diga que no se
         olvidó nada.

      Ejecuta `forget_all`. El botón **Responder** significa que sí, y **Rechazar**, que no.
    hints:
      - Deja vacío el hueco que hay después de **o según**.
      - El bloque para escribir un texto es el primero de **Texto**.
  - title: Deja que lo use una IA
    text: |
      Abre **Chat**. Esa IA puede llamar a tus herramientas. Si ves **Elegir un modelo**, pregunta a
      tu docente cuál usar.

      1. Dile: `Recuerda que me encantan los juegos de cartas.` Fíjate en qué herramienta usa.
      2. Pulsa **+**, arriba, para empezar una conversación nueva. La IA olvida todo lo hablado.
      3. Pregúntale: `¿Qué juego me gustaría?`

      Si no llama a tu herramienta, escribe una descripción más clara y vuelve a intentarlo. Usa
      datos inventados, porque lo que escribes se envía al equipo donde funciona la IA.

      Pulsa **Comprobar**. ¡Has construido un servidor que le da memoria a una IA!

checks:
  Recalls a fact:
    name: Recuerda un dato
    hint: '`remember` tiene que guardar la lista, y `recall` tiene que leerla con la misma etiqueta.'
  Keeps every fact, even after a restart:
    name: Conserva todos los datos, incluso después de reiniciar
    hint: Haz que `remember` empiece con la lista guardada. Con una nueva y vacía se pierden los datos anteriores.
  Starts with an empty notebook:
    name: Empieza con el cuaderno vacío
    hint: Pon una **lista** vacía después de **o si no**, para cuando aún no haya nada guardado.
  Says when to remember:
    name: Dice cuándo usar remember
    hint: Explica qué hace y cuándo hay que usarla, con seis palabras o más.
  Says when to recall, and that it only reads:
    name: Dice cuándo usar recall, y que solo lee
    hint: Escribe seis palabras o más, y pon **esta herramienta solo lee** al principio de la herramienta.
  Keeps the facts when the user says no:
    name: Conserva los datos si el usuario dice que no
    hint: Pide **solo una confirmación**. **olvidar** va dentro del **si**, y debajo del **si** va un **devolver**.
  Forgets when the user says yes:
    name: Olvida si el usuario dice que sí
    hint: '**olvidar** necesita la misma etiqueta con la que guarda `remember`.'
  Keeps new facts when the question is closed:
    name: Conserva los datos nuevos si se cierra la pregunta
