package dev.treenode.format;

/** The kinds of token in the input. */
public enum Token {
  NONE("nothing"),
  START_OBJECT("an object"),
  END_OBJECT("an object"),
  START_ARRAY("an array"),
  END_ARRAY("the end of the array"),
  NAME("an object"),
  STRING("a string"),
  INTEGER("a whole number"),
  DECIMAL("a decimal number"),
  TRUE("true"),
  FALSE("false"),
  NULL("null"),
  BINARY("binary data");

  private static final Token[] BY_ID = values();

  /** What an error says was found. */
  final String description;

  Token(String description) {
    this.description = description;
  }

  boolean isStart() {
    return this == START_OBJECT || this == START_ARRAY;
  }

  boolean isEnd() {
    return this == END_OBJECT || this == END_ARRAY;
  }

  /** Returns this token's id in {@code JsonTokenId}. */
  @SuppressWarnings("EnumOrdinal") // The constants are in that order.
  public int id() {
    return ordinal();
  }

  /** Returns the token with an id from {@code JsonTokenId}, which is the same in both Jacksons. */
  public static Token withId(int id) {
    return BY_ID[Math.max(id, 0)];
  }
}
