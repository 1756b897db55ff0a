editor: Tabularium (model-labelled)
types: {}
