title: Uma IA que se lembra
