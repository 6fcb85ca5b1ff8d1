package dev.deskproof.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.run.RunState;
import dev.deskproof.persistence.SqliteStore;
import dev.deskproof.providers.Providers;
import dev.deskproof.tools.Tools;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles the docs' Java examples for Java 21 and runs them, and follows the docs' links. */
class DocsTest extends DeskTest {
    private static final Path PROJECT = Path.of("..");
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\\n(.*?)```");
    private static final Pattern PROGRAM = Pattern.compile("public class (\\w+)");
    private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#]+)");

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(PROJECT.resolve("docs"))) {
            return Stream.concat(Stream.of(PROJECT.resolve("README.md")), docs.sorted())
                    .toList();
        }
    }

    static List<String> examples() throws IOException {
        var examples = new ArrayList<String>();
        for (Path page : pages()) {
            EXAMPLE.matcher(Files.readString(page)).results().forEach(example -> examples.add(example.group(1)));
        }
        return examples;
    }

    @ParameterizedTest(name = "example {index}")
    @MethodSource("examples")
    void anExampleRunsAndNoRunOfItFails(String example) throws Exception {
        Matcher program = PROGRAM.matcher(example);
        boolean whole = program.find();
        String name = whole ? program.group(1) : "Example";
        Path data = root.resolve("data");
        try (var server = new ModelServer();
                var classes = new URLClassLoader(new URL[] {
                    compile(name, whole ? example : wrap(example)).toUri().toURL()
                })) {
            server.brain = request -> answer(new String(request, UTF_8));
            Supplier<Deskproof.Builder> builders = () -> builder()
                    .store(SqliteStore.open(data))
                    .model(Providers.openAiChat(server.url(), "m", ""))
                    .tools(Tools.standard());
            try (Deskproof desk = builders.get().build()) {
                var main = classes.loadClass(name);
                if (whole) {
                    main.getMethod("main", String[].class)
                            .invoke(null, (Object) new String[] {data.toString(), work.toString(), server.url()});
                } else {
                    main.getMethod("run", Deskproof.class, Deskproof.Builder.class, Path.class)
                            .invoke(null, desk, builders.get(), work);
                }

                assertThat(desk.runs().list(10))
                        .isNotEmpty()
                        .allSatisfy(run -> assertThat(
                                        desk.runs().get(run.id()).await().state())
                                .isEqualTo(RunState.FINISHED));
            }
        }
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        for (Path page : pages()) {
            LINK.matcher(Files.readString(page))
                    .results()
                    .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                            .as(page.toString())
                            .exists());
        }
    }

    private static String answer(String request) {
        if (request.contains("from 1 to 5")) {
            return ModelServer.text("{\"score\": 4, \"faults\": []}");
        }
        if (request.contains("Refund order") && !request.contains("Refunded 500 to ada")) {
            return ModelServer.call("refund", "orderId", "7", "amount", 500);
        }
        return request.contains("Write the greeting") && !request.contains("tool_call_id")
                ? ModelServer.call("write", "path", "hello.txt", "content", "Hello")
                : ModelServer.text("Done");
    }

    /** Imports the packages that the page on embedding lists. */
    private static String wrap(String statements) {
        String imports = Stream.of(
                        "",
                        ".approval",
                        ".artifact",
                        ".snapshot",
                        ".budget",
                        ".check",
                        ".job",
                        ".ticket",
                        ".ledger",
                        ".receipt",
                        ".journal",
                        ".json",
                        ".model",
                        ".permission",
                        ".problem",
                        ".run",
                        ".conversation",
                        ".transcript",
                        ".inbox",
                        ".hold",
                        ".tool")
                .map(feature -> "import dev.deskproof.core" + feature + ".*;")
                .collect(joining());
        return imports + """
                import dev.deskproof.tools.*; import java.nio.file.Path; import java.util.List;
                public class Example {
                    public static void run(Deskproof desk, Deskproof.Builder builder, Path folder) throws Exception {
                """ + statements + "}}";
    }

    private Path compile(String name, String source) throws IOException {
        Path file = Files.writeString(root.resolve(name + ".java"), source);
        var complaints = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        complaints,
                        complaints,
                        "--release",
                        "21",
                        "-proc:none",
                        "-cp",
                        System.getProperty("java.class.path"),
                        file.toString());
        assertThat(status).as(complaints.toString(UTF_8)).isZero();
        return root;
    }
}
