package dev.treenode.scope;

import dev.treenode.TreeView;
import dev.treenode.scope.Language.Naming;
import dev.treenode.scope.Language.Plan;
import dev.treenode.scope.Language.Role;
import dev.treenode.scope.Language.SlotRole;
import dev.treenode.scope.Site.Name;
import dev.treenode.scope.Site.Start;
import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Path;
import dev.treenode.spi.Root;
import dev.treenode.walk.Step;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks a tree, lists its sites, and files each declaration at the site where its scope starts. A
 * use can come before its declaration, so a {@link Sweep} matches them afterwards.
 */
final class SiteReader<N> {
  private static final Walk<Object, SiteReader<Object>> WALK =
      Walk.<Object, SiteReader<Object>>define()
          .onEnter((node, step) -> step.context().enter(node, step))
          .onExit((node, step) -> step.context().exit());

  /** A node that has been entered and not yet left. */
  private final class Open {
    final Open outer;
    final Site<N> site;
    final Plan plan;

    /** For each visibility that asks, the nearest node from here up that encloses its names. */
    Map<Visibility, Open> nearest;

    /** The children's slots, if a rule asks. */
    List<Child> children = List.of();

    int next;
    Map<String, Site<N>> blocks = Map.of();

    /** The block that the walk is in, or else the node's own site. */
    Site<N> current;

    String currentSlot = "";

    Open(@Nullable Open outer, Site<N> site, Plan plan) {
      this.outer = outer == null ? this : outer;
      this.site = site;
      this.plan = plan;
      nearest = outer == null ? Map.of() : outer.nearest;
      current = site;
    }

    Site<N> block(String path) {
      blocks = blocks.isEmpty() ? new LinkedHashMap<>() : blocks;
      return blocks.computeIfAbsent(path, unseen -> new Site<>(site, site.node, -1));
    }
  }

  private final Language language;
  private final List<Site<N>> sites = new ArrayList<>();
  private final Open outside;
  private Open open;

  private SiteReader(Language language, Root root) {
    this.language = language;
    outside = new Open(null, add(new Site<>(null, root, -1)), language.planOf(void.class));
    open = outside;
  }

  /** Returns a tree's sites in pre-order, after that of the outside. */
  @SuppressWarnings("unchecked") // The walk is the same for every type of node.
  static <N> List<Site<N>> read(Language language, TreeView<N> tree) {
    SiteReader<N> reader = new SiteReader<>(language, tree.treeNodeRoot());
    WALK.on((TreeView<Object>) tree, (SiteReader<Object>) reader).run();
    return reader.sites;
  }

  private Site<N> add(Site<N> site) {
    site.number = sites.size();
    sites.add(site);
    return site;
  }

  private void enter(N node, Step<N, SiteReader<N>> step) {
    Open parent = open;
    String component = "";
    SlotRole role = null;
    if (!parent.children.isEmpty()) {
      Path path = parent.children.get(parent.next).path();
      component = path.component();
      role = moveTo(parent, path, component);
    }
    // Only a cursor knows an inner child's family, but asking for one costs a second traversal.
    Root tree = outside.site.node;
    Root root = tree.edges() == Edges.ALL ? step.cursor().subtree() : tree.with(node);
    Site<N> site = add(new Site<>(parent.current, root, parent.next++));
    site.component = component;
    Plan plan = language.planOf(node.getClass());
    open = new Open(parent, site, plan);
    if (!plan.components.isEmpty()) {
      open.children = Child.allOf(root.type(), node, root.edges());
      if (!plan.checked) {
        // The walk refuses a component that the class lacks.
        plan.components.forEach(each -> step.passDown(each, this));
      }
    }
    if (!plan.encloses.isEmpty()) {
      open.nearest = new HashMap<>(parent.nearest);
      plan.encloses.forEach(visibility -> open.nearest.put(visibility, open));
    }
    for (Naming naming : plan.namings) {
      if (naming.visibility() != null || role == null || role.role() != Role.IGNORES) {
        addNames(naming, node, role);
      }
    }
  }

  /** Goes to the block of a node's next child, and returns what its slot makes of a use, if any. */
  private @Nullable SlotRole moveTo(Open parent, Path path, String component) {
    SlotRole found = null;
    parent.current = parent.site;
    for (SlotRole role : parent.plan.roles) {
      String slot = role.slot().component();
      if (Site.isIn(component, slot) && role.role() != Role.BLOCK) {
        found = role;
      } else if (Site.isIn(component, slot)) {
        parent.current = parent.block(blockPath(path.toString(), slot));
        parent.currentSlot = slot;
      }
    }
    if (parent.current.number == 0 && parent.current != outside.site) {
      add(parent.current).component = component;
    }
    return found;
  }

  /** Cuts {@code arms[1].body[2]} to {@code arms[1]} for the slot "arms", or else to its list. */
  private static String blockPath(String path, String slot) {
    int end = path.indexOf('.');
    for (int dot = slot.indexOf('.'); dot >= 0 && end >= 0; dot = slot.indexOf('.', dot + 1)) {
      end = path.indexOf('.', end + 1);
    }
    end = end >= 0 ? end : path.indexOf('[', path.lastIndexOf('.') + 1);
    return end >= 0 ? path.substring(0, end) : path;
  }

  private void addNames(Naming naming, N node, @Nullable SlotRole role) {
    List<String> texts = naming.of(node);
    List<String> blocks = naming.blocks() == null ? null : naming.blocks().apply(node);
    for (int i = 0; i < texts.size(); i++) {
      Name<N> name = new Name<>(open.site, naming, Objects.requireNonNull(texts.get(i), "name"));
      open.site.names = Site.plus(open.site.names, name);
      if (naming.visibility() != null) {
        if (blocks != null) {
          open.current = open.block(blocks.get(i));
          open.currentSlot = blocks.get(i).substring(0, blocks.get(i).indexOf('['));
        }
        declare(name, naming.visibility(), open);
        open.current = open.site;
      } else if (role != null && role.visibility() != null) {
        declare(name, role.visibility(), open.outer);
      }
    }
  }

  private void declare(Name<N> name, Visibility visibility, Open binder) {
    Site<N> at =
        switch (visibility.reach) {
          case OWN_SLOTS -> inSlots(name, visibility, binder);
          case ENCLOSING ->
              inSlots(name, visibility, binder.outer.nearest.getOrDefault(visibility, outside));
          case ALL_SIBLINGS -> binder.site.parent;
          case SELF_AND_LATER, LATER -> {
            name.start = visibility.reach == Visibility.Reach.LATER ? Start.AFTER : Start.BEFORE;
            yield binder.site;
          }
        };
    name.owner = name.start == Start.INSIDE ? at : at.parent;
    at.starting = Site.plus(at.starting, name);
  }

  /** Returns the node's current block if all of a name's slots lie there, and else its own site. */
  private Site<N> inSlots(Name<N> name, Visibility visibility, Open owner) {
    if (owner == outside || visibility.slots.isEmpty()) {
      return owner.site;
    }
    List<String> slots = Objects.requireNonNull(owner.plan.slots.get(visibility));
    name.slots = slots;
    return owner.current != owner.site
            && slots.stream().allMatch(slot -> Site.isIn(slot, owner.currentSlot))
        ? owner.current
        : owner.site;
  }

  private void exit() {
    if (!open.plan.components.isEmpty()) {
      open.plan.checked = true;
      for (Site<N> block : open.blocks.values()) {
        if (block.number == 0) {
          add(block); // A helper record that has names, but no children.
        }
      }
    }
    open = open.outer;
  }
}
