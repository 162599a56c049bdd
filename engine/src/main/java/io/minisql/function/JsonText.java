package io.minisql.function;

import io.minisql.error.SqlError;
import io.minisql.function.value.Json;
import io.minisql.function.value.Maps;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Flavor;
import io.minisql.type.TypeKind;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes values of one type as JSON. Maps and structs become objects. */
public record JsonText(DataType type, ZoneId zone) {
  public Bytes apply(Object value) {
    return Bytes.of(append(value, type, new StringBuilder()).toString());
  }

  private StringBuilder append(@Nullable Object value, DataType of, StringBuilder json) {
    if (value == null || value instanceof Boolean || of.is(Flavor.JSON)) {
      return json.append(value);
    }
    if (value instanceof List<?> members) {
      return appendMembers(members, of, json);
    }
    String text = ValueText.format(value, of, zone);
    if (value instanceof Double number && !Double.isFinite(number)) {
      throw SqlError.INVALID_CAST.with(text, DataType.JSON);
    }
    if (of.isNumeric()) {
      return json.append(text);
    }
    if (of.is(TypeKind.BINARY)) {
      return json.append(Json.parse((Bytes) value));
    }
    return Json.quote(TypeRules.hasDate(of) ? text.replace(' ', 'T') : text, json);
  }

  private StringBuilder appendMembers(List<?> members, DataType of, StringBuilder json) {
    boolean object = of.is(TypeKind.STRUCT) || of.is(Flavor.MAP);
    json.append(object ? '{' : '[');
    for (int i = 0; i < members.size(); i++) {
      Json.separate(json);
      Object member = members.get(i);
      if (of.is(Flavor.MAP)) {
        Json.quote(
            ValueText.format(Objects.requireNonNull(Maps.key(member)), of.key(), zone), json);
        append(Maps.value(member), of.value(), json.append(':'));
      } else if (object) {
        Field field = of.fields().get(i);
        append(member, field.type(), Json.quote(field.name(), json).append(':'));
      } else {
        append(member, of.element(), json);
      }
    }
    return json.append(object ? '}' : ']');
  }
}
