package mazewright;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;

/** Logs the values of a rewritten program. src/checker/recorder/log.rs describes the log. */
public final class Record {
    private static final int MAX_EVENTS = 1000000;
    private static final int MAX_FIELDS = 8;
    private static final long HUGE = 4000000000000000000L;
    private static final PrintWriter LOG = open();
    private static int count;

    private Record() {}

    private static PrintWriter open() {
        try {
            final PrintWriter log = new PrintWriter("mazewright-log");
            Runtime.getRuntime().addShutdownHook(new Thread() {
                @Override
                public void run() {
                    log.flush();
                }
            });
            return log;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void write(StringBuilder line) {
        LOG.write(line.append('\n').toString());
        if (++count == MAX_EVENTS) {
            LOG.write("cut\n");
            LOG.flush();
        }
    }

    private static void addFields(StringBuilder line, Object value, int depth) {
        if (value instanceof Boolean) {
            line.append((Boolean) value ? " b1" : " b0");
        } else if (value instanceof Number) {
            line.append(' ').append(Math.max(-HUGE, Math.min(HUGE, ((Number) value).longValue())));
        } else if (value instanceof Character) {
            line.append(" c").append((int) (Character) value);
        } else if (value instanceof String) {
            String text = (String) value;
            if (text.length() == 1) {
                addFields(line, text.charAt(0), depth);
            } else if (text.length() < 20 && text.matches("\\d{1,4}([, ]\\d{1,4}){1,3}")) {
                line.append(' ').append(text.replace(',', ' '));
            }
        } else if (value != null && depth < 2) {
            line.append(depth == 0 ? " (" : "");
            addParts(line, value, depth + 1);
        }
    }

    private static void addParts(StringBuilder line, Object value, int depth) {
        if (value instanceof List && ((List<?>) value).size() <= MAX_FIELDS) {
            value = ((List<?>) value).toArray();
        }
        Class<?> type = value.getClass();
        if (type.isArray()) {
            for (int at = 0; at < Array.getLength(value) && Array.getLength(value) <= MAX_FIELDS; at++) {
                addFields(line, Array.get(value, at), depth);
            }
            return;
        }
        boolean isOwn = type.getClassLoader() != null;
        for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.getType() != type) {
                try {
                    field.setAccessible(true);
                    addFields(line, field.get(value), depth);
                } catch (IllegalAccessException | RuntimeException hidden) {
                    return;
                }
            }
        }
    }

    public static <T> T value(int site, T value) {
        if (count < MAX_EVENTS) {
            StringBuilder line = new StringBuilder().append(site);
            addFields(line, value, 0);
            write(line);
        }
        return value;
    }

    // Each primitive type comes back as itself, so that the program's overloads and comparisons stay the same.
    public static int value(int site, int value) {
        return count < MAX_EVENTS ? value(site, Integer.valueOf(value)) : value;
    }

    public static long value(int site, long value) {
        return value(site, Long.valueOf(value));
    }

    public static short value(int site, short value) {
        return value(site, Short.valueOf(value));
    }

    public static byte value(int site, byte value) {
        return value(site, Byte.valueOf(value));
    }

    public static char value(int site, char value) {
        return value(site, Character.valueOf(value));
    }

    public static float value(int site, float value) {
        return value(site, Float.valueOf(value));
    }

    public static double value(int site, double value) {
        return value(site, Double.valueOf(value));
    }

    public static boolean value(int site, boolean value) {
        return value(site, Boolean.valueOf(value));
    }

    public static boolean test(int site, boolean value) {
        return value(site, value);
    }

    public static int index(int site, int index) {
        return value(site, index);
    }

    public static int index(int site, int index, Object array) {
        if (count < MAX_EVENTS && array != null && (index < 0 || index >= Array.getLength(array))) {
            write(new StringBuilder().append(site).append(' ').append(index).append(" !").append(Array.getLength(array)));
            return index;
        }
        return value(site, index);
    }

    public static void mark(int site) {
        value(site, "");
    }
}
