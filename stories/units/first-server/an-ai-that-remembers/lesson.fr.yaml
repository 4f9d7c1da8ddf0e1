title: Une IA qui se souvient
