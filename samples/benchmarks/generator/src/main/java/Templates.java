import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns the templates of a directory into a family's source.
 *
 * <p>In a template, {@code ${name}} is a value of the family's. A line {@code #include NAME} stands
 * for another template, or for nothing if the name is empty. A line that starts with another {@code
 * #word}, such as {@code #each} or {@code #leaves}, is repeated for those types.
 */
record Templates(Path directory) {
  private static final Pattern VALUE = Pattern.compile("\\$\\{(\\w+)}");

  String expand(String template, Family family) throws IOException {
    if (template.isEmpty()) {
      return "";
    }
    var text = new StringBuilder();
    for (String line : Files.readAllLines(directory.resolve(template + ".template"))) {
      String[] words = line.split(" ", 2);
      if (words[0].equals("#include")) {
        text.append(expand(fill(words[1], family.values()), family));
      } else if (line.startsWith("#")) {
        family
            .repetitions(words[0])
            .forEach(each -> text.append(fill(words[1], each)).append('\n'));
      } else {
        text.append(line).append('\n');
      }
    }
    return fill(text.toString(), family.values());
  }

  private static String fill(String text, Map<String, String> values) {
    return VALUE
        .matcher(text)
        .replaceAll(
            match -> Matcher.quoteReplacement(values.getOrDefault(match.group(1), match.group())));
  }
}
