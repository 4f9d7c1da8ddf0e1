title: Tu primera herramienta
