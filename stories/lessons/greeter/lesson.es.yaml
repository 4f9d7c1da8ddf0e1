title: Tu primera herramienta

steps:
  - title: Prueba la herramienta
    text: |
      Una **herramienta** es algo que un asistente de IA puede pedirle a tu programa. Esta se llama
      `greet` («saludar») y saluda en inglés.

      En el panel de pruebas, escribe tu nombre y pulsa **Ejecutar**. La herramienta le dice lo
      mismo a todo el mundo. ¡Tú puedes mejorarla!
  - title: Usa el nombre
    text: |
      Haz que la herramienta responda exactamente `Hello, Ada!` cuando el nombre sea `Ada`, y lo
      mismo con cualquier otro nombre.
    hints:
      - El bloque **unir**, de **Texto**, junta trozos de texto.
      - 'Necesitas tres trozos: `Hello, ` con su espacio, la variable `name` y `!`.'
  - title: Grita
    text: |
      Cuando `loud` («en voz alta») sea verdadero, da todo el saludo en mayúsculas: `HELLO, ADA!`

      Cuando lo tengas, pulsa **Comprobar**.
    hints:
      - Pon un bloque **si** encima de tu **devolver**, con `loud` como condición.

checks:
  Greets Ada:
    name: Saluda a Ada
  Greets anyone:
    name: Saluda a cualquiera
    hint: Usa la variable `name` en vez de escribir tú un nombre.
  Shouts when asked:
    name: Grita cuando se lo piden
  Joins text:
    name: Une textos
