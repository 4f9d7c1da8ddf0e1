title: Una IA que recuerda
