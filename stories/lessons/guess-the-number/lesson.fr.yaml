title: Devine le nombre
