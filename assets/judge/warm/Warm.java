package mazewright;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;

/** Runs one program on many inputs, each with fresh state. src/checker/running/warm.rs describes the protocol. */
public final class Warm extends ClassLoader {
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();

    /** Each run has its own loader, and so its own static fields. */
    private Warm() {
        super(getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            if (!CLASS_FILES.containsKey(name)) {
                CLASS_FILES.put(name, Files.readAllBytes(Paths.get(name.replace('.', '/').concat(".class"))));
            }
        } catch (IOException missing) {
            throw new ClassNotFoundException(name, missing);
        }
        byte[] file = CLASS_FILES.get(name);
        return defineClass(name, file, 0, file.length);
    }

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.ISO_8859_1));
        PrintStream replies = System.out;
        int threads = Thread.activeCount();
        for (String length = requests.readLine(); length != null; length = requests.readLine()) {
            byte[] input = new byte[Integer.parseInt(length)];
            for (int index = 0; index < input.length; index++) input[index] = (byte) requests.read();
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(output, true, "UTF-8"));
            System.setErr(new PrintStream(errors, true, "UTF-8"));
            int status = run(args[0]);
            if (Thread.activeCount() > threads) Runtime.getRuntime().halt(1);
            replies.print(new StringBuilder().append(status).append(' ').append(output.size()).append(' ').append(errors.size()).append('\n'));
            output.writeTo(replies);
            errors.writeTo(replies);
            replies.flush();
        }
    }

    private static int run(String mainClass) throws ReflectiveOperationException {
        Method main = new Warm().loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
            return 0;
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            // Memory is judged only in a process of its own.
            if (thrown.getCause() instanceof OutOfMemoryError) Runtime.getRuntime().halt(1);
            thrown.getCause().printStackTrace();
            return 1;
        }
    }
}
