package dev.deskproof.core.settings;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stored settings. A {@code null} workspace means the user's own, which hold in every workspace. */
public interface SettingRecords {
    Map<String, String> in(@Nullable Path workspace);

    void put(@Nullable Path workspace, String name, String value);

    void remove(@Nullable Path workspace, String name);
}
