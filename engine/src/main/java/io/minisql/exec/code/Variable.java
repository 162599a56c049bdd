package io.minisql.exec.code;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A local variable of generated code. */
public record Variable(Class<?> type, String name, int slot) {
  public Code get() {
    return new Code(type, name, m -> m.visitVarInsn(opcode(Opcodes.ILOAD), slot));
  }

  /** The statement that assigns to it. */
  public Code set(Code value) {
    Code converted = value.as(type);
    return new Code(
        void.class,
        name + " = " + converted.text(),
        converted.bytecode().andThen(m -> m.visitVarInsn(opcode(Opcodes.ISTORE), slot)));
  }

  private int opcode(int forInt) {
    return Type.getType(type).getOpcode(forInt);
  }
}
