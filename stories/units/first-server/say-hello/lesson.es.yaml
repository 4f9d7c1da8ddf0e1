title: Di hola

steps:
  - title: Conoce una herramienta
    text: |
      Por sí sola, una IA solo sabe hablar. Con una **herramienta** también puede hacer cosas. Un
      **servidor** es un conjunto de herramientas que construyes tú, y **MCP** es el idioma que usa
      la IA para llamarlas.

      En seis lecciones vas a construir un ayudante para una tarde de juegos. Esta es su primera
      herramienta, `greet` («saludar» en inglés).

      En **Probar**, escribe tu nombre en la casilla `name` y pulsa **Ejecutar**. Acabas de hacer lo
      mismo que hace una IA: **llamar** a la herramienta.
  - title: Usa el nombre
    text: |
      La herramienta recibió tu nombre, ¡y no le hizo ni caso! Haz que responda `Hola Ada` cuando el
      nombre sea Ada.

      1. Abre **Texto** y arrastra **unir** hasta el hueco del bloque **devolver**.
      2. El texto de antes se suelta. Haz clic derecho en él y elige **Eliminar bloque**.
      3. En el primer hueco de **unir**, escribe `Hola` y después un espacio.
      4. Abre **Variables** y arrastra `name` al segundo hueco.

      Pulsa **Ejecutar** con dos nombres distintos. Después, pulsa **Comprobar**.
    hints:
      - Sin el espacio, las palabras quedan pegadas, como en `HolaAda`.
      - ¿Quieres un `!` al final? Pulsa **+** en el bloque **unir** para tener un tercer hueco.
  - title: Dile a la IA para qué sirve
    text: |
      La IA nunca ve tus bloques. Solo ve el nombre de la herramienta, sus entradas y su
      **descripción**, y con eso decide cuándo llamarla.

      Haz clic en **descríbelo**, junto a **sirve para**, en la parte de arriba de la herramienta.
      Escribe una frase que diga qué hace.

      Pulsa **Comprobar** otra vez. ¡Has construido una herramienta MCP de verdad!
    hints:
      - 'Termina esta frase con cuatro palabras o más: «Esta herramienta sirve para…».'
      - 'Por ejemplo: `Saludar a cada persona por su nombre.`'

checks:
  Greets Ada:
    name: Saluda a Ada
    hint: Une un saludo y `name`, con un espacio después del saludo.
  Greets other people too:
    name: También saluda a otras personas
    hint: Usa el bloque `name` de **Variables** en vez de escribir tú un nombre.
  Says what it is for:
    name: Dice para qué sirve
    hint: Escribe cuatro palabras o más junto a **sirve para**.
  Greets someone new:
    name: Saluda a alguien que no conocía
