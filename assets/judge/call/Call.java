package mazewright;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Calls the user's function as its judge does. src/checker/function/mod.rs describes the protocol. */
public class Call {
    private static final int WRONG_SIGNATURE = 86;
    private static String line;
    private static int place;

    public static void main(String[] unused) throws Throwable {
        Method method = find();
        if (method == null) System.exit(WRONG_SIGNATURE);
        method.setAccessible(true);
        Class<?>[] types = method.getParameterTypes();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        while (input.ready()) {
            Object[] arguments = new Object[types.length];
            for (int index = 0; index < types.length; index++) {
                line = input.readLine();
                place = 0;
                arguments[index] = read(types[index]);
            }
            StringBuilder value = new StringBuilder();
            write(value, call(method, arguments));
            try (Writer result = new FileWriter(System.getenv("MAZEWRIGHT_RESULT"), true)) {
                result.write(value.append('\n').toString());
            }
        }
    }

    private static Method find() {
        try {
            for (Method method : Class.forName("Solution", false, Call.class.getClassLoader()).getDeclaredMethods()) {
                StringJoiner types = new StringJoiner(" ");
                for (Class<?> type : method.getParameterTypes()) types.add(type.getSimpleName());
                if (method.getName().equals(System.getenv("MAZEWRIGHT_FUNCTION"))
                        && method.getReturnType() != void.class
                        && !Modifier.isPrivate(method.getModifiers())
                        && types.toString().equals(System.getenv("MAZEWRIGHT_TYPES"))) return method;
            }
            return null;
        } catch (ClassNotFoundException | NoClassDefFoundError missing) {
            return null;
        }
    }

    private static Object call(Method method, Object[] arguments) throws Throwable {
        try {
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            return method.invoke(isStatic ? null : create(method.getDeclaringClass()), arguments);
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            Throwable error = thrown.getCause();
            List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(error.getStackTrace()));
            frames.removeIf(frame -> frame.getClassName().matches("(mazewright|.*\\.reflect)\\..*"));
            error.setStackTrace(frames.toArray(new StackTraceElement[0]));
            throw error;
        }
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static Object read(Class<?> type) {
        int start = place++;
        if (type.isArray()) {
            List<Object> items = new ArrayList<>();
            do items.add(read(type.getComponentType()));
            while (line.charAt(place++) == ',');
            Object array = Array.newInstance(type.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
            return array;
        } else if (type == int.class) {
            while (place < line.length() && Character.isDigit(line.charAt(place))) place++;
            return Integer.valueOf(line.substring(start, place));
        }
        place = line.indexOf('"', place) + 1;
        String text = line.substring(start + 1, place - 1);
        return type == char.class ? (Object) text.charAt(0) : text;
    }

    private static void write(StringBuilder out, Object value) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value != null && value.getClass().isArray()) {
            out.append('[');
            for (int index = 0; index < Array.getLength(value); index++) {
                if (index > 0) out.append(',');
                write(out, Array.get(value, index));
            }
            out.append(']');
        } else if (value instanceof String || value instanceof Character) {
            out.append('"').append(value).append('"');
        } else {
            out.append(value);
        }
    }
}
