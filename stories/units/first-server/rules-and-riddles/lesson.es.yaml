title: Reglas y adivinanzas
