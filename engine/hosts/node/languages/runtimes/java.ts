// Classes that are compiled together with a Java solution.

export const JAVA_RECORDER = String.raw`package mino;
import java.io.*;
import java.lang.reflect.*;
import java.util.*;

public class Recorder {
  public static final int VARIANT = Integer.getInteger("mino.variant", 0);
  private static final long FIRST_STEP = setting("MINO_FIRST_STEP"), LAST_STEP = setting("MINO_LAST_STEP");
  private static final long ONLY_LINE = setting("MINO_ONLY_LINE");
  private static final List<String> ONLY_NAMES = Arrays.asList(System.getenv().getOrDefault("MINO_ONLY_NAMES", "").split(" "));
  private static final List<Class<?>> classes = new ArrayList<>();
  private static final Deque<Map<String, Object>> frames = new ArrayDeque<>();
  private static final Map<Class<?>, Field[]> fields = new HashMap<>();
  private static final Map<String, Boolean> wanted = new HashMap<>();
  private static Map<String, String> written = new HashMap<>();
  private static PrintWriter trace;
  private static long steps;

  private static long setting(String name) { return System.getenv(name) == null ? 0 : Long.parseLong(System.getenv(name)); }
  public static void watchStatics(Class<?> type) { classes.add(type); }
  public static void enter() { frames.addLast(new LinkedHashMap<>()); }
  public static void leave() { frames.pollLast(); }
  private static boolean isWanted(String key) {
    return ONLY_LINE == 0 || wanted.computeIfAbsent(key, each -> ONLY_NAMES.contains(each.substring(each.indexOf(':') + 1)));
  }
  public static void set(String key, Object value) { if (!frames.isEmpty() && isWanted(key)) frames.peekLast().put(key, value); }

  private static Map<String, Object> fieldsOf(Class<?> type, Object owner) throws IllegalAccessException {
    if (!fields.containsKey(type)) {
      fields.put(type, type.getDeclaredFields());
      AccessibleObject.setAccessible(fields.get(type), true);
    }
    Map<String, Object> values = new LinkedHashMap<>();
    for (Field field : fields.get(type))
      if (!field.isSynthetic() && Modifier.isStatic(field.getModifiers()) == (owner == null)) values.put(field.getName(), field.get(owner));
    return values;
  }

  private static String json(Object value, int depth, boolean isNested) throws IllegalAccessException {
    if (value instanceof Double || value instanceof Float || value == null || depth > 4) return "null";
    if (value instanceof Number || value instanceof Boolean) return value.toString();
    if (value instanceof Character) return String.valueOf((int) (Character) value);
    if (value instanceof String || value instanceof Enum)
      return '"' + String.format("%.40s", value).replaceAll("[\"\\\\\\p{Cntrl}]", " ") + '"';
    if (value instanceof int[] && ((int[]) value).length <= 24) return Arrays.toString((int[]) value);
    boolean isArray = value.getClass().isArray(), isOwn = value.getClass().getClassLoader() != null;
    StringJoiner parts = new StringJoiner(",");
    if (isArray || (value instanceof Collection && !isOwn)) {
      int length = isArray ? Array.getLength(value) : ((Collection<?>) value).size();
      Iterator<?> items = isArray ? null : ((Collection<?>) value).iterator();
      for (int index = 0; index < (length <= (isNested ? 24 : 100) ? length : 12); index++)
        parts.add(json(isArray ? Array.get(value, index) : items.next(), depth + 1, true));
      return "[" + parts + "]";
    }
    if (!isOwn) return "null";
    for (Class<?> type = value.getClass(); type.getClassLoader() != null; type = type.getSuperclass())
      for (Map.Entry<String, Object> field : fieldsOf(type, value).entrySet())
        parts.add('"' + field.getKey() + "\":" + json(field.getValue(), depth + 1, isNested));
    return "{" + parts + "}";
  }

  private static void write(int line, String scope) throws IllegalAccessException {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Class<?> type : classes) fieldsOf(type, null).forEach((name, value) -> values.put(":" + name, value));
    frames.forEach(values::putAll);
    Map<String, String> texts = new HashMap<>();
    for (String key : values.keySet()) {
      if (!isWanted(key)) continue;
      String text = json(values.get(key), 0, false);
      if (text.equals("null")) continue;
      texts.put(key, text);
      if (!text.equals(written.get(key))) trace.print("V " + key + " " + text + "\n");
    }
    for (String key : written.keySet()) if (!texts.containsKey(key)) trace.print("G " + key + "\n");
    trace.print("S " + line + " " + scope + "\n");
    written = texts;
  }

  public static boolean step(int line, String scope, boolean result) {
    if (ONLY_LINE != 0 && line != ONLY_LINE) return result;
    try {
      if (trace == null) {
        trace = new PrintWriter("mino.trace", "UTF-8");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> trace.append("N " + steps + "\n").close()));
      }
      if (++steps > LAST_STEP) System.exit(1);
      if (steps >= FIRST_STEP) write(line, scope);
      return result;
    } catch (IOException | IllegalAccessException error) {
      throw new IllegalStateException(error);
    }
  }
}
`;

/** Each run has a class loader of its own, so that static fields start afresh. Its argument is the main class. */
export const JAVA_SERVER = String.raw`package mino;
import java.io.*;
import java.lang.reflect.Method;
import java.net.*;

public class Server {
  public static void main(String[] arguments) throws IOException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    PrintStream replies = System.out;
    System.setErr(new PrintStream(new OutputStream() { public void write(int ignored) {} }));
    replies.println();
    for (String variant; (variant = requests.readLine()) != null; ) {
      System.setProperty("mino.variant", variant);
      URL[] path = { new File(".").toURI().toURL() };
      int status = 0;
      try (URLClassLoader loader = new URLClassLoader(path, null);
           InputStream input = new BufferedInputStream(new FileInputStream("mino.in"));
           PrintStream output = new PrintStream(new FileOutputStream("mino.out"), false, "UTF-8")) {
        System.setIn(input);
        System.setOut(output);
        Method main = loader.loadClass(arguments[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
      } catch (Throwable error) {
        status = 1;
      }
      replies.println(status);
    }
  }
}
`;
