title: Dis bonjour
