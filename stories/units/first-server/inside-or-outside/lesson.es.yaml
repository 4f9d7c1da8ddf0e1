title: ¿Dentro o fuera?

steps:
  - title: Pregunta a la web
    text: |
      Una IA aprendió hace mucho todo lo que sabe, así que no puede saber qué tiempo hace hoy. Una
      herramienta sí puede consultarlo.

      Debajo de la herramienta, la **función** `temperature` pregunta a un servicio del tiempo de la
      web. Las funciones son para que las usen tus propios bloques. La IA no las ve.

      La **latitud** y la **longitud** dicen cuánto al norte y al este queda un lugar. Prueba la
      herramienta con Nairobi, que está en `-1.3` y `36.8`: pulsa **Ejecutar** y, cuando se te
      pregunte, **Permitir**.

      ¡Uy, ese es el tiempo de Londres! Arrastra `latitude` y `longitude` desde **Variables** sobre
      los dos números de Londres que hay en la herramienta.
    hints:
      - Primero va la latitud y después la longitud.
      - Si tu escuela bloquea el sitio, sigue adelante. **Comprobar** usa un tiempo inventado y no necesita la web.
  - title: Decide
    text: |
      Cuando haga **15 grados o más**, la respuesta debe decir `fuera`. Cuando haga más frío, debe
      decir `dentro`. Usa solo una de las dos palabras en cada respuesta, y deja también la
      temperatura.

      Necesitas el bloque **si**, de **Control**, y el que tiene un **=**, de **Lógica**. En su menú
      está **≥**, que significa «como mínimo».
    hints:
      - Pon el **si** entre **fijar** y **devolver**, con `degrees` **≥** `15` como condición. `degrees` son los grados.
      - Dentro del **si**, devuelve la respuesta para un día de calor. El **devolver** de debajo es para un día de frío.
      - Para copiar un bloque, haz clic derecho en él y elige **Duplicar**.
  - title: Cuando la web falla
    text: |
      A veces un sitio web no responde. Una buena herramienta lo dice con claridad y nunca se
      inventa nada.

      1. Arrastra **intentar**, de **Control**, al principio de la herramienta.
      2. Arrastra **fijar** a su primera parte. Los bloques de debajo van con él.
      3. Debajo de **si falla**, añade **devolver**, de **Servidor**. Ponle un texto que lleve la
         palabra `tiempo`, como `No pude consultar el tiempo.`
    hints:
      - El bloque **fijar** tiene que estar dentro de **intentar**, porque es el que pregunta a la web.

checks:
  Looks up the right place:
    name: Consulta el lugar correcto
    hint: Pásale a `temperature` las entradas de la herramienta, primero `latitude` y después `longitude`.
  Outside when it is warm:
    name: Fuera cuando hace calor
  Inside when it is cold:
    name: Dentro cuando hace frío
  Outside at exactly 15 degrees:
    name: Fuera con 15 grados justos
    hint: '**>** no incluye el 15. **≥** sí lo incluye.'
  Says when there is no weather:
    name: Avisa cuando no puede saber el tiempo
    hint: Debajo de **si falla**, devuelve un mensaje que lleve la palabra `tiempo`.
  Inside just under 15 degrees, somewhere else:
    name: Dentro con poco menos de 15 grados, en otro lugar
