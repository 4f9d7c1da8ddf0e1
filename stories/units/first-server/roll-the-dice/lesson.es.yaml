title: Tira el dado
