package io.minisql.function.value;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import java.io.IOException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Reads JSON text, and writes it in the one form that the type keeps. */
public final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  /** Work on a parser that stands at its first token. */
  public interface Reading<T extends @Nullable Object> {
    T from(JsonParser parser) throws IOException;
  }

  private Json() {}

  public static <T extends @Nullable Object> T read(Bytes text, Reading<T> reading) {
    try (JsonParser parser = FACTORY.createParser(text.array(), text.offset(), text.length())) {
      if (parser.nextToken() == null) {
        throw Conversions.unreadable(text.toString(), DataType.JSON);
      }
      return reading.from(parser);
    } catch (IOException | NumberFormatException e) {
      String cause =
          e instanceof JsonProcessingException bad ? bad.getOriginalMessage() : e.getMessage();
      throw Conversions.unreadable(text.toString(), DataType.JSON).hint(cause + ".");
    }
  }

  /** Checks the text, and drops its white space and needless escapes. */
  public static Bytes parse(Bytes text) {
    return read(
        text,
        parser -> {
          Bytes value = copy(parser);
          if (parser.nextToken() != null) {
            throw new IOException("More text follows the value");
          }
          return value;
        });
  }

  /** The value at the parser, which is left at that value's last token. */
  public static Bytes copy(JsonParser parser) throws IOException {
    StringBuilder text = new StringBuilder();
    int depth = 0;
    for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
      if (!token.isStructEnd()) {
        separate(text);
      }
      switch (token) {
        case FIELD_NAME -> quote(parser.getText(), text).append(':');
        case VALUE_STRING -> quote(parser.getText(), text);
        case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
            text.append(parser.getDecimalValue().toString().replace("E+", "E"));
        default -> text.append(token.asString());
      }
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      if (depth == 0) {
        return Bytes.of(text.toString());
      }
    }
  }

  /** Appends a comma, unless what follows is a first member or a key's value. */
  public static StringBuilder separate(StringBuilder json) {
    boolean first = json.isEmpty() || "[{:".indexOf(json.charAt(json.length() - 1)) >= 0;
    return first ? json : json.append(',');
  }

  /** Appends a string with H2's escapes, so that equal strings have equal text. */
  public static StringBuilder quote(String text, StringBuilder json) {
    json.append('"');
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      int known = "\"\\\b\t\n\f\r".indexOf(character);
      if (known >= 0) {
        json.append('\\').append("\"\\btnfr".charAt(known));
      } else if (character < ' ' || character == '\'') {
        json.append("\\u").append(HexFormat.of().toHexDigits(character));
      } else {
        json.append(character);
      }
    }
    return json.append('"');
  }
}
