package dev.deskproof.core.snapshot;

import dev.deskproof.core.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * What a file held at one moment.
 *
 * @param sha256 of its bytes, or of a link's target, in lower-case hexadecimal; empty for a file that was never read
 * @param mode its type and permissions as {@code stat} gives them, such as {@code 0100644}
 */
public record FileVersion(String sha256, long size, int mode) {
    private static final int TYPE = 0170000;
    private static final int LINK = 0120000;

    public boolean isLink() {
        return (mode & TYPE) == LINK;
    }

    public Json toJson() {
        return Json.object("sha256", sha256, "size", size, "mode", Integer.toOctalString(mode));
    }

    /** {@code null} for JSON's null, which stands for no file. */
    public static @Nullable FileVersion from(Json json) {
        return json.isNull()
                ? null
                : new FileVersion(
                        json.get("sha256").text(),
                        json.get("size").longOr(0),
                        Integer.parseInt(json.get("mode").text(), 8));
    }
}
