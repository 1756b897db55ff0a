package org.tabularium.storage;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Finds out whether a port of this computer can be listened on. */
public final class Ports {
  private Ports() {}

  /** Binds the port and lets it go again. For port 0, returns the one that the system chose. */
  public static int probe(InetAddress address, int port) throws IOException {
    try (var socket = new ServerSocket(port, 1, address)) {
      return socket.getLocalPort();
    }
  }

  /** The preferred loopback port if it is free, and otherwise any that is. */
  public static int freeOr(int preferred) throws IOException {
    try {
      return probe(InetAddress.getLoopbackAddress(), preferred);
    } catch (IOException taken) {
      return probe(InetAddress.getLoopbackAddress(), 0);
    }
  }
}
