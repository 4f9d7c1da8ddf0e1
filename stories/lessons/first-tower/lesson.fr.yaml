title: Un pas en arrière
