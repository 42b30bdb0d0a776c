# The nullness annotations are needed only to compile.
-dontwarn org.jspecify.annotations.**

# A root knows an annotated record by its name, if that is hidden in another package.
-keepnames @dev.treenode.TreeNodeClass !public class *
