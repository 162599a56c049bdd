/** DDL statements as they were written. Defaults and CHECKs stay SQL text, as they are stored. */
@NullMarked
package io.minisql.parser.ddl;

import org.jspecify.annotations.NullMarked;
