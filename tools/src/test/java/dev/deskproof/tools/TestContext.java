package dev.deskproof.tools;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.network.NetworkPolicy;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.Places;
import dev.deskproof.persistence.json.JacksonCodec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What a run would hand to a tool, over folders under one temporary root. */
public final class TestContext implements ToolContext, AutoCloseable {
    public final Places places;
    public final Map<String, String> environment = new HashMap<>();
    public final Map<Grant, HostAccess> hosts = new ConcurrentHashMap<>();
    public HostAccess otherHosts = HostAccess.REFUSED;
    public List<Path> roots = List.of();
    public boolean readOnly;
    public OutputStream output = new ByteArrayOutputStream();

    private final JsonCodec json = new JacksonCodec();
    private final Map<Class<?>, Object> scoped = new ConcurrentHashMap<>();

    public TestContext(Path root) throws IOException {
        this(root, root.resolve("my work é"));
    }

    public TestContext(Path root, Path workspace) throws IOException {
        Path data = Files.createDirectories(root.resolve("data")).toRealPath();
        places = new Places(
                Files.createDirectories(workspace).toRealPath(),
                Files.createDirectories(root.resolve("home")).toRealPath(),
                data,
                data.resolve("scratch/c1/tmp"),
                data.resolve("scratch/c1/output"),
                data.resolve("caches/w1"));
        environment.put("HOME", places.home().toString());
        environment.put("PATH", "/usr/local/bin:/usr/bin:/bin");
    }

    /** Carries out a call as if the gate had let it through. */
    public ToolResult call(Tool tool, Object... arguments) throws Exception {
        return tool.propose(Json.object(arguments), this).work().call();
    }

    @Override
    public JsonCodec json() {
        return json;
    }

    @Override
    public NetworkPolicy network() {
        return NetworkPolicy.from(environment);
    }

    @Override
    public <T> T runScoped(Class<T> type, Supplier<? extends T> maker) {
        return type.cast(scoped.computeIfAbsent(type, absent -> maker.get()));
    }

    @Override
    public PathPolicy paths() {
        return new PathPolicy(places, roots, readOnly);
    }

    @Override
    public Map<String, String> environment() {
        return environment;
    }

    @Override
    public String effectId() {
        return "r1-1";
    }

    @Override
    public Map<String, String> caller() {
        return Map.of();
    }

    @Override
    public HostAccess accessTo(Grant host) {
        return hosts.getOrDefault(host, otherHosts);
    }

    @Override
    public List<Grant> namedHosts() {
        return hosts.keySet().stream()
                .filter(host -> accessTo(host) == HostAccess.NAMED)
                .toList();
    }

    @Override
    public OutputStream output() {
        return output;
    }

    @Override
    public int resultLimit() {
        return 30_000;
    }

    /** Ends the run. */
    @Override
    public void close() throws Exception {
        for (Object resource : scoped.values()) {
            if (resource instanceof AutoCloseable closeable) {
                closeable.close();
            }
        }
        scoped.clear();
    }
}
