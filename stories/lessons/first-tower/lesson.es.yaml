title: Un paso atrás

steps:
  - title: Construye la torre
    text: |
      El brazo solo puede sostener un bloque a la vez. Haz clic en una pila para levantar el bloque
      de arriba, y haz clic otra vez donde quieras dejarlo.

      Construye la torre de la meta: **A** sobre **B** sobre **C**.
    hints:
      - Las torres se construyen desde abajo. ¿Qué bloque tiene que estar en el suelo?
  - title: Ni un movimiento de más
    text: |
      Levantar un bloque es un movimiento, y dejarlo es otro. ¿Puedes hacerlo en **6**?

      Poner B sobre C desde el principio parece un avance, pero ¿lo es?
    hints:
      - C no deja mover A. Llévalo primero al suelo.

checks:
  The tower stands:
    name: La torre está en pie
  No move is wasted:
    name: No sobra ningún movimiento
    hint: Con **Deshacer** vuelves un movimiento atrás, y los que deshaces no cuentan.
