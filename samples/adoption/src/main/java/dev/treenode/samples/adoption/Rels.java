package dev.treenode.samples.adoption;

import dev.treenode.Accessor;
import dev.treenode.TreeNodeClass;
import io.substrait.relation.ExtensionMulti;
import io.substrait.relation.ExtensionSingle;
import io.substrait.relation.ImmutableExtensionMulti;
import io.substrait.relation.ImmutableExtensionSingle;
import io.substrait.relation.Rel;
import io.substrait.type.Type;
import java.util.Optional;

/** Adopts Substrait's plans, which have builders. Their expressions are inner children. */
@TreeNodeClass(
    of = Rel.class,
    packages = {"io.substrait.relation.physical", "io.substrait.type"},
    adapters = Exprs.class,
    derived = "AbstractRel.recordType")
public interface Rels {
  /** The getter is protected, but a plan that remaps nothing has just this type. */
  @Accessor
  static Type.Struct deriveRecordType(ExtensionSingle plan) {
    return ImmutableExtensionSingle.copyOf(plan).withRemap(Optional.empty()).getRecordType();
  }

  @Accessor
  static Type.Struct deriveRecordType(ExtensionMulti plan) {
    return ImmutableExtensionMulti.copyOf(plan).withRemap(Optional.empty()).getRecordType();
  }
}
