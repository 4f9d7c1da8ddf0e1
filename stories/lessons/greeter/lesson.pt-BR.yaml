title: Sua primeira ferramenta
