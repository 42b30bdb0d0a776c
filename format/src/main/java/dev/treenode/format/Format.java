package dev.treenode.format;

/** The reserved names and the limits of a saved tree. No Java name starts with an at sign. */
final class Format {
  static final String TYPE = "@type";
  static final String VALUE = "@value";
  static final String ORDER = "@order";
  static final String REF = "@ref";
  static final String NODES = "@nodes";
  static final String ROOT = "@root";
  static final String VERSION = "@version";
  static final String ID = "id";
  static final String NODE = "node";

  static final int CURRENT_VERSION = 1;

  /** A node that would be nested deeper than this is moved to the table. */
  static final int NODE_NESTING = 64;

  /** Nothing is written deeper, so that writing it and reading it fit on a 256 KB stack. */
  static final int OUTPUT_NESTING = 128;

  /** Input from elsewhere may go deeper, as far as is safe on a thread's default stack. */
  private static final int INPUT_NESTING = 500;

  private Format() {}

  /** Returns whether a text has no half of a surrogate pair, which a parser refuses in a name. */
  static boolean isWellFormed(String text) {
    return text.codePoints().noneMatch(each -> Character.getType(each) == Character.SURROGATE);
  }

  /** Returns the depth of the values in an object or array that is being written. */
  static int inside(int depth) {
    return deeper(depth, OUTPUT_NESTING);
  }

  /** Returns the same for one that is being read. */
  static int insideInput(int depth) {
    return deeper(depth, INPUT_NESTING);
  }

  private static int deeper(int depth, int limit) {
    if (depth >= limit) {
      throw new Refusal("values are nested more than " + limit + " levels deep");
    }
    return depth + 1;
  }
}
