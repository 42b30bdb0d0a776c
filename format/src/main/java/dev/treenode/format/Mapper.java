package dev.treenode.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What the format asks of one mapper, whichever way a tree is going. */
public interface Mapper {
  /** Returns a name in the form that the mapper's inputs and outputs take most quickly. */
  Object encode(String name);

  /** Returns the length of the longest name that the mapper reads, in bytes. */
  int longestName();

  /** Returns the length of the longest string that the mapper reads. */
  int longestText();

  /** Returns whether the mapper writes a type id of its own with the values of a type. */
  boolean addsTypeId(Declared type) throws IOException;

  /** Returns whether a type is abstract, and the mapper knows no class to read it as. */
  boolean findsAbstract(Declared type) throws IOException;

  /** Returns whether a record has no mix-in, naming strategy, serializer or deserializer. */
  boolean hasNoRulesFor(Declared record);

  /** Returns what a failure says, without its location; or null if it is the stream's own. */
  @Nullable String explain(Throwable failure);
}
