package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ModelContext;
import dev.deskproof.core.network.NetworkPolicy;
import dev.deskproof.persistence.json.JacksonCodec;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** One run's context, which keeps what was streamed to it and counts the JSON written through it. */
final class TestContext implements ModelContext {
    static final JsonCodec JSON = new JacksonCodec();

    final StringBuilder text = new StringBuilder();
    final StringBuilder reasoning = new StringBuilder();
    final Semaphore pieces = new Semaphore(0);
    final AtomicLong charactersEncoded = new AtomicLong();
    NetworkPolicy network = NetworkPolicy.DIRECT;
    private final Map<Class<?>, Object> scoped = new ConcurrentHashMap<>();

    /** Parses JSON written with single quotes. */
    static Json json(String text) {
        return JSON.parse(text.replace('\'', '"'));
    }

    @Override
    public JsonCodec json() {
        return (JsonCodec) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {JsonCodec.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("parse")) {
                        return JSON.parse((String) arguments[0]);
                    }
                    String written = JSON.write((Json) arguments[0]);
                    charactersEncoded.addAndGet(written.length());
                    return written;
                });
    }

    @Override
    public NetworkPolicy network() {
        return network;
    }

    @Override
    public <T> T runScoped(Class<T> type, Supplier<? extends T> maker) {
        return type.cast(scoped.computeIfAbsent(type, key -> maker.get()));
    }

    @Override
    public void text(String piece) {
        text.append(piece);
        pieces.release();
    }

    @Override
    public void reasoning(String piece) {
        reasoning.append(piece);
    }
}
