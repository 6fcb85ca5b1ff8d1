package dev.deskproof.system;

import dev.deskproof.cli.demo.TemporaryFolder;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Task;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.model.ScriptedModel;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.persistence.SqliteStore;
import dev.deskproof.tools.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Predicate;

/** Times the status and a supervisor's pass, with one job open, after few and after many real jobs have finished. */
public final class JobsBenchmark {
    private static final int LAPS = 3001;

    private JobsBenchmark() {}

    public static void main(String[] args) throws Exception {
        try (var folder = new TemporaryFolder("deskproof-benchmark-")) {
            run(folder.path());
        }
    }

    /** The two stores take turns, so that both see the same machine and the same compiled code. */
    public static void run(Path folder) throws Exception {
        Path work = Files.createDirectory(folder.resolve("work"));
        Files.writeString(work.resolve("there.txt"), "x");
        try (Deskproof few = filled(folder.resolve("few"), work, 10);
                Deskproof many = filled(folder.resolve("many"), work, 10_000)) {
            compare("status", few, many, desk -> desk.status().work().size() == 1);
            compare(
                    "supervisor's pass",
                    few,
                    many,
                    desk -> desk.supervisor().pass().isEmpty());
        }
    }

    private static Deskproof filled(Path data, Path work, int jobs) throws InterruptedException {
        Deskproof desk = Deskproof.builder()
                .store(SqliteStore.open(data))
                .model(ScriptedModel.of(ScriptedModel.says("Done")))
                .tools(Tools.standard())
                .environment(Map.of("HOME", data + "-home", "DESKPROOF_BUDGET", "off"))
                .build();
        desk.runs()
                .start(Task.in(work, "Stay open").doneWhen(Check.exists("missing.txt")))
                .await();
        long start = System.nanoTime();
        for (int job = 0; job < jobs; job++) {
            Outcome outcome = desk.runs()
                    .start(Task.in(work, "Job " + job)
                            .doneWhen(Check.exists("there.txt"))
                            .require("Be brief"))
                    .await();
            if (outcome.verdict() != Verdict.VERIFIED) {
                throw new IllegalStateException("Not verified: " + outcome);
            }
        }
        System.out.printf(
                "%-40s %8.1f ms%n",
                "Java, each of " + jobs + " checked jobs", (System.nanoTime() - start) / 1e6 / jobs);
        return desk;
    }

    private static void compare(String what, Deskproof few, Deskproof many, Predicate<Deskproof> job) {
        long[][] nanos = new long[2][LAPS];
        for (int lap = 0; lap < 2 * LAPS; lap++) {
            long start = System.nanoTime();
            if (!job.test(lap % 2 == 0 ? few : many)) {
                throw new IllegalStateException(what + " gave a wrong result");
            }
            nanos[lap % 2][lap / 2] = System.nanoTime() - start;
        }
        Arrays.stream(nanos).forEach(Arrays::sort);
        System.out.printf(
                "%-40s %8.2f ms with 10 finished jobs, %.2f ms with 10,000%n",
                what, nanos[0][LAPS / 2] / 1e6, nanos[1][LAPS / 2] / 1e6);
    }
}
