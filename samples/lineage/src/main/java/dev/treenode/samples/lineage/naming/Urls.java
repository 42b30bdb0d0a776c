package dev.treenode.samples.lineage.naming;

import dev.treenode.samples.lineage.model.Credentials;
import dev.treenode.samples.lineage.model.Dataset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes hosts and paths out of URLs. Real ones hold passwords that are not escaped, which {@code
 * java.net.URI} refuses or takes for a host. Here only what fits a narrow pattern is kept.
 */
final class Urls {
  /**
   * A server's URL, without what came before its {@code @}. The parameters may hold credentials.
   */
  record Server(String scheme, String hosts, String path, String parameters) {}

  private static final Pattern HOST =
      Pattern.compile("(?:\\w+://)?([\\w.-]+|\\[[\\p{XDigit}:.]+])(:\\d{1,5})?");
  private static final Pattern SCHEME = Pattern.compile("([A-Za-z][\\w+.:-]*?):?//");
  // The parameters of DB2 follow the database after a colon.
  private static final Pattern FIRST_PARAMETER =
      Pattern.compile("([?;]|(?<=/\\w{1,128}):)[\\w.-]+=|[?;]$");
  private static final Pattern LOCATION =
      Pattern.compile("(?:([A-Za-z][\\w+.-]+):)?(?://([^/]*))?(.*)", Pattern.DOTALL);
  private static final Set<String> AZURE = Set.of("abfs", "abfss", "wasb", "wasbs");
  private static final Set<String> WITH_OBJECT_KEYS = Set.of("s3", "gs");

  private Urls() {}

  static Optional<Server> server(String url) {
    Matcher scheme = SCHEME.matcher(url);
    if (!scheme.lookingAt()) {
      return Optional.empty();
    }
    String rest = url.substring(scheme.end());
    Matcher first = FIRST_PARAMETER.matcher(rest);
    int end = first.find() ? first.start() : rest.length();
    if (Credentials.hideParameters(rest.substring(end)).contains("@")) {
      // What looks like a parameter may be the middle of a password.
      return Optional.empty();
    }
    String[] parts = rest.substring(rest.lastIndexOf('@', end) + 1, end).split("/", 2);
    return Optional.of(
        new Server(
            scheme.group(1).toLowerCase(Locale.ROOT),
            parts[0],
            parts.length > 1 ? parts[1] : "",
            rest.substring(end)));
  }

  /**
   * Returns {@code scheme://host:port}. Of several hosts it takes the first in the alphabet, so
   * that the order of the list does not matter.
   */
  static Optional<String> namespace(String scheme, String hosts, String defaultPort) {
    List<String> all = new ArrayList<>();
    for (String each : hosts.split("\\s*[,;]\\s*", 0)) {
      Matcher host = HOST.matcher(each);
      if (!host.matches()) {
        return Optional.empty();
      }
      boolean complete = host.group(2) != null || defaultPort.isEmpty();
      String port = complete ? each.substring(host.end(1)) : ":" + defaultPort;
      all.add(host.group(1).toLowerCase(Locale.ROOT) + port);
    }
    return all.isEmpty() ? Optional.empty() : Optional.of(scheme + "://" + Collections.min(all));
  }

  /** Names the file or folder at a location, or the one that is {@code below} it. */
  static Optional<Dataset> file(String location, String below) {
    Matcher url = LOCATION.matcher(withoutUser(Credentials.hideParameters(location)));
    if (!url.matches()) {
      return Optional.empty();
    }
    String scheme =
        url.group(1) == null
            ? "file"
            : url.group(1).toLowerCase(Locale.ROOT).replaceFirst("^s3[anp]$", "s3");
    String written = url.group(3).replaceFirst("(?s)(\\?|;[\\w.-]+=).*", "");
    String path = (written + "/" + below).replaceAll("/+", "/").replaceFirst("(?<=.)/$", "");
    String authority = url.group(2) == null ? "" : url.group(2).replaceFirst("\\?.*", "");
    if (authority.isEmpty()) {
      return Optional.of(new Dataset(scheme, path));
    }
    boolean hasKeys = WITH_OBJECT_KEYS.contains(scheme) || AZURE.contains(scheme);
    String name = hasKeys && path.length() > 1 ? path.substring(1) : path;
    int host = authority.indexOf('@') + 1;
    return namespace(scheme, authority.substring(host), "")
        .map(namespace -> namespace.replace("://", "://" + authority.substring(0, host)))
        .map(namespace -> new Dataset(namespace, name));
  }

  /** An {@code @} may also follow an Azure container, or be part of a path. */
  private static String withoutUser(String location) {
    boolean hasNoUser =
        location.matches("(?is)(abfs|wasb)s?://[^:/@]+@[^:/@]+(/.*)?")
            || location.matches("(?is)\\w+://[^:/@]*(/.*)?|(web|s)?hdfs://[^:/@]+:\\d+(/.*)?");
    return hasNoUser ? location : location.replaceFirst("(?s)://.*@", "://");
  }
}
