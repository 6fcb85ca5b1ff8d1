package dev.deskproof.core.dispatch;

import dev.deskproof.core.run.RunId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is waiting on which run. */
final class Watches {
    private final Map<RunId, List<Watch>> byRun = new ConcurrentHashMap<>();

    Watch open(RunId run) {
        var watch = new Watch(closed -> byRun.computeIfPresent(run, (id, all) -> without(all, closed)));
        byRun.merge(
                run,
                List.of(watch),
                (all, one) -> Stream.concat(all.stream(), one.stream()).toList());
        return watch;
    }

    private static @Nullable List<Watch> without(List<Watch> all, Watch closed) {
        List<Watch> rest = all.stream().filter(watch -> !watch.equals(closed)).toList();
        return rest.isEmpty() ? null : rest;
    }

    boolean isEmpty() {
        return byRun.isEmpty();
    }

    void notifyOfNews(RunId run) {
        byRun.getOrDefault(run, List.of()).forEach(Watch::notifyOfNews);
    }

    void wake(RunId run) {
        byRun.getOrDefault(run, List.of()).forEach(Watch::wake);
    }

    void wakeAll() {
        byRun.keySet().forEach(this::wake);
    }
}
