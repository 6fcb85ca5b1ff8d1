package dev.deskproof.core.check;

import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The package scripts and make recipes that a command line may call. */
public final class Recipes {
    static final Recipes NONE = new Recipes(path -> "", (manifest, name) -> "");

    private interface Manifests {
        String script(String manifest, String name);
    }

    private final UnaryOperator<String> textOf;
    private final Manifests manifests;

    private Recipes(UnaryOperator<String> textOf, Manifests manifests) {
        this.textOf = textOf;
        this.manifests = manifests;
    }

    /**
     * Those of a workspace.
     *
     * @param textOf gives a file's text before the work, or nothing if there was none
     */
    public static Recipes in(UnaryOperator<String> textOf, JsonCodec json) {
        return new Recipes(textOf, (manifest, name) -> {
            try {
                return json.parse(manifest).get("scripts").get(name).text();
            } catch (JsonException broken) {
                return "";
            }
        });
    }

    /** A script's line, with those that run before and after it. */
    List<String> script(String manifestPath, String name) {
        String manifest = textOf.apply(manifestPath);
        return Stream.of("pre", "", "post")
                .map(prefix -> manifests.script(manifest, prefix + name))
                .toList();
    }

    /** The first of these files that there is. */
    Makefile makefile(List<String> paths) {
        return new Makefile(paths.stream()
                .map(textOf)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(""));
    }
}
