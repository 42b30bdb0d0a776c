package searcher;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.processor.Laws;
import foreign.*;
import foreign.Doc.*;
import foreign.extra.Quote;
import java.util.*;

public class Check {
  @TreeNodeClass(of = Doc.class, packages = "foreign.extra", except = Live.class, metadata = Place.class,
      derived = "Text.length", effectivelyFinal = "Doc.place")
  interface Docs {
    @Convert(omitsEmpty = true)
    static <T> T required(Optional<T> value) { return value.orElseThrow(); }

    @Accessor
    static Optional<Doc> body(Note note) { return note.isBlank() ? Optional.empty() : Optional.of(note.getFilled()); }
  }

  public static void run() {
    assertThat(CheckDocsTrees.family().nodeClasses()).containsExactly(Link.class, Note.class, Section.class, Text.class, Quote.class).inOrder();
    Place place = new Place(3);
    Doc tree = Section.newSection().setPlace(place).setTitle(new Text("a")).setParts(List.of(
        new Note(place, Optional.empty()),
        new Note(place, Optional.of(new Text(place, "b"))),
        new Link(Optional.of(place), new Target.Inline(new Text("c"))),
        new Link(new Target.Figure(new Text("d"))),
        new Link(new Target.Address("nowhere")),
        new Quote(place, new Text("e")))).build();

    Doc loud = CheckDocsTrees.of(tree).transformUp(Text.class, text -> CheckDocsTrees.withText(text, text.getText() + "!"));

    assertThat(CheckDocsTrees.of(loud).collect(Text.class).stream().map(Text::getText)).containsExactly("a!", "b!", "c!", "d!", "e!").inOrder();
    assertThat(places(loud)).isEqualTo(places(tree));
    assertThat(Laws.refusal(() -> CheckDocsTrees.of(new Live()))).contains("Doc$Live has no generated code");
    assertThat(Laws.refusal(() -> CheckDocsTrees.of(new Link(new Target() {})).treeSize())).contains("is a foreign.Target that the family does not know");
  }

  static List<Optional<Place>> places(Doc tree) {
    return CheckDocsTrees.of(tree).collect(Doc.class).stream().map(Doc::getPlace).toList();
  }
}
