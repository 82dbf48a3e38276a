package golf;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.zip.*;

/** One fresh copy of the solution's classes, and the driver's line to the judge. */
class Solution extends ClassLoader {
  static final Map<String, byte[]> CLASSES = new TreeMap<>();
  // The built jar, then the driver, and then any library of another language.
  private static final String[] CLASS_PATH = System.getProperty("java.class.path").split(":");
  private static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
  private static BufferedReader requests;
  private static String marker;

  static {
    try (var jar = new ZipFile(CLASS_PATH[0])) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String path = entry.getName();
        if (!path.startsWith("solution/")) continue;
        String name = path.substring("solution/".length(), path.length() - ".class".length());
        CLASSES.put(name.replace('/', '.'), jar.getInputStream(entry).readAllBytes());
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  Solution() {
    super(getSystemClassLoader());
  }

  @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] code = CLASSES.get(name);
    if (code == null) throw new ClassNotFoundException(name);
    return defineClass(name, code, 0, code.length);
  }

  /** The words of the next request, or null at the end. */
  static String[] nextRequest() throws IOException {
    if (requests == null) {
      requests = new BufferedReader(new FileReader("/dev/fd/3"));
      marker = requests.readLine();
      reply("ready");
    }
    String line = requests.readLine();
    return line == null ? null : line.split(" ");
  }

  static void reply(String text) throws IOException {
    System.out.flush();
    STDOUT.write((marker + text + "\n").getBytes(StandardCharsets.UTF_8));
    // A solution may close System.out, which must neither close the descriptor nor silence the next case.
    var printed = new BufferedOutputStream(STDOUT) {
      @Override public void close() throws IOException { flush(); }
    };
    System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
  }
}
