package io.minisql.function;

import java.util.List;

/**
 * What SHOW FUNCTIONS and the reference page say of a function.
 *
 * @param signatures each accepted form, such as {@code left(VARCHAR, BIGINT)}
 * @param example a true SQL condition, or empty
 */
public record FunctionDoc(
    String name, boolean aggregate, List<String> signatures, String doc, String example) {}
