/** What lies in a database's folder: the names of its files, its manifest and its segment files. */
@NullMarked
package io.minisql.storage.disk.folder;

import org.jspecify.annotations.NullMarked;
