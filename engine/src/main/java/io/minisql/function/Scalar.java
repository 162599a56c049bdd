package io.minisql.function;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Defines a SQL function by a public static method. Methods that share a name are overloads, and
 * one of them carries the documentation.
 *
 * <p>The SQL types follow from the Java types, or from {@link SqlType}. A first parameter of type
 * {@code ZoneId} receives the session's zone. Where the result's type depends on the arguments, the
 * method is a binder instead: it takes a {@link Call} and returns a {@link BoundFunction}, or null
 * if the arguments do not suit it.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Scalar {
  /** The name, then any other names for the same function. */
  String[] name();

  String doc() default "";

  /** A true SQL condition that shows the function at work. */
  String example() default "";

  /** A binder's parameters, as the documentation and errors show them. */
  String parameters() default "";

  BoundFunction.Trait[] traits() default {};
}
