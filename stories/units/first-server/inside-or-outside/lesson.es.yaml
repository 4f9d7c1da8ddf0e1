title: ¿Dentro o fuera?
