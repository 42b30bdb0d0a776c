package dev.treenode.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks generated code for coverage and analysis tools, without a module beyond this one. */
@Target({ElementType.TYPE})
@Retention(RetentionPolicy.CLASS)
public @interface Generated {}
