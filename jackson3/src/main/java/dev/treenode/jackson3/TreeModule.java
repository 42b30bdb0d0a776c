package dev.treenode.jackson3;

import dev.treenode.TreeFamily;
import dev.treenode.format.Registry;
import dev.treenode.format.TreeOptions;
import java.io.Serializable;
import java.lang.reflect.AccessibleObject;
import tools.jackson.core.Version;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.cfg.MapperBuilder;

/**
 * Lets a Jackson 3 mapper save and load trees of any depth, with no annotations.
 *
 * <pre>{@code
 * ObjectMapper mapper = JsonMapper.builder().addModule(new TreeModule(ExprTrees.family())).build();
 * Expr back = mapper.readValue(mapper.writeValueAsBytes(expr), Expr.class);
 * }</pre>
 *
 * <p>Only the classes that it knows are ever built, whatever the input names. {@link TreeOptions}
 * has the ways to tell it more.
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on methods.
public final class TreeModule extends JacksonModule
    implements TreeOptions<TreeModule>, Serializable {
  private static final long serialVersionUID = 1;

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

  /** Returns this module, since a builder would drop an earlier one with the same id. */
  @Override
  public Object getRegistrationId() {
    return this;
  }

  @Override
  public void setupModule(SetupContext context) {
    registry.checkUpgrades();
    MapperHooks.install((MapperBuilder<?, ?>) context.getOwner(), registry);
    context.insertAnnotationIntrospector(new OwnTypeNames(registry));
  }
}
