package hidden_generics;

public non-sealed interface Open<T> extends Tree<T> {}
