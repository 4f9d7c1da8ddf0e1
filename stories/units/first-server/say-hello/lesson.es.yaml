title: Di hola
