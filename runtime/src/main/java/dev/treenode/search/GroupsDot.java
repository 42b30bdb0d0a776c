package dev.treenode.search;

import dev.treenode.internal.text.Dot;
import dev.treenode.internal.text.Drawing;
import dev.treenode.print.PrintOptions;
import dev.treenode.spi.Child;
import dev.treenode.spi.Root;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A Graphviz graph in which each member has an arrow to the frame of each child's group. */
final class GroupsDot {
  private static final PrintOptions LABELS =
      PrintOptions.DEFAULT.withInnerChildren(PrintOptions.InnerChildren.INLINE).withMaxLength(200);

  private static final String HEADER =
      """
      digraph groups {
        compound=true;
        graph [style="rounded,dashed", color=gray50];
        node [shape=box, style="rounded,filled", fontname="Helvetica"];
        edge [fontname="Helvetica", fontsize=10];
      """;

  private GroupsDot() {}

  static String of(Memo memo, Term best) {
    Set<Member> chosen = new HashSet<>();
    Set<Term> seen = new HashSet<>();
    for (Deque<Term> open = new ArrayDeque<>(List.of(best)); !open.isEmpty(); ) {
      Term term = open.remove();
      chosen.add(term.member.latest());
      open.addAll(seen.add(term) ? List.of(term.children) : List.of());
    }
    StringBuilder out = new StringBuilder(HEADER);
    for (Member member : memo.current().toList()) {
      Group group = member.group();
      String label = Drawing.plain(new Root(member.type, member.node), LABELS).split("\n", 2)[0];
      out.append(
          "  subgraph cluster%s { n%s [label=%s, fillcolor=\"%s\"]; }\n"
              .formatted(
                  group.standIn.id,
                  member.id,
                  Dot.quoted(label),
                  chosen.contains(member) ? "#a9cbf5" : "white"));
      List<Child> places = member.places;
      for (int i = 0; i < places.size(); i++) {
        Member standIn = member.children[i].group().standIn;
        // Graphviz cannot end an arrow at the frame that it starts in.
        String frame = standIn == group.standIn ? "" : ", lhead=cluster" + standIn.id;
        out.append(
            "  n%s -> n%s [label=\"%s\"%s];\n"
                .formatted(member.id, standIn.latest().id, places.get(i).path(), frame));
      }
    }
    return out.append("}\n").toString();
  }
}
