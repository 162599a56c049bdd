package io.minisql.exec.code;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.lang.invoke.MethodHandles;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Defines generated loops as hidden classes, which unload, and keeps them by their text. */
final class LoopClasses {
  private static final int KEPT_CLASSES = 4096;
  private static final String BASE = Type.getInternalName(Loop.class);

  private static final Cache<String, Loop> LOOPS =
      Caffeine.newBuilder().maximumSize(KEPT_CLASSES).executor(Runnable::run).build();

  private LoopClasses() {}

  static Loop get(String source, Consumer<MethodVisitor> body) {
    return LOOPS.get(source, unused -> define(body));
  }

  private static Loop define(Consumer<MethodVisitor> body) {
    ClassWriter writer =
        new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
          // Only a variable declared as Object ever holds two classes.
          @Override
          protected String getCommonSuperClass(String first, String second) {
            return "java/lang/Object";
          }
        };
    writer.visit(
        Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, BASE + "Generated", null, BASE, null);
    addMethod(
        writer,
        "<init>",
        "()V",
        method -> {
          method.visitVarInsn(Opcodes.ALOAD, 0);
          method.visitMethodInsn(Opcodes.INVOKESPECIAL, BASE, "<init>", "()V", false);
          method.visitInsn(Opcodes.RETURN);
        });
    addMethod(writer, "run", "([Ljava/lang/Object;[J[III)I", body);
    try {
      Class<?> type =
          MethodHandles.lookup().defineHiddenClass(writer.toByteArray(), true).lookupClass();
      return (Loop) type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void addMethod(
      ClassWriter writer, String name, String descriptor, Consumer<MethodVisitor> body) {
    MethodVisitor method = writer.visitMethod(Opcodes.ACC_PUBLIC, name, descriptor, null, null);
    body.accept(method);
    method.visitMaxs(0, 0);
  }
}
