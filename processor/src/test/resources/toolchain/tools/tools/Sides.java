package tools;

/** An obfuscator would give these names to the other component each. */
record Sides(Term b, Term a) {}
