package dev.treenode.scope;

import dev.treenode.TreeException;
import dev.treenode.walk.Cursor;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the site of a cursor from any walk. It keeps the way to the last one, so that asking at
 * every node of a walk costs no more than the walk.
 */
final class SiteFinder<N> {
  private final List<Site<N>> sites;
  private final List<Cursor<?>> cursors = new ArrayList<>();
  private final List<Site<N>> way = new ArrayList<>();

  /** The numbers of the nodes' sites, grouped by parent, and where each parent's group starts. */
  private int[] children = {};

  private int[] starts = {};

  SiteFinder(List<Site<N>> sites) {
    this.sites = sites;
  }

  @SuppressWarnings("ReferenceEquality") // Equal cursors take a step for each level to compare.
  synchronized Site<N> find(Cursor<?> place) {
    if (starts.length == 0) {
      index();
    }
    List<Cursor<?>> missing = new ArrayList<>(4);
    Cursor<?> known = place;
    while (known != null
        && (known.depth() >= cursors.size() || cursors.get(known.depth()) != known)) {
      missing.add(known);
      known = known.parent().orElse(null);
    }
    for (int i = missing.size() - 1; i >= 0; i--) {
      Cursor<?> next = missing.get(i);
      int depth = next.depth();
      while (way.size() > depth) {
        way.remove(way.size() - 1);
        cursors.remove(way.size());
      }
      int parent = depth == 0 ? 0 : way.get(depth - 1).number;
      int index = starts[parent] + next.ordinal();
      Site<N> site = index < starts[parent + 1] ? sites.get(children[index]) : null;
      if (site == null
          || site.node.node() != next.node()
          || (depth == 0 && !next.equals(site.cursor()))) {
        throw new TreeException(
            place + " is not in the tree that was resolved, or not in its view");
      }
      cursors.add(next);
      way.add(site);
    }
    return way.get(place.depth());
  }

  private void index() {
    starts = new int[sites.size() + 1];
    children = new int[sites.size()];
    for (Site<N> site : sites) {
      starts[site.parentNode().number + 1] += site.isNode() ? 1 : 0;
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    for (Site<N> site : sites) {
      if (site.isNode()) {
        children[starts[site.parentNode().number] + site.ordinal] = site.number;
      }
    }
  }
}
