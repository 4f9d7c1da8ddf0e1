title: Adivinhe o número
