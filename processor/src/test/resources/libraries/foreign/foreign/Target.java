package foreign;

public interface Target {
  record Address(String url) implements Target {}

  record Inline(Doc doc) implements Target {}

  abstract class Framed implements Target {}

  final class Figure extends Framed {
    private final Doc caption;
    public Figure(Doc caption) { this.caption = caption; }
    public Doc getCaption() { return caption; }
  }
}
