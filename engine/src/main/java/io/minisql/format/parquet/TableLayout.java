package io.minisql.format.parquet;

import io.minisql.format.FileListing;
import io.minisql.format.FolderColumns;
import io.minisql.format.MergedSchema;
import io.minisql.format.parquet.metadata.FileColumn;
import io.minisql.format.parquet.metadata.Footer;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import io.minisql.type.TypeKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out a table's schema, and where each of its files has each column. */
final class TableLayout {
  private final FileListing listing;
  private final List<Footer> footers;
  private final List<int[]> positions = new ArrayList<>();
  private final Schema schema;
  private final @Nullable FolderColumns folders;

  TableLayout(FileListing listing, List<Footer> footers, ParquetOptions options) {
    this.listing = listing;
    this.footers = footers;
    MergedSchema merged = new MergedSchema();
    for (int file = 0; file < footers.size(); file++) {
      List<Field> fields = new ArrayList<>();
      for (FileColumn column : footers.get(file).columns()) {
        boolean asText = options.binaryAsString() && column.type().is(TypeKind.BINARY);
        DataType type = asText ? DataType.VARCHAR : column.type();
        fields.add(new Field(column.name(), type, column.optional() || type.is(TypeKind.NULL)));
      }
      positions.add(merged.add(listing.files().get(file), fields));
    }
    List<Field> fields = new ArrayList<>(merged.schema().fields());
    folders = options.hivePartitioning() ? new FolderColumns(listing) : null;
    for (Field key : folders == null ? List.<Field>of() : folders.fields()) {
      // Some writers keep the key in the files too, and there it has its true type.
      if (fields.stream().noneMatch(stored -> stored.name().equalsIgnoreCase(key.name()))) {
        fields.add(key);
      }
    }
    schema = new Schema(fields);
  }

  Schema schema() {
    return schema;
  }

  TableFile file(int index) {
    int[] stored = new int[schema.size()];
    Arrays.fill(stored, TableFile.NOT_STORED);
    Footer footer = footers.get(index);
    int[] inTable = positions.get(index);
    for (int column = 0; column < inTable.length; column++) {
      if (!footer.columns().get(column).type().is(TypeKind.NULL)) {
        stored[inTable[column]] = column;
      }
    }
    @Nullable Object[] constants = new Object[stored.length];
    for (int column = 0; folders != null && column < stored.length; column++) {
      if (stored[column] == TableFile.NOT_STORED) {
        constants[column] = folders.value(schema.field(column), index);
      }
    }
    return new TableFile(listing.files().get(index), footer, stored, constants);
  }
}
