package own_files;

/** Its constructor swaps its components, which must not be taken for stale code. */
record Pair(Term low, Term high) {
  static int calls;

  Pair {
    calls++;
    if (low instanceof Term.Num) {
      Term first = low;
      low = high;
      high = first;
    }
  }
}
