package foreign;

import java.util.*;

/** Stands for a hierarchy in someone else's jar, with the habits of real ones. */
public abstract class Doc {
  public record Place(int line) {}

  protected Optional<Place> place;

  protected Doc(Optional<Place> place) { this.place = place; }

  public Optional<Place> getPlace() { return place; }

  public static class Text extends Doc {
    private final String text;
    private final int length;
    public Text(String text) { this(Optional.empty(), text); }
    public Text(Place place, String text) { this(Optional.of(place), text); }
    private Text(Optional<Place> place, String text) { super(place); this.text = text; length = text.length(); }
    public String getText() { return text; }
  }

  /** Its only getter may throw. */
  public static final class Note extends Doc {
    private final Optional<Doc> body;
    public Note(Place place, Optional<Doc> body) { super(Optional.of(place)); this.body = body; }
    public boolean isBlank() { return body.isEmpty(); }
    public Doc getFilled() { return body.orElseThrow(); }
  }

  public static final class Section extends Doc {
    private final Doc title;
    private final List<Doc> parts;
    private Section(Builder builder) { super(builder.place); title = builder.title; parts = builder.parts; }
    public Doc getTitle() { return title; }
    public List<? extends Doc> getParts() { return parts; }
    public static Builder newSection() { return new Builder(); }

    public static final class Builder {
      private Optional<Place> place = Optional.empty();
      private Doc title;
      private List<Doc> parts = List.of();
      public Builder setTitle(Doc title) { this.title = title; return this; }
      public Builder setParts(List<Doc> parts) { this.parts = parts; return this; }
      public Builder setPlace(Place place) { return setPlace(Optional.of(place)); }
      public Builder setPlace(Optional<Place> place) { this.place = place; return this; }
      public Section build() { return new Section(this); }
    }
  }

  public static final class Link extends Doc {
    private final Target target;
    public Link(Target target) { this(Optional.empty(), target); }
    public Link(Optional<Place> place, Target target) { super(place); this.target = target; }
    public Target getTarget() { return target; }
  }

  public static final class Live extends Doc {
    public Doc current;
    public Live() { super(Optional.empty()); }
  }
}
