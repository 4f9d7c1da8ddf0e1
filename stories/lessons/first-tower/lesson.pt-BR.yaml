title: Um passo para trás
