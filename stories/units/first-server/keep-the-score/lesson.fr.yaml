title: Compte les points
