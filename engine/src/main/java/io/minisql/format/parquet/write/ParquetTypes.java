package io.minisql.format.parquet.write;

import io.minisql.error.SqlError;
import io.minisql.type.Carrier;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Flavor;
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

/** The Parquet type of each SQL type. Everything but a MAP's key is optional. */
final class ParquetTypes {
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
      members.add(of(field.name(), field.type(), Type.Repetition.OPTIONAL));
    }
    return members;
  }

  private static Type of(String name, DataType type, Type.Repetition repetition) {
    if (type.carrier() != Carrier.OBJECT) {
      return primitive(type, repetition).named(name);
    } else if (type.is(Flavor.MAP)) {
      return Types.map(repetition)
          .key(of("key", type.key(), Type.Repetition.REQUIRED))
          .value(of("value", type.value(), Type.Repetition.OPTIONAL))
          .named(name);
    }
    return switch (type.kind()) {
      case ARRAY ->
          Types.list(repetition)
              .element(of("element", type.element(), Type.Repetition.OPTIONAL))
              .named(name);
      case STRUCT ->
          Types.buildGroup(repetition)
              .addFields(members(type.fields()).toArray(Type[]::new))
              .named(name);
      default -> throw SqlError.UNSUPPORTED.with("Writing " + type + " to Parquet");
    };
  }

  private static Types.PrimitiveBuilder<PrimitiveType> primitive(
      DataType type, Type.Repetition repetition) {
    Types.PrimitiveBuilder<PrimitiveType> int32 =
        Types.primitive(PrimitiveTypeName.INT32, repetition);
    Types.PrimitiveBuilder<PrimitiveType> int64 =
        Types.primitive(PrimitiveTypeName.INT64, repetition);
    Types.PrimitiveBuilder<PrimitiveType> binary =
        Types.primitive(PrimitiveTypeName.BINARY, repetition);
    Types.PrimitiveBuilder<PrimitiveType> wide =
        Types.primitive(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY, repetition)
            .length(WideEncoder.WIDTH);
    if (type.is(Flavor.UUID)) {
      return wide.as(LogicalTypeAnnotation.uuidType());
    } else if (type.is(Flavor.JSON)) {
      return binary.as(LogicalTypeAnnotation.jsonType());
    }
    LogicalTypeAnnotation.TimeUnit micros = LogicalTypeAnnotation.TimeUnit.MICROS;
    return switch (type.kind()) {
      case NULL -> int32.as(LogicalTypeAnnotation.unknownType());
      case BOOLEAN -> Types.primitive(PrimitiveTypeName.BOOLEAN, repetition);
      case TINYINT -> int32.as(LogicalTypeAnnotation.intType(Byte.SIZE));
      case SMALLINT -> int32.as(LogicalTypeAnnotation.intType(Short.SIZE));
      case INTEGER -> int32;
      case REAL -> Types.primitive(PrimitiveTypeName.FLOAT, repetition);
      case DOUBLE -> Types.primitive(PrimitiveTypeName.DOUBLE, repetition);
      case DECIMAL ->
          (type.precision() <= 9 ? int32 : type.precision() <= 18 ? int64 : wide)
              .as(LogicalTypeAnnotation.decimalType(type.scale(), type.precision()));
      case BINARY -> binary;
      case ENUM -> binary.as(LogicalTypeAnnotation.stringType());
      case DATE -> int32.as(LogicalTypeAnnotation.dateType());
      case TIME -> int64.as(LogicalTypeAnnotation.timeType(false, micros));
      case TIMESTAMP -> int64.as(LogicalTypeAnnotation.timestampType(false, micros));
      case TIMESTAMP_TZ -> int64.as(LogicalTypeAnnotation.timestampType(true, micros));
      // Intervals stay counts: Parquet's own INTERVAL has neither a sign nor microseconds.
      default ->
          type.carrier() == Carrier.BYTES ? binary.as(LogicalTypeAnnotation.stringType()) : int64;
    };
  }
}
