title: Un paso atrás
