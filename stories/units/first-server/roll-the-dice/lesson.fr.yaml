title: Lance le dé
