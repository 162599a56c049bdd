package io.minisql.parser;

import io.minisql.parser.grammar.SqlGrammar;
import io.minisql.parser.grammar.SqlGrammar.BaseTypeContext;
import io.minisql.parser.grammar.SqlGrammar.InContext;
import io.minisql.parser.grammar.SqlGrammar.OperandContext;
import io.minisql.parser.grammar.SqlGrammar.PrimaryContext;
import java.util.Locale;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/**
 * Labels an unnamed column as H2 does, by its expression evenly spaced, but in the case it was
 * written.
 */
final class Labels {
  private final StringBuilder text = new StringBuilder();
  private boolean spaceAllowed;

  private Labels() {}

  static String of(ParseTree expression) {
    Labels label = new Labels();
    label.append(expression);
    return label.text.toString();
  }

  private void append(ParseTree tree) {
    if (!(tree instanceof TerminalNode terminal)) {
      for (int i = 0; i < tree.getChildCount(); i++) {
        append(tree.getChild(i));
      }
      return;
    }
    int type = terminal.getSymbol().getType();
    if (spaceAllowed && !clingsToPrevious(type, terminal.getParent())) {
      text.append(' ');
    }
    text.append(
        type == SqlGrammar.QUOTED_IDENTIFIER
            ? Source.unquote(terminal.getSymbol())
            : terminal.getText());
    spaceAllowed = !clingsToNext(type, terminal.getParent());
  }

  private boolean clingsToPrevious(int type, ParseTree parent) {
    return switch (type) {
      case SqlGrammar.RPAREN,
          SqlGrammar.RBRACKET,
          SqlGrammar.LBRACKET,
          SqlGrammar.COMMA,
          SqlGrammar.DOT,
          SqlGrammar.DOUBLE_COLON ->
          true;
      case SqlGrammar.LPAREN ->
          parent instanceof BaseTypeContext
              || parent instanceof InContext
              || (parent instanceof PrimaryContext primary
                  && primary.start.getType() != SqlGrammar.LPAREN
                  && !text.toString().toUpperCase(Locale.ROOT).endsWith(" FILTER"));
      default -> false;
    };
  }

  private static boolean clingsToNext(int type, ParseTree parent) {
    return switch (type) {
      case SqlGrammar.LPAREN, SqlGrammar.LBRACKET, SqlGrammar.DOT, SqlGrammar.DOUBLE_COLON -> true;
      default -> parent instanceof OperandContext;
    };
  }
}
