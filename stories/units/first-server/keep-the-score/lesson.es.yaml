title: Lleva la puntuación
