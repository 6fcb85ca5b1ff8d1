package dev.deskproof.cli.setup;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.Choices;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.settings.ResolvedSettings;
import dev.deskproof.core.settings.Setting;
import dev.deskproof.core.text.Labels;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof config}. */
@Command
public final class ConfigCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    private Listing listing = new Listing();

    public ConfigCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        ResolvedSettings settings = shell.desk().settings().in(shell.folder());
        Function<Setting<?>, Optional<String>> text =
                setting -> settings.lookUp(setting).map(ResolvedSettings.Value::text);
        Function<Setting<?>, String> source = setting ->
                settings.lookUp(setting).map(value -> Labels.of(value.source())).orElse("default");
        return listing.print(
                shell,
                Setting.ALL,
                setting -> Json.object(
                        "name",
                        setting.name(),
                        "value",
                        text.apply(setting).orElse(null),
                        "from",
                        source.apply(setting)),
                setting -> List.of(
                        Line.of(Tone.ACCENT, setting.name()),
                        Line.of(text.apply(setting).orElse("")),
                        Line.of(Tone.DIM, source.apply(setting)),
                        Line.of(Tone.DIM, setting.meaning())),
                "");
    }

    @Command
    void set(
            @Parameters(paramLabel = "NAME", completionCandidates = Choices.SettingNames.class) String name,
            @Parameters(paramLabel = "VALUE") String value,
            @Option(names = "--here", descriptionKey = "config.here") boolean here) {
        Setting<?> setting = Setting.named(name);
        shell.desk().settings().set(setting, value, here ? shell.folder() : null);
        shell.desk()
                .settings()
                .in(shell.folder())
                .lookUp(setting)
                .filter(inForce -> !inForce.text().equals(value.strip()))
                .ifPresent(inForce -> shell.err()
                        .print(Line.of(
                                Tone.WARNING,
                                "Stored, but the " + Labels.of(inForce.source()) + "'s value overrides it here.")));
    }

    @Command
    void unset(
            @Parameters(paramLabel = "NAME", completionCandidates = Choices.SettingNames.class) String name,
            @Option(names = "--here", descriptionKey = "config.here") boolean here) {
        shell.desk().settings().unset(Setting.named(name), here ? shell.folder() : null);
    }
}
