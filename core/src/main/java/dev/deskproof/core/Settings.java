package dev.deskproof.core;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.settings.ResolvedSettings;
import dev.deskproof.core.settings.Setting;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Settings come from the call, else the environment, else the workspace, else the user, else their default. */
public final class Settings {
    private final Desk desk;

    Settings(Desk desk) {
        this.desk = desk;
    }

    /** The settings in force in a folder. */
    public ResolvedSettings in(Path folder) {
        return desk.equipment().settingsIn(desk.store().folders().resolve(folder));
    }

    /**
     * The endpoint of the model that a run in this folder would use.
     *
     * @throws ProblemException saying how to set one up, if there is none
     */
    public String endpointIn(Path folder) {
        return desk.equipment().modelIn(desk.store().folders().resolve(folder)).endpoint();
    }

    /**
     * Stores a value. Deskproof keeps it in its own data, never in the folder.
     *
     * @param folder the workspace that it is for; {@code null} for all
     * @throws ProblemException if the value does not suit the setting
     */
    public void set(Setting<?> setting, String value, @Nullable Path folder) {
        Object parsed = setting.parser().apply(value);
        if (setting.equals(Setting.PROTOCOL)) {
            desk.equipment().models().protocol(parsed.toString());
        }
        Path workspace = folder == null ? null : desk.workspaceOf(folder);
        desk.store().change(tx -> tx.settings().put(workspace, setting.name(), value.strip()));
    }

    /** Removes a stored value. The folder is as for {@link #set}. */
    public void unset(Setting<?> setting, @Nullable Path folder) {
        Path workspace = folder == null ? null : desk.workspaceOf(folder);
        desk.store().change(tx -> tx.settings().remove(workspace, setting.name()));
    }
}
