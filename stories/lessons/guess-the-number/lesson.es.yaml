title: Adivina el número
