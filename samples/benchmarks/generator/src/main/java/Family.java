import java.util.List;
import java.util.Map;

/** What a template needs to know about one family of nodes. */
interface Family {
  /** Returns the name of the root type. */
  String root();

  /** Returns the values that any line may use. */
  Map<String, String> values();

  /** Returns the values for each repetition of a line that starts with a word such as #each. */
  List<Map<String, String>> repetitions(String word);
}
