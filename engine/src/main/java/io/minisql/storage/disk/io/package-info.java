/** The few file operations that durability rests on, and the errors that their failures become. */
@NullMarked
package io.minisql.storage.disk.io;

import org.jspecify.annotations.NullMarked;
