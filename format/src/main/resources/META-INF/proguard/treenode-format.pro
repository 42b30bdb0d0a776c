# Keeps what saving and loading trees find by reflection. Nodes and helpers are saved under the
# names in their generated descriptions, so other classes of them may be renamed.

# Declarations tell the type arguments of data, the cases of sealed types and Jackson's annotations.
-keepattributes Signature,Record,PermittedSubclasses,InnerClasses,EnclosingMethod,RuntimeVisible*Annotations
-keepclassmembernames class * extends @dev.treenode.TreeNodeClass * { <fields>; *** *(); }

# Data has no generated description, so a record or an enum is saved under its own names.
-keepnames class * extends java.lang.Record
-keepclassmembers class * extends java.lang.Record { !static <fields>; <init>(...); public *** *(); }
-keepnames enum *
-keepclassmembers enum * { public static <fields>; public static **[] values(); }

# withNodes, and a mapper that has been serialized, look a description up by its class.
-keepnames @dev.treenode.TreeNodeClass class *
-keep class **TreeNode_* { static final *** INSTANCE; }
-keepclassmembers class dev.treenode.format.Registry {
  private void writeObject(java.io.ObjectOutputStream);
  private void readObject(java.io.ObjectInputStream);
}

-dontwarn org.jspecify.annotations.**
