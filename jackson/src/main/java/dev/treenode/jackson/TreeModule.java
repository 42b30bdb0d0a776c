package dev.treenode.jackson;

import com.fasterxml.jackson.core.Version;
import com.fasterxml.jackson.core.json.PackageVersion;
import com.fasterxml.jackson.databind.Module;
import dev.treenode.TreeFamily;
import dev.treenode.format.Registry;
import dev.treenode.format.TreeOptions;
import java.io.Serializable;
import java.lang.reflect.AccessibleObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a Jackson 2 mapper save and load trees of any depth, with no annotations.
 *
 * <pre>{@code
 * ObjectMapper mapper = new ObjectMapper().registerModule(new TreeModule(ExprTrees.family()));
 * Expr back = mapper.readValue(mapper.writeValueAsBytes(expr), Expr.class);
 * }</pre>
 *
 * <p>Only the classes that it knows are ever built, whatever the input names. {@link TreeOptions}
 * has the ways to tell it more.
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on methods.
public final class TreeModule extends Module implements TreeOptions<TreeModule>, Serializable {
  private static final long serialVersionUID = 1;
  private static final int OLDEST_MINOR_VERSION = 16;

  private enum OwnAccess implements Registry.Access {
    INSTANCE;

    @Override
    public boolean open(AccessibleObject member) {
      return member.trySetAccessible();
    }
  }

  private final Registry registry;

  /** Covers some sealed families, and every sealed family that they hold. */
  public TreeModule(TreeFamily<?>... families) {
    this(new Registry(OwnAccess.INSTANCE, families));
  }

  private TreeModule(Registry registry) {
    this.registry = registry;
  }

  /**
   * For the format.
   *
   * @hidden
   */
  @Override
  public Registry registry() {
    return registry;
  }

  /**
   * For the format.
   *
   * @hidden
   */
  @Override
  public TreeModule withRegistry(Registry other) {
    return new TreeModule(other);
  }

  @Override
  public String getModuleName() {
    return "treenode";
  }

  @Override
  public Version version() {
    return Version.unknownVersion();
  }

  /** Returns null, since a mapper would ignore a second module with the same id. */
  @Override
  public @Nullable Object getTypeId() {
    return null;
  }

  /**
   * Called by the mapper.
   *
   * @throws IllegalStateException if Jackson is older than 2.16
   */
  @Override
  public void setupModule(SetupContext context) {
    for (Version found : List.of(context.getMapperVersion(), PackageVersion.VERSION)) {
      if (found.getMinorVersion() < OLDEST_MINOR_VERSION) {
        throw new IllegalStateException(
            "treenode-jackson needs Jackson 2.%d or later, but found %s %s"
                .formatted(OLDEST_MINOR_VERSION, found.getArtifactId(), found));
      }
    }
    registry.checkUpgrades();
    Formats formats = new Formats(registry, context.getOwner());
    context.addSerializers(new TreeSerializer.Finder(formats));
    context.addDeserializers(new TreeDeserializer.Finder(formats));
    context.insertAnnotationIntrospector(new OwnTypeNames(registry));
  }
}
