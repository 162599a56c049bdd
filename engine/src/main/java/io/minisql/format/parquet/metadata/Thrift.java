package io.minisql.format.parquet.metadata;

import java.nio.ByteBuffer;
import shaded.parquet.org.apache.thrift.TBase;
import shaded.parquet.org.apache.thrift.TConfiguration;
import shaded.parquet.org.apache.thrift.TException;
import shaded.parquet.org.apache.thrift.protocol.TCompactProtocol;
import shaded.parquet.org.apache.thrift.transport.TTransport;
import shaded.parquet.org.apache.thrift.transport.TTransportException;

/**
 * Reads footers and page headers. Parquet's own helper starts a logging framework and lets a
 * damaged length size an allocation; this limits every length to the bytes at hand.
 */
public final class Thrift extends TTransport {
  private final ByteBuffer bytes;

  private Thrift(ByteBuffer bytes) {
    this.bytes = bytes;
  }

  /** Fills the structure, moving the buffer past it. False if the bytes do not hold one. */
  public static boolean read(ByteBuffer bytes, TBase<?, ?> structure) {
    try {
      structure.read(new TCompactProtocol(new Thrift(bytes), bytes.remaining(), bytes.remaining()));
      return true;
    } catch (TException | RuntimeException | StackOverflowError malformed) {
      return false;
    }
  }

  @Override
  public int read(byte[] target, int offset, int length) throws TTransportException {
    checkReadBytesAvailable(length);
    if (length == 1) {
      target[offset] = bytes.get();
    } else {
      bytes.get(target, offset, length);
    }
    return length;
  }

  @Override
  public void checkReadBytesAvailable(long length) throws TTransportException {
    if (length > bytes.remaining()) {
      throw new TTransportException(TTransportException.END_OF_FILE);
    }
  }

  @Override
  public TConfiguration getConfiguration() {
    return TConfiguration.DEFAULT;
  }

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public void write(byte[] source, int offset, int length) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void updateKnownMessageSize(long size) {}

  @Override
  public void resetMessageSizeAndConsumedBytes(long size) {}

  @Override
  public void open() {}

  @Override
  public void close() {}
}
