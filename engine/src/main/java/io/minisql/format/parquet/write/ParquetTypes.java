package io.minisql.format.parquet.write;

import io.minisql.error.SqlError;
import io.minisql.type.Carrier;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** The Parquet type of each SQL type. Every column and member is optional. */
final class ParquetTypes {
  static final int WIDE_DECIMAL_BYTES = 16;

  private ParquetTypes() {}

  static MessageType of(Schema schema) {
    return new MessageType("schema", members(schema.fields()));
  }

  private static List<Type> members(List<Field> fields) {
    if (fields.isEmpty()) {
      throw SqlError.UNSUPPORTED.with("Writing a row or STRUCT without members to Parquet");
    }
    Set<String> names = new HashSet<>();
    List<Type> members = new ArrayList<>();
    for (Field field : fields) {
      if (!names.add(field.name().toLowerCase(Locale.ROOT))) {
        throw SqlError.INVALID_QUERY
            .with("A Parquet file cannot have two columns named \"" + field.name() + "\"")
            .hint("Rename one with AS.");
      }
      members.add(of(field.name(), field.type()));
    }
    return members;
  }

  private static Type of(String name, DataType type) {
    if (type.carrier() != Carrier.OBJECT) {
      return primitive(type).named(name);
    }
    return switch (type.kind()) {
      case ARRAY -> Types.optionalList().element(of("element", type.element())).named(name);
      case STRUCT ->
          Types.optionalGroup().addFields(members(type.fields()).toArray(Type[]::new)).named(name);
      default -> throw SqlError.UNSUPPORTED.with("Writing " + type + " to Parquet");
    };
  }

  private static Types.PrimitiveBuilder<PrimitiveType> primitive(DataType type) {
    Types.PrimitiveBuilder<PrimitiveType> int32 = Types.optional(PrimitiveTypeName.INT32);
    Types.PrimitiveBuilder<PrimitiveType> int64 = Types.optional(PrimitiveTypeName.INT64);
    Types.PrimitiveBuilder<PrimitiveType> binary = Types.optional(PrimitiveTypeName.BINARY);
    LogicalTypeAnnotation.TimeUnit micros = LogicalTypeAnnotation.TimeUnit.MICROS;
    return switch (type.kind()) {
      case NULL -> int32.as(LogicalTypeAnnotation.unknownType());
      case BOOLEAN -> Types.optional(PrimitiveTypeName.BOOLEAN);
      case TINYINT -> int32.as(LogicalTypeAnnotation.intType(Byte.SIZE));
      case SMALLINT -> int32.as(LogicalTypeAnnotation.intType(Short.SIZE));
      case INTEGER -> int32;
      case REAL -> Types.optional(PrimitiveTypeName.FLOAT);
      case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE);
      case DECIMAL ->
          (type.precision() <= 9 ? int32 : type.precision() <= 18 ? int64 : wideDecimal())
              .as(LogicalTypeAnnotation.decimalType(type.scale(), type.precision()));
      case BINARY -> binary;
      case DATE -> int32.as(LogicalTypeAnnotation.dateType());
      case TIME -> int64.as(LogicalTypeAnnotation.timeType(false, micros));
      case TIMESTAMP -> int64.as(LogicalTypeAnnotation.timestampType(false, micros));
      case TIMESTAMP_TZ -> int64.as(LogicalTypeAnnotation.timestampType(true, micros));
      // Intervals stay counts: Parquet's own INTERVAL has neither a sign nor microseconds.
      default ->
          type.carrier() == Carrier.BYTES ? binary.as(LogicalTypeAnnotation.stringType()) : int64;
    };
  }

  private static Types.PrimitiveBuilder<PrimitiveType> wideDecimal() {
    return Types.optional(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY).length(WIDE_DECIMAL_BYTES);
  }
}
