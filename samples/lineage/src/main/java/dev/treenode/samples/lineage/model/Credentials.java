package dev.treenode.samples.lineage.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows passwords, tokens and user names by what they are called, and by their place in a URL. */
public final class Credentials {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)pass(word|wd|phrase)|pwd|secret|token|credential|jaas|auth(?!or(?!iz))|login|principal"
              + "|signature|user.?(name|info)|access.?(key|id)|(pass|pw|user|usr|key|\\buid|\\bsig)$");
  // A password may hold any character, so all up to the last @ counts as one.
  private static final Pattern USER_INFO =
      Pattern.compile("(://|jdbc:oracle:\\w{1,9}:)[^\\s']{1,2000}@");
  private static final Pattern PARAMETER =
      Pattern.compile("([?&;:]([\\w.-]++)=)(?:\\{[^}]*+}|[^&;\\s'])*+");

  private Credentials() {}

  /** Tells whether an option, a variable or a URL's parameter of this name holds a credential. */
  public static boolean isNamedBy(String name) {
    return NAME.matcher(name).find();
  }

  /** Puts stars in place of the credentials of any URL in the text. */
  public static String hide(String text) {
    return text.contains("://") || text.contains("jdbc:")
        ? USER_INFO.matcher(hideParameters(text)).replaceAll("$1***@")
        : text;
  }

  /** Puts stars in place of the credentials among a URL's parameters, which may hold an @. */
  public static String hideParameters(String url) {
    return PARAMETER
        .matcher(url)
        .replaceAll(
            found -> isNamedBy(found.group(2)) ? "$1***" : Matcher.quoteReplacement(found.group()));
  }
}
